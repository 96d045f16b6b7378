#include "bots/bot.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "bots/process.hpp"
#include "io/output.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr const char* kaggleAdapter =
#include "kaggle.inc"
    ;

constexpr std::chrono::seconds timeToStart(2);
constexpr std::size_t longestAnswer = 4096;

std::optional<std::string> agentFileOf(const std::string& command) {
    constexpr std::string_view prefix = "kaggle:";
    return command.starts_with(prefix) ? std::optional(command.substr(prefix.size()))
                                       : std::nullopt;
}

std::string lastLinesOf(std::string_view errors) {
    constexpr std::size_t linesShown = 5;
    std::vector<std::string_view> lines = splitLines(errors);
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
    std::string text;
    for (std::size_t line = lines.size() - std::min(lines.size(), linesShown); line < lines.size();
         ++line) {
        text += (text.empty() ? "" : "\n") + excerpt(trim(lines[line]), 160);
    }
    return text;
}

std::string howItEnded(int status) {
    constexpr int commandNotFound = 127;
    if (WIFEXITED(status) && WEXITSTATUS(status) == commandNotFound) {
        return "was not found by the shell (give a whole command, such as \"python3 bot.py\" or "
               "./bot)";
    }
    if (WIFEXITED(status)) {
        return fmt::format("ended without a move, with status {}", WEXITSTATUS(status));
    }
    return WTERMSIG(status) == SIGKILL ? "closed its output, or was killed"
                                       : fmt::format("crashed with signal {}", WTERMSIG(status));
}

/// Collects warnings, and prints each once at the end, where it can't spoil a screen or a progress
/// line.
class Warnings {
public:
    Warnings() = default;
    Warnings(const Warnings&) = delete;
    Warnings& operator=(const Warnings&) = delete;
    ~Warnings() { std::ranges::for_each(texts_, warn); }

    void add(std::string text) {
        const std::scoped_lock lock(mutex_);
        texts_.insert(std::move(text));
    }

private:
    std::mutex mutex_;
    std::set<std::string> texts_;
};

class Bot {
public:
    /// Only a Kaggle agent has `agentWarnings`. Such an agent counts columns from 0.
    Bot(std::vector<std::string> command, std::chrono::milliseconds moveTime,
        std::shared_ptr<Warnings> agentWarnings)
        : command_(std::move(command)),
          moveTime_(moveTime),
          agentWarnings_(std::move(agentWarnings)) {}

    play::Choice choose(const Game& game, const std::stop_token& stop) {
        std::chrono::milliseconds allowed = moveTime_;
        if (!process_ || size_ != game.size()) {
            size_ = game.size();
            process_.emplace(command_, "CONNECT4_SIZE=" + size_.toString());
            allowed += timeToStart;
        } else if (const std::string unasked = process_->read({}); !trim(unasked).empty()) {
            return forfeit(
                fmt::format("wrote '{}' when no move was asked for", excerpt(trim(unasked), 40)));
        }
        const Process::Moment deadline = Process::Moment::clock::now() + allowed;
        process_->write(game.moveString() + '\n');
        std::string text;
        // Empty lines are passed over.
        while (trim(text).empty() || !text.ends_with('\n')) {
            const std::string more = process_->read(deadline, stop);
            text += more;
            if (text.size() > longestAnswer) {
                return forfeit("flooded its output with over 4 KB for one move");
            }
            if (more.empty()) {
                return forfeit(whyItIsSilent());
            }
        }
        return columnIn(trim(text), game);
    }

private:
    std::string whyItIsSilent() {
        if (process_->hasClosedOutput()) {
            const int status = process_->end();
            return agentWarnings_ && WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM
                       ? "ran out of Kaggle's time: 2 s a move, and 60 s more in a game"
                       : howItEnded(status);
        }
        return fmt::format(
            "gave no whole line in {:g} s (see --move-time; does it flush its output?)",
            std::chrono::duration<double>(moveTime_).count());
    }

    play::Choice columnIn(std::string_view answer, const Game& game) {
        if (answer.find('\n') != std::string_view::npos) {
            return forfeit("flooded its output with more than one line for a move");
        }
        const std::optional<int> column = parseWholeNumber(splitWords(answer).back());
        // A number of two digits or more is likelier to be a line of debugging than a move.
        if (!column || (*column > Size::maxSide + 1 && answer.find(' ') != std::string_view::npos &&
                        !agentWarnings_)) {
            return forfeit(
                fmt::format("answered '{}', whose last word is no column (print anything else to "
                            "standard error)",
                            excerpt(answer, 40)));
        }
        // The adapter puts any warning before the column.
        if (agentWarnings_ && answer.find(' ') != std::string_view::npos) {
            agentWarnings_->add(std::string(answer.substr(0, answer.rfind(' '))));
        }
        const int first = agentWarnings_ ? 0 : 1;
        const int played = std::min(*column, Size::maxSide + 1) + 1 - first;
        if (!game.canPlay(played)) {
            return forfeit(game.size().hasColumn(played)
                               ? fmt::format("played column {}, which is full", *column)
                               : fmt::format("played column {}, but they count from {} to {}",
                                             *column, first, game.size().columns() - 1 + first));
        }
        return played;
    }

    /// Also ends the process, so that a late answer is not taken for the next move.
    play::Forfeit forfeit(std::string reason) {
        process_->end(false);
        const std::string errors = lastLinesOf(process_->errorOutput());
        process_.reset();
        return {std::move(reason), errors};
    }

    std::vector<std::string> command_;
    std::chrono::milliseconds moveTime_;
    std::shared_ptr<Warnings> agentWarnings_;
    Size size_;
    std::optional<Process> process_;
};

}  // namespace

std::optional<std::string> whyBotCannotStart(const std::string& command) {
    std::error_code ignored;
    const std::optional<std::string> file = agentFileOf(command);
    if (file && !std::filesystem::is_regular_file(*file, ignored)) {
        return fmt::format("there is no file '{}' with a Kaggle agent", printable(*file));
    }
    return std::nullopt;
}

BotStarter botStarter(const std::string& command, std::optional<std::chrono::milliseconds> moveTime,
                      std::uint64_t seed) {
    using namespace std::chrono_literals;
    if (trim(command).empty()) {
        throw std::invalid_argument("a bot's command can't be empty");
    }
    const std::optional<std::string> agent = agentFileOf(command);
    const auto warnings = agent ? std::make_shared<Warnings>() : nullptr;
    return [=](int number) -> play::Chooser {
        if (const std::optional<std::string> reason = whyBotCannotStart(command)) {
            return [=](auto&&...) { return play::Forfeit{"could not be started", *reason}; };
        }
        std::vector<std::string> words{"/bin/sh", "-c", command};
        if (agent) {
            words = {"python3", "-c", kaggleAdapter, *agent};
            words.insert(words.end(), {std::to_string(seed), std::to_string(number),
                                       moveTime ? "ours" : "kaggle"});
        }
        // The adapter enforces Kaggle's time limits. The 63 s are for an agent that disables those.
        const auto bot =
            std::make_shared<Bot>(words, moveTime.value_or(agent ? 63s : 10s), warnings);
        return std::bind_front(&Bot::choose, bot);
    };
}

}  // namespace connect4::app
