#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "web/http.hpp"

namespace connect4::app::web {

/// The files that a server gives to anyone. They are in memory, so no request reaches the disk.
class Files {
public:
    /// The page that is built into the program. `visitor` tells its script whom it is for: the
    /// program's "owner", a host's "guest" or a "club".
    explicit Files(std::string_view visitor);
    /// The site that scripts/site has built in that folder. Throws std::runtime_error.
    static Files ofSite(const std::filesystem::path& folder);

    /// The file that is asked for, or the QR code of a link, or else the status 404.
    Reply answer(const Request& request) const;

private:
    Files() = default;

    /// The key is the file's path, which starts with a slash.
    std::map<std::string, std::string, std::less<>> contents_;
    bool isSite_ = false;
};

}  // namespace connect4::app::web
