#include "io/console.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "io/output.hpp"
#include "io/waiting.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

[[noreturn]] void endOfInput() {
    try {
        print("\n");
    } catch (const OutputError&) {
        throw InputEnded();  // The window was closed, and the end of input is the news.
    }
    throw InputEnded();
}

/// The length in bytes of the leading words, each with its space, that fit in `width` columns. It
/// is 0 if the whole text fits.
std::size_t wordsThatFit(std::string_view text, int width) {
    std::size_t fitting = 0;
    int used = 0;
    for (const std::string_view word : splitWords(text)) {
        used += displayWidth(withoutColors(word)) + 1;
        if (used > width) {
            return fitting;
        }
        fitting = static_cast<std::size_t>(word.end() - text.begin()) + 1;
    }
    return 0;
}

}  // namespace

int Console::width() {
    return std::clamp(windowWidth().value_or(80) - 2, 20, 78);
}

void Console::say(std::string_view text) {
    write(std::string(text) + '\n');
}

void Console::startParagraph() {
    if (!blank_) {
        write("\n");
    }
}

void Console::showParagraph(std::string_view text) {
    startParagraph();
    write(text);
}

std::string Console::ask(std::string_view prompt) {
    while (true) {
        std::optional<std::string> answer = askUnless(aside_.hasNews, prompt);
        if (!answer) {
            aside_.showNews();
        } else if (!aside_.takeLine || !aside_.takeLine(*answer)) {
            return std::move(*answer);
        }
    }
}

std::optional<std::string> Console::askUnless(const GiveUp& giveUp, std::string_view prompt) {
    throwIfInterrupted();
    // A prompt that is wider than the window is broken between words, and leaves room to type.
    if (const std::optional<int> window = windowWidth(); window && onTerminal()) {
        while (const std::size_t fitting = wordsThatFit(prompt, *window - 1)) {
            say(prompt.substr(0, fitting - 1));
            prompt.remove_prefix(fitting);
        }
    }
    const std::optional<std::string> line = readLine(prompt, giveUp);
    if (!line) {
        return std::nullopt;
    }
    const std::size_t start = line->starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const std::string answer(trim(std::string_view(*line).substr(start)));
    if (!inputIsTerminal()) {
        say(excerpt(answer, 200));
    }
    return line->size() > longestAnswer ? std::string(longestAnswer, '?') : answer;
}

std::optional<bool> Console::askYesOrNo(std::string_view prompt) {
    while (true) {
        const std::string answer = lowerAscii(ask(prompt));
        if (answer.empty() || answer == "quit") {
            return std::nullopt;
        }
        if (answer == "y" || answer == "yes" || answer == "n" || answer == "no") {
            return answer.starts_with('y');
        }
    }
}

std::optional<std::size_t> Console::askWhich(std::string_view question,
                                             const std::vector<int>& numbers) {
    startParagraph();
    while (true) {
        const std::string answer = ask(std::string(question) + " (its number, or Enter for none) ");
        if (answer.empty() || lowerAscii(answer) == "quit") {
            return std::nullopt;
        }
        const auto chosen = std::ranges::find(numbers, parseWholeNumber(answer).value_or(0));
        if (chosen != numbers.end()) {
            return static_cast<std::size_t>(chosen - numbers.begin());
        }
    }
}

std::optional<std::string> Console::readLine(std::string_view prompt, const GiveUp& giveUp) {
    if (!onTerminal() || environmentValue("TERM") == "dumb") {
        write(prompt);
        if (giveUp && !reader_.hasWholeLine() && !waitForInput(giveUp)) {
            write("\n");
            return std::nullopt;
        }
        if (std::optional<std::string> line = reader_.next()) {
            return line;
        }
        endOfInput();
    }
    if (!editor_) {
        editor_.emplace();
    }
    blank_ = false;
    if (std::optional<std::string> line = editor_->read(prompt, giveUp)) {
        return line;
    }
    if (!editor_->gaveUp()) {
        endOfInput();
    }
    print("\r\x1b[K");
    blank_ = true;
    return std::nullopt;
}

void Console::write(std::string_view text) {
    print(text);
    blank_ = false;
}

}  // namespace connect4::app
