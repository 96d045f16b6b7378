#include "io/console.hpp"

#include <optional>
#include <utility>

#include "io/output.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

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
    write(prompt);
    std::optional<InputLine> line = reader_.next();
    if (!line) {
        write("\n");
        throw InputEnded();
    }
    if (!inputIsTerminal()) {
        say(excerpt(line->text, 200));
    }
    return line->tooLong ? std::string(LineReader::maxLineBytes, '?') : std::move(line->text);
}

void Console::write(std::string_view text) {
    print(text);
    blank_ = false;
}

}  // namespace connect4::app
