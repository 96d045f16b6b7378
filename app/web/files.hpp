#pragma once

#include <optional>
#include <string_view>

namespace connect4::app::web {

struct File {
    std::string_view type;
    std::string_view content;
};

/// One of the page's files, which are inside the program. No path reaches the disk.
std::optional<File> fileAt(std::string_view path);

}  // namespace connect4::app::web
