#include "screen/input.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace connect4::app {

bool Input::edit(std::string& line) const {
    constexpr std::size_t maxBytes = 400;
    if (key == Key::Backspace && !line.empty()) {
        line.resize(line.size() - splitCharacters(line).back().size());
    } else if (key == Key::Text && line.size() < maxBytes) {
        line += text;
    }
    return key == Key::Backspace || key == Key::Text;
}

int Input::stepped(int place, int last) const {
    if (key == Key::Home || key == Key::End) {
        return key == Key::Home ? 0 : last;
    }
    return std::clamp(place + across(), 0, last);
}

}  // namespace connect4::app
