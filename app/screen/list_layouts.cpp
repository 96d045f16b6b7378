// A menu beside a picture, and saved games beside the chosen one.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "screen/board_picture.hpp"
#include "screen/layout.hpp"
#include "screen/panel.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

class MenuLayout final : public ViewLayout {
public:
    void draw(Canvas& canvas, const View& view) override {
        const ListView& list = view.list.value();
        const Game game = view.board ? view.board->diagram.game : Game::fromMoves("44533556424");
        BoardPlace picture = BoardPlace::fit(
            game.size(), {0, 0, canvas.width() - listWidth - 2, std::min(canvas.height() - 1, 32)});
        picture.area.x = std::max((canvas.width() - picture.area.width - listWidth - 1) / 2, 0);
        picture.area.y = (canvas.height() - picture.area.height) / 2;
        drawBoardPicture(canvas, picture, {game}, {});

        const int x = picture.area.x + picture.area.width + 1;
        int y = std::max((canvas.height() - 3 - list.count) / 2, 0);
        canvas.write(x + 1, y, view.title + (list.rows.front().isDone ? " (* taken)" : ""),
                     boldInk);
        y += 2;
        areas_.clear();
        for (Row row : list.rows) {
            const bool isChosen = std::ssize(areas_) == list.chosen;
            if (row.isDone) {
                row.label = fmt::format("{:2} {} {}", areas_.size() + 1, *row.isDone ? '*' : ' ',
                                        row.label);
            }
            drawRow(canvas, areas_.emplace_back(Area{x, y++, listWidth, 1}), row, isChosen);
        }
        drawProblem(canvas, view.problem);
    }

    std::vector<Action> interpret(const Input& input, const View& view) override {
        const bool wasEditing = std::exchange(isEditing_, false);
        const auto hit = std::ranges::find_if(
            areas_, [&](const Area& area) { return area.contains(input.x, input.y); });
        if (input.key == Input::Key::Click && hit != areas_.end()) {
            isEditing_ = true;
            return {{Act::Choose, static_cast<int>(hit - areas_.begin())}, {Act::Next}};
        }
        std::vector<Action> actions = actionsFor(input, view);
        isEditing_ = actions.empty() ? input.key == Input::Key::Enter && !wasEditing
                                     : actions.front().act == Act::Type;
        return actions;
    }

private:
    static constexpr int listWidth = 36;
    static constexpr int labelWidth = 17;

    void drawRow(Canvas& canvas, Area line, const Row& row, bool isChosen) const {
        const int x = canvas.write(line.x, line.y, fmt::format(" {:{}} ", row.label, labelWidth),
                                   isChosen ? selectedInk : Ink()) +
                      1;
        if (row.input != Row::Input::Text) {
            const bool canChange = isChosen && row.input == Row::Input::Steps;
            canvas.write(x, line.y, canChange ? "< " + row.value + " >" : "  " + row.value,
                         isChosen ? Ink() : mutedInk);
            return;
        }
        // The end of a long name stays in view while it is typed.
        std::string_view shown = row.value;
        while (displayWidth(shown) >= line.x + line.width - x - 2) {
            shown.remove_prefix(splitCharacters(shown).front().size());
        }
        const bool isTyping = isChosen && isEditing_;
        const std::string_view rest = row.value.empty() ? "(none)" : "";
        canvas.write(canvas.write(x + 2, line.y, shown), line.y, isTyping ? "_" : rest,
                     isTyping ? boldInk : mutedInk);
    }

    bool isEditing_ = false;
    /// Where the rows were last drawn.
    std::vector<Area> areas_;
};

class GamesLayout final : public ViewLayout {
public:
    void draw(Canvas& canvas, const View& view) override {
        const ListView& list = view.list.value();
        const TextField& field = view.field.value();
        // From 80 columns, the preview has room for round discs.
        const int width = std::min(
            canvas.width() - (canvas.width() < 80 ? 26 : std::max(canvas.width() / 2, 45)), 70);
        canvas.write(1, 1, view.title, boldInk);
        const int x = canvas.write(canvas.write(1, 2, field.label + ": ", mutedInk), 2,
                                   field.text + '_', {}, width - 8);
        canvas.write(x + 1, 2, field.text.empty() ? field.hint : "", mutedInk);
        area_ = {1, 4, width, canvas.height() - (view.problem.empty() ? 6 : 9)};
        canvas.writeWrapped({1, canvas.height() - 4, width, 3}, view.problem, mutedInk);
        canvas.write(area_.x, area_.y, view.text);
        top_ = std::max(std::clamp(top_, list.chosen - area_.height + 1, list.chosen), list.first);
        for (int number = list.first; const Row& row : list.rows) {
            if (const int y = area_.y + number - top_; area_.contains(area_.x, y)) {
                const Ink ink = number == list.chosen ? selectedInk : Ink();
                canvas.write(area_.x, y, std::string(static_cast<std::size_t>(width), ' '), ink);
                canvas.write(area_.x, y, row.label, ink, width);
            }
            ++number;
        }
        if (view.board) {
            drawPreview(canvas, {width + 2, 0, canvas.width() - width - 2, canvas.height() - 1},
                        *view.board, view.context);
        }
    }

    std::vector<Action> interpret(const Input& input, const View& view) override {
        if (input.key == Input::Key::Click && area_.contains(input.x, input.y)) {
            return {{Act::Choose, top_ + input.y - area_.y}};
        }
        if (input.pages() != 0) {
            return {{Act::Choose, view.list->chosen + input.pages() * area_.height}};
        }
        return actionsFor(input, view);
    }

private:
    static void drawPreview(Canvas& canvas, Area area, const BoardView& board,
                            std::string_view caption) {
        // Names take two rows: the one for a hovering disc, and one more where that is thin.
        BoardPlace place = BoardPlace::fit(board.diagram.game.size(), area);
        place.area.y = std::max(place.area.y, 2 - place.scale);
        const int x = place.area.x;
        const int width = area.x + area.width - x;
        drawBoardPicture(canvas, place, board.diagram, board.players);
        const int y = std::max(place.area.y + place.scale - 3, 0);
        drawPlayer(canvas, {x, y, width, 1}, board.players, Side::First);
        drawPlayer(canvas, {x, y + 1, width, 1}, board.players, Side::Second);
        canvas.writeCentred(x, place.area.y + place.area.height - 1, place.area.width, caption);
    }

    /// Where the rows were last drawn, and which was the first.
    Area area_;
    int top_ = 0;
};

}  // namespace

std::unique_ptr<ViewLayout> menuLayout() {
    return std::make_unique<MenuLayout>();
}

std::unique_ptr<ViewLayout> gamesLayout() {
    return std::make_unique<GamesLayout>();
}

}  // namespace connect4::app
