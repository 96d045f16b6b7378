#include "screen/keys.hpp"

#include <connect4/size.hpp>

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

bool matches(std::string_view name, const Input& input) {
    using enum Key;
    static const std::multimap<std::string_view, Key> namedKeys{
        {"Enter", Enter},     {"Esc", Escape},       {"q", Escape},        {"Tab", Tab},
        {"Left/Right", Left}, {"Left/Right", Right}, {"Left/Right", Home}, {"Left/Right", End},
        {"Up/Down", Up},      {"Up/Down", Down},     {"Paste", Paste},     {"Backspace", Backspace},
        {"Type", Text},       {"Type", Paste},       {"Type", Backspace}};
    const auto [first, last] = namedKeys.equal_range(name);
    return std::any_of(first, last, [&](const auto& named) { return named.second == input.key; }) ||
           (name.size() == 1 && input.is(name[0])) || (name == "Enter" && input.is(' ')) ||
           (name.starts_with("1-") && input.digit());
}

}  // namespace

bool Input::is(char lowerCase) const {
    return key == Key::Text && text.size() == 1 && lowerAscii(text)[0] == lowerCase;
}

std::optional<int> Input::digit() const {
    return key == Key::Text ? parseWholeNumber(text) : std::nullopt;
}

void Input::edit(std::string& line) const {
    constexpr std::size_t maxBytes = 400;
    if (key == Key::Backspace && !line.empty()) {
        line.resize(line.size() - splitCharacters(line).back().size());
    }
    const std::string visible = withoutDirectionMarks(text);
    for (const std::string_view character : splitCharacters(visible)) {
        if (line.size() < maxBytes) {
            line += hasControlCharacters(character) ? " " : character;
        }
    }
}

std::optional<Binding> bindingFor(const Keys& keys, const Input& input) {
    const auto found =
        std::ranges::find_if(keys, [&](const Binding& each) { return matches(each.key, input); });
    return found == keys.end() ? std::nullopt : std::optional(*found);
}

Binding shownIf(bool isShown, Binding binding) {
    if (!isShown) {
        binding.label = binding.help = "";
    }
    return binding;
}

Binding stepKeys(std::string label, const std::string& help, const std::function<void(int)>& step) {
    return {"Left/Right", std::move(label), help + "; Home and End jump",
            [step](const Input& input) {
                constexpr int allMoves = Size::maxSide * Size::maxSide;
                const int jump = input.key == Key::Home ? -allMoves : allMoves;
                step(input.across() != 0 ? input.across() : jump);
            }};
}

}  // namespace connect4::app
