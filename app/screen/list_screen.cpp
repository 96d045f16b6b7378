#include "screen/list_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "screen/board_picture.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr int listWidth = 36;
constexpr int labelWidth = 17;

}  // namespace

int ListScreen::cycled(int value, int step, int lowest, int highest) {
    const int count = highest - lowest + 1;
    return (value - lowest + step + count) % count + lowest;
}

std::vector<KeyHelp> ListScreen::keys() const {
    if (isOnText_) {
        return {{"Type", "a name", ""}, {"Up/Down", "move", ""}, {"Esc", leaving_, ""}};
    }
    return {{"Up/Down", "move", "Choose a line; a click does too"},
            {"Enter", "open", "Open the chosen line"},
            {"Left/Right", "change", "Change what stands beside it"},
            {"q", leaving_, "Leave this list; so does Esc"}};
}

void ListScreen::draw(Canvas& canvas) {
    const std::vector<Row> all = rows();
    isOnText_ = all.at(static_cast<std::size_t>(selected_)).text != nullptr;
    BoardLayout picture = BoardLayout::fit(
        {}, {0, 0, canvas.width() - listWidth - 2, std::min(canvas.height() - 1, 32)});
    picture.area.x = std::max((canvas.width() - picture.area.width - listWidth - 1) / 2, 0);
    picture.area.y = (canvas.height() - picture.area.height) / 2;
    drawBoardPicture(canvas, picture, {Game::fromMoves("44533556424")}, {});

    x_ = picture.area.x + picture.area.width + 1;
    const int headings = static_cast<int>(
        std::ranges::count_if(all, [](const Row& row) { return row.heading.has_value(); }));
    int y = std::max((canvas.height() - 3 - static_cast<int>(all.size()) - headings) / 2, 0);
    canvas.write(x_ + 1, y, title_, boldInk);
    y += 2;
    areas_.clear();
    for (const Row& row : all) {
        if (row.heading) {
            canvas.write(x_, y++, *row.heading, mutedInk);
        }
        drawRow(canvas, row, y, std::ssize(areas_) == selected_);
        areas_.push_back({x_, y++, listWidth, 1});
    }
    // Over whatever is there: it goes at the next key.
    const std::string problem = wrapped(problem_, canvas.width() - 2);
    const std::vector<std::string_view> lines = splitLines(problem);
    for (y = canvas.height() - 1 - static_cast<int>(lines.size());
         const std::string_view line : lines) {
        canvas.write(0, y++, fmt::format(" {:{}}", line, canvas.width() - 1), selectedInk);
    }
}

void ListScreen::drawRow(Canvas& canvas, const Row& row, int y, bool isSelected) const {
    const int x = canvas.write(x_, y, fmt::format(" {:{}} ", row.label, labelWidth),
                               isSelected ? selectedInk : Ink()) +
                  1;
    const int room = x_ + listWidth - x;
    if (row.text == nullptr) {
        const bool canChange = isSelected && row.change;
        canvas.write(
            x, y, fmt::format("{}{}{}", canChange ? "< " : "  ", row.value, canChange ? " >" : ""),
            isSelected ? Ink() : mutedInk);
        return;
    }
    // The end of a long name stays in view while it is typed.
    std::string_view shown = *row.text;
    while (displayWidth(shown) >= room - 2) {
        shown.remove_prefix(splitCharacters(shown).front().size());
    }
    const bool isTyping = isSelected && isEditing_;
    const std::string_view rest = row.text->empty() ? "(none)" : "";
    canvas.write(canvas.write(x + 2, y, shown), y, isTyping ? "_" : rest,
                 isTyping ? boldInk : mutedInk);
}

void ListScreen::handle(const Input& input) {
    problem_.clear();
    const std::vector<Row> all = rows();
    const Row& row = all.at(static_cast<std::size_t>(selected_));
    const bool wasEditing = std::exchange(isEditing_, false);
    if (input.key == Input::Key::Click) {
        const auto hit = std::ranges::find_if(
            areas_, [&](const Area& area) { return area.contains(input.x, input.y); });
        if (hit != areas_.end()) {
            selected_ = static_cast<int>(hit - areas_.begin());
            activate(all.at(static_cast<std::size_t>(selected_)), false);
        }
    } else if (row.text != nullptr && input.edit(*row.text)) {
        isEditing_ = true;
        typed();
    } else if (input.isBack()) {
        screens_.close();
    } else if (input.isConfirm()) {
        activate(row, wasEditing);
    } else if (input.across() != 0 && row.change) {
        row.change(input.across());
    } else {
        const int step = input.down() + (input.key == Input::Key::Tab ? 1 : 0);
        selected_ = cycled(selected_, step, 0, static_cast<int>(all.size()) - 1);
    }
}

void ListScreen::activate(const Row& row, bool wasEditing) {
    if (row.text != nullptr) {
        isEditing_ = !wasEditing;
    } else {
        row.open ? row.open() : row.change(1);
    }
}

}  // namespace connect4::app
