#include "web/browser.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

#include "io/terminal.hpp"

namespace connect4::app::web {

namespace {

/// A browser from a Snap, as Ubuntu's are, has a /tmp of its own, and of the home folder it may
/// read only what is not hidden. Flatpak hands a browser the one file that it is asked to open.
std::filesystem::path placeThatBrowsersRead() {
    std::error_code ignored;
    std::filesystem::path home = environmentValue("HOME");
    if (home.is_absolute() &&
        (exists(home / "snap", ignored) || std::filesystem::exists("/snap/bin", ignored))) {
        return home;
    }
    std::filesystem::path runtime = environmentValue("XDG_RUNTIME_DIR");
    if (runtime.is_absolute() && access(runtime.c_str(), W_OK) == 0) {
        return runtime;
    }
    return std::filesystem::temp_directory_path(ignored);
}

void openOnTheDesktop(const std::string& file) {
    std::array<std::string, 5> words{"/bin/sh", "-c",
                                     R"(xdg-open "$1" </dev/null >/dev/null 2>&1 &)", "sh", file};
    std::array<char*, 6> pointers{};
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    // The shell gets a session of its own, so that Ctrl-C here does not end the browser.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    if (pid_t shell = 0;
        posix_spawn(&shell, pointers[0], nullptr, &attributes, pointers.data(), environ) == 0) {
        waitpid(shell, nullptr, 0);
    }
    posix_spawnattr_destroy(&attributes);
}

}  // namespace

BrowserLaunch::BrowserLaunch(const std::string& address) {
    using std::filesystem::perms;
    // Only its owner can look into a folder that mkdtemp() has made.
    std::string name = placeThatBrowsersRead() / "connect4-web-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        return;
    }
    folder_ = name;
    const std::filesystem::path file = folder_ / "connect4.html";
    std::ofstream page(file);
    std::error_code failure;
    permissions(file, perms::owner_read | perms::owner_write, failure);
    page << fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"refresh\" content=\"0; url={0}\">\n<title>Connect Four</title>\n"
        "<a href=\"{0}\">Open Connect Four</a>\n</html>\n",
        address);
    page.close();
    if (page && !failure) {
        openOnTheDesktop(file);
    }
}

BrowserLaunch::~BrowserLaunch() {
    if (std::error_code ignored; !folder_.empty()) {
        remove_all(folder_, ignored);
    }
}

}  // namespace connect4::app::web
