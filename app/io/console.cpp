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
        throw InputEnded();  // A closed window: that there is no answer matters more.
    }
    throw InputEnded();
}

/// The length of the words, each with its space, that fit in `width` columns; 0 if all do.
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
        if (std::optional<std::string> answer = askUnless(hasAside_, prompt)) {
            return std::move(*answer);
        }
        showAside_();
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
    std::optional<InputLine> line = readLine(prompt, giveUp);
    if (!line) {
        return std::nullopt;
    }
    if (!inputIsTerminal()) {
        say(excerpt(line->text, 200));
    }
    return line->tooLong ? std::string(LineReader::maxLineBytes, '?') : std::move(line->text);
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

std::optional<InputLine> Console::readLine(std::string_view prompt, const GiveUp& giveUp) {
    if (!onTerminal() || environmentValue("TERM") == "dumb") {
        write(prompt);
        if (giveUp && !reader_.hasWholeLine() && !waitForInput(giveUp)) {
            write("\n");
            return std::nullopt;
        }
        if (std::optional<InputLine> line = reader_.next()) {
            return line;
        }
        endOfInput();
    }
    if (!editor_) {
        editor_.emplace();
    }
    blank_ = false;
    if (const std::optional<std::string> line = editor_->read(prompt, giveUp)) {
        return InputLine::from(*line, line->size() > LineReader::maxLineBytes);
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
