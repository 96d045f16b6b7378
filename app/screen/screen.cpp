#include "screen/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

void drawKeyBar(Canvas& canvas, Keys keys) {
    std::erase_if(keys, [](const Binding& binding) { return binding.label.empty(); });
    const auto totalWidth = [&] {
        int width = -2;
        for (const Binding& binding : keys) {
            width += displayWidth(binding.key) + displayWidth(binding.label) + 3;
        }
        return width;
    };
    // The last two keys always stay, because they lead out of the screen and to the help.
    while (totalWidth() > canvas.width()) {
        keys.erase(keys.end() - 3);
    }
    const int y = canvas.height() - 1;
    int x = (canvas.width() - totalWidth()) / 2;
    for (const Binding& binding : keys) {
        x = canvas.write(x, y, binding.key, boldInk) + 1;
        x = canvas.write(x, y, binding.label, mutedInk) + 2;
    }
}

}  // namespace

void Screen::show(Canvas& canvas) {
    draw(canvas);
    const std::vector<std::string> lines = wrappedLines(banner(), canvas.width() - 2);
    for (int y = canvas.height() - 1 - static_cast<int>(lines.size()); const auto& line : lines) {
        canvas.write(0, y++, fmt::format(" {:{}}", line, canvas.width() - 1), selectedInk);
    }
    Keys all = keys();
    all.push_back({"?", hasKeyHelp() ? "keys" : "", ""});
    drawKeyBar(canvas, all);
}

bool Screen::handle(const Input& input) {
    update();
    if (input.is('?') && hasKeyHelp()) {
        openKeyHelp(screens_, keys());
        return true;
    }
    const Input meant = interpret(input);
    const std::optional<Binding> binding = bindingFor(keys(), meant);
    if (!binding || binding->waitsForTurn) {
        return !binding;
    }
    notice_.clear();
    try {
        if (const auto* const plain = std::get_if<Action>(&binding->action)) {
            (*plain)();
        } else {
            std::get<InputAction>(binding->action)(meant);
        }
    } catch (const std::invalid_argument& error) {
        notice_ = asSentence(error.what());
    }
    return true;
}

void Screen::leave() {
    screens_.close();
}

bool Screen::hasKey(std::string_view name) {
    return std::ranges::count(keys(), name, &Binding::key) > 0;
}

Binding Screen::backKey(std::string label, const std::string& help) {
    return {"q", std::move(label), help + " (Esc does too)", [this] { leave(); }};
}

Binding Screen::escapeKey(std::string label, std::string help) {
    return {"Esc", std::move(label), std::move(help), [this] { leave(); }};
}

}  // namespace connect4::app
