#include "io/qr_code.hpp"

#include <fmt/format.h>
#include <qrencode.h>

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

namespace connect4::app {
namespace {

class QrCode {
public:
    explicit QrCode(const std::string& link)
        : code_(QRcode_encodeString8bit(link.c_str(), 0, QR_ECLEVEL_L), QRcode_free) {
        if (!code_) {
            throw std::system_error(errno, std::generic_category(), "could not make a QR code");
        }
    }

    int width() const { return code_->width; }
    /// Returns 1 for a dark square, and 0 for a light one or a place outside the code.
    unsigned darkness(int x, int y) const {
        return x >= 0 && x < width() && y >= 0 && y < width() ? code_->data[y * width() + x] & 1U
                                                              : 0U;
    }

private:
    std::unique_ptr<QRcode, void (*)(QRcode*)> code_;
};

}  // namespace

std::string qrCodeForTerminal(const std::string& link) {
    const QrCode code(link);
    // This is half of the standard's margin, so that the code and its link fit in 24 lines.
    constexpr int margin = 2;
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    std::string lines;
    for (int y = -margin; y < code.width() + margin; y += 2) {
        lines += "\x1b[30;107m";
        for (int x = -margin; x < code.width() + margin; ++x) {
            lines += blocks.at(code.darkness(x, y) + 2 * code.darkness(x, y + 1));
        }
        lines += "\x1b[0m\n";
    }
    return lines;
}

std::string qrCodeAsSvg(const std::string& link) {
    const QrCode code(link);
    std::string squares;
    for (int y = 0; y < code.width(); ++y) {
        for (int x = 0; x < code.width(); ++x) {
            squares += code.darkness(x, y) == 1 ? fmt::format("M{} {}h1v1h-1z", x + 4, y + 4) : "";
        }
    }
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}">)"
                       R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
                       code.width() + 8, squares);
}

}  // namespace connect4::app
