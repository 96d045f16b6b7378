#pragma once

// How an address gets to a browser.

#include <string>

namespace connect4::app::web {

/// Asks the desktop to open it, and does not wait. With no desktop, nothing happens.
void openInBrowser(const std::string& address);

/// Lines of half blocks, with the codes for black on white. Throws std::system_error.
std::string qrCodeOf(const std::string& address);

}  // namespace connect4::app::web
