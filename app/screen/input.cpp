#include "screen/input.hpp"

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

std::optional<int> Input::digit() const {
    return key == Key::Text ? parseWholeNumber(text) : std::nullopt;
}

bool Input::edit(std::string& line) const {
    constexpr std::size_t maxBytes = 400;
    const bool isText = key == Key::Text || key == Key::Paste;
    if (key == Key::Backspace && !line.empty()) {
        line.resize(line.size() - splitCharacters(line).back().size());
    } else if (isText) {
        const std::string visible = withoutDirectionMarks(text);
        for (const std::string_view character : splitCharacters(visible)) {
            if (line.size() < maxBytes) {
                line += hasControlCharacters(character) ? " " : character;
            }
        }
    }
    return key == Key::Backspace || isText;
}

}  // namespace connect4::app
