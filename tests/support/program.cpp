#include "support/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <sstream>
#include <stdexcept>

namespace connect4::test {
namespace {

// Only a hang reaches this.
constexpr int patienceMilliseconds = 120'000;

std::vector<char*> pointersTo(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

[[noreturn]] void becomeProgram(const Account& account, Words arguments) {
    arguments.insert(arguments.begin(), "connect4");
    Words environment;
    for (const auto& [name, value] : account.environment) {
        environment.push_back(name + '=');
        environment.back() += value;
    }
    // A test run in the background inherits some of these as ignored.
    for (const int number : {SIGINT, SIGHUP, SIGQUIT, SIGPIPE}) {
        std::signal(number, SIG_DFL);
    }
    // Opened first, because beforeStart may give up the right to reach it.
    const int program = open(CONNECT4_PROGRAM, O_RDONLY | O_CLOEXEC);
    std::filesystem::current_path(account.home.path());
    if (account.beforeStart) {
        account.beforeStart();
    }
    fexecve(program, pointersTo(arguments).data(), pointersTo(environment).data());
    _exit(127);
}

int statusOf(pid_t pid) {
    int status = 0;
    waitpid(pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

}  // namespace

Finished run(const Account& account, const Words& arguments, std::string_view input) {
    const TempFolder streams;
    writeFile(streams / "in", input);
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(open((streams / "in").c_str(), O_RDONLY), STDIN_FILENO);
        dup2(creat((streams / "out").c_str(), 0600), STDOUT_FILENO);
        dup2(creat((streams / "err").c_str(), 0600), STDERR_FILENO);
        becomeProgram(account, arguments);
    }
    const int status = statusOf(pid);
    return {status, readFile(streams / "out"), readFile(streams / "err")};
}

Finished run(const Words& arguments, std::string_view input) {
    return run(Account(), arguments, input);
}

std::string typed(std::string_view lines) {
    return replaceAll(std::string(lines), "|", "\n") + '\n';
}

std::string plainText(std::string_view text) {
    std::string plain;
    bool inEscape = false;
    for (const char c : text) {
        if (inEscape) {
            inEscape = std::isalpha(static_cast<unsigned char>(c)) == 0;
        } else if (c == '\x1b') {
            inEscape = true;
        } else if (c != '\r') {
            plain += c;
        }
    }
    return plain;
}

Running::Running(const Account& account, const Words& arguments, Link link) {
    if (link == Link::Terminal) {
        const winsize window{24, 80, 0, 0};
        pid_ = forkpty(&link_, nullptr, nullptr, &window);
    } else {
        std::array<int, 2> ends{};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        link_ = ends[0];
        pid_ = fork();
        if (pid_ == 0) {
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
                dup2(ends[1], stream);
            }
        }
        close(ends[1]);
    }
    if (pid_ == 0) {
        becomeProgram(account, arguments);
    }
    if (pid_ < 0) {
        throw std::runtime_error("can't start the program");
    }
    fcntl(link_, F_SETFD, FD_CLOEXEC);
}

Running::~Running() {
    if (pid_ > 0) {
        kill(pid_, SIGKILL);
        statusOf(pid_);
    }
    hangUp();
}

void Running::send(std::string_view keys) const {
    if (write(link_, keys.data(), keys.size()) != static_cast<ssize_t>(keys.size())) {
        throw std::runtime_error("can't send keys to the program");
    }
}

std::string Running::expect(std::string_view text) {
    while (true) {
        const std::string fresh = plainText(output_).substr(returned_);
        if (const std::size_t at = fresh.find(text); at != std::string::npos) {
            returned_ += at + text.size();
            return fresh.substr(0, at + text.size());
        }
        if (!readMore()) {
            throw std::runtime_error("expected '" + std::string(text) + "' but saw:\n" + fresh);
        }
    }
}

void Running::answer(std::string_view lines, std::string_view promptEnd) {
    std::istringstream stream(typed(lines));
    for (std::string line; std::getline(stream, line);) {
        expect(promptEnd);
        send(line + '\n');
    }
}

void Running::signal(int number) const {
    // To kill(), -1 means every process.
    if (pid_ < 0) {
        throw std::runtime_error("can't signal a program that has ended");
    }
    kill(pid_, number);
}

void Running::hangUp() {
    if (link_ >= 0) {
        close(link_);
        link_ = -1;
    }
}

int Running::wait() {
    while (link_ >= 0 && readMore()) {
    }
    return waitWithoutReading();
}

int Running::waitWithoutReading() {
    const int status = statusOf(pid_);
    pid_ = -1;
    return status;
}

bool Running::readMore() {
    pollfd readable{link_, POLLIN, 0};
    if (poll(&readable, 1, patienceMilliseconds) <= 0) {
        throw std::runtime_error("the program hangs after:\n" + plainText(output_));
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = read(link_, buffer.data(), buffer.size());
    output_.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return count > 0;
}

}  // namespace connect4::test
