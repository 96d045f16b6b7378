#pragma once

// A link for a phone's camera. Both throw std::system_error if it is too long.

#include <string>

namespace connect4::app {

/// Lines of half blocks, with the codes for black on white.
std::string qrCodeForTerminal(const std::string& link);
std::string qrCodeAsSvg(const std::string& link);

}  // namespace connect4::app
