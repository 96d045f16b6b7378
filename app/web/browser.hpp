#pragma once

#include <filesystem>
#include <string>

namespace connect4::app::web {

/// Opens an address that holds a secret. Other users can read a browser's command line, so that
/// gets only the name of a private file which redirects to the address, as in Jupyter. The file
/// lasts as long as this object.
class BrowserLaunch {
public:
    /// It asks the desktop, and does not wait. With no desktop, or nowhere to write the file, no
    /// browser opens. The address must need no escaping in HTML.
    explicit BrowserLaunch(const std::string& address);
    BrowserLaunch(const BrowserLaunch&) = delete;
    BrowserLaunch& operator=(const BrowserLaunch&) = delete;
    ~BrowserLaunch();

private:
    /// Empty if it could not be made.
    std::filesystem::path folder_;
};

}  // namespace connect4::app::web
