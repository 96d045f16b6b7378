#pragma once

#include <string>

namespace connect4::app::web {

/// Asks the desktop to open it, and does not wait. With no desktop, nothing happens.
void openInBrowser(const std::string& address);

}  // namespace connect4::app::web
