#include "web/files.hpp"

#include <map>

namespace connect4::app::web {

std::optional<File> fileAt(std::string_view path) {
    static const std::map<std::string_view, File> files{
#include "page_files.inc"
    };
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace connect4::app::web
