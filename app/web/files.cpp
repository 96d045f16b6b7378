#include "web/files.hpp"

#include <map>

// The script is longer than the 64 KB that the standard asks a compiler to take in one literal.
#pragma GCC diagnostic ignored "-Woverlength-strings"

namespace connect4::app::web {

std::optional<File> fileAt(std::string_view path) {
    static const std::map<std::string_view, File> files{
#include "page_files.inc"
    };
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace connect4::app::web
