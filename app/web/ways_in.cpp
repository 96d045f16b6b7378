#include "web/ways_in.hpp"

#include <qrencode.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

namespace connect4::app::web {

void openInBrowser(const std::string& address) {
    std::array<std::string, 5> words{
        "/bin/sh", "-c", R"(xdg-open "$1" </dev/null >/dev/null 2>&1 &)", "sh", address};
    std::array<char*, 6> pointers{};
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    // In a session of its own, so that Ctrl-C here does not end the browser.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    if (pid_t shell = 0;
        posix_spawn(&shell, pointers[0], nullptr, &attributes, pointers.data(), environ) == 0) {
        waitpid(shell, nullptr, 0);
    }
    posix_spawnattr_destroy(&attributes);
}

std::string qrCodeOf(const std::string& address) {
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(address.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
    if (!code) {
        throw std::system_error(errno, std::generic_category(), "could not make a QR code");
    }
    const int width = code->width;
    const auto darkness = [&](int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < width ? code->data[y * width + x] & 1U : 0U;
    };
    constexpr int margin = 4;
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    std::string lines;
    for (int y = -margin; y < width + margin; y += 2) {
        lines += "\x1b[30;107m";
        for (int x = -margin; x < width + margin; ++x) {
            lines += blocks.at(darkness(x, y) + 2 * darkness(x, y + 1));
        }
        lines += "\x1b[0m\n";
    }
    return lines;
}

}  // namespace connect4::app::web
