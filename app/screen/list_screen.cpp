#include "screen/list_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "screen/board_picture.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

int ListScreen::cycled(int value, int step, int lowest, int highest) {
    const int count = highest - lowest + 1;
    return ((value - lowest + step) % count + count) % count + lowest;
}

Keys ListScreen::keys() {
    const std::vector<Row> all = rows();
    const Row& row = all.at(chosenRow());
    const Binding move{"Up/Down", "move", "Choose a line; or click",
                       [this, last = static_cast<int>(all.size()) - 1](const Input& input) {
                           chosen_ = cycled(chosen_, input.down(), 0, last);
                       }};
    if (row.type) {
        const auto edit = [row](const Input& input) {
            std::string value = row.value;
            input.edit(value);
            row.type(value);
        };
        return {{"Type", "a name", "Change the name", edit},
                move,
                escapeKey(backLabel_, "Leave this list")};
    }
    const auto change = [row](const Input& input) {
        if (row.change) {
            row.change(input.key == Key::Left || input.key == Key::Home ? -1 : 1);
        }
    };
    return {
        move,
        {"Enter", "open", "Open the chosen line", [row] { row.open ? row.open() : row.change(1); }},
        {"Left/Right", "change", "Change what stands beside it", change},
        backKey(backLabel_, "Leave this list")};
}

Input ListScreen::interpret(const Input& input) {
    if (input.key == Key::Click && area_.contains(input.x, input.y)) {
        chosen_ = input.y - area_.y;
        isEditing_ = true;
        return {Key::Enter};
    }
    const std::optional<Binding> binding = bindingFor(keys(), input);
    isEditing_ = binding ? binding->key == "Type" : input.key == Key::Enter && !isEditing_;
    return input.key == Key::Tab ? Input{Key::Down} : input;
}

void ListScreen::draw(Canvas& canvas) {
    constexpr int width = 36;
    const Game game = picture();
    BoardPlace place = BoardPlace::fit(
        game.size(), {0, 0, canvas.width() - width - 2, std::min(canvas.height() - 1, 32)});
    place.area.x = std::max((canvas.width() - place.area.width - width - 1) / 2, 0);
    place.area.y = (canvas.height() - place.area.height) / 2;
    drawBoardPicture(canvas, place, {game}, {});

    const std::vector<Row> all = rows();
    const int count = static_cast<int>(all.size());
    area_ = {place.area.x + place.area.width + 1,
             std::max((canvas.height() - 3 - count) / 2, 0) + 2, width, count};
    canvas.write(area_.x + 1, area_.y - 2, title_, boldInk);
    for (int number = 0; number < count; ++number) {
        drawRow(canvas, area_.y + number, all[static_cast<std::size_t>(number)], number == chosen_);
    }
}

void ListScreen::drawRow(Canvas& canvas, int y, const Row& row, bool isChosen) const {
    const std::string label = fmt::format(" {:17} ", row.label);
    const int x = canvas.write(area_.x, y, label, isChosen ? selectedInk : Ink()) + 1;
    if (!row.type) {
        canvas.write(x, y, isChosen && row.change ? "< " + row.value + " >" : "  " + row.value,
                     isChosen ? Ink() : mutedInk);
        return;
    }
    // The end of a long name stays in view while it is typed.
    std::string_view shown = row.value;
    while (displayWidth(shown) >= area_.x + area_.width - x - 2) {
        shown.remove_prefix(splitCharacters(shown).front().size());
    }
    const int end = canvas.write(x + 2, y, shown);
    if (isChosen && isEditing_) {
        canvas.write(end, y, "_", boldInk);
    } else if (row.value.empty()) {
        canvas.write(end, y, "(none)", mutedInk);
    }
}

}  // namespace connect4::app
