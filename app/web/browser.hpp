#pragma once

#include <filesystem>
#include <string>

namespace connect4::app::web {

/// Opens a browser at an address that holds a secret. Other users can read a browser's command
/// line, so the browser is given only a private file that redirects to the address, as in Jupyter.
/// The file lasts as long as this object.
class BrowserLaunch {
public:
    /// Runs xdg-open, and does not wait for it. With no desktop, or nowhere to write the file, no
    /// browser opens. The address must need no escaping in HTML.
    explicit BrowserLaunch(const std::string& address);
    BrowserLaunch(const BrowserLaunch&) = delete;
    BrowserLaunch& operator=(const BrowserLaunch&) = delete;
    ~BrowserLaunch();

private:
    /// The folder of the private file. It is empty if the folder could not be made.
    std::filesystem::path folder_;
};

}  // namespace connect4::app::web
