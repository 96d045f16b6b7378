#pragma once

// A link as a QR code. Both functions throw std::system_error if the link is too long.

#include <string>

namespace connect4::app {

/// Draws the code in half-block characters, with the escape codes for black on white.
std::string qrCodeForTerminal(const std::string& link);
std::string qrCodeAsSvg(const std::string& link);

}  // namespace connect4::app
