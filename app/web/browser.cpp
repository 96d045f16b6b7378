#include "web/browser.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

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

}  // namespace connect4::app::web
