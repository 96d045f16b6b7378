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

void endPromptLine() {
    try {
        print("\n");
    } catch (const OutputError&) {
        return;  // A closed window: that there is no answer matters more.
    }
}

}  // namespace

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
    throwIfInterrupted();
    std::optional<InputLine> line = readLine(prompt);
    if (!line) {
        endPromptLine();
        throw InputEnded();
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

std::optional<InputLine> Console::readLine(std::string_view prompt) {
    if (!onTerminal() || environmentValue("TERM") == "dumb") {
        write(prompt);
        return reader_.next();
    }
    if (!editor_) {
        editor_.emplace();
    }
    blank_ = false;
    const std::optional<std::string> line = editor_->read(prompt);
    return line ? std::optional(InputLine::from(*line, line->size() > LineReader::maxLineBytes))
                : std::nullopt;
}

void Console::write(std::string_view text) {
    print(text);
    blank_ = false;
}

}  // namespace connect4::app
