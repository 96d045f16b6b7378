// A board, with a panel of words beside it.

#include <algorithm>
#include <chrono>
#include <utility>

#include "screen/board_pane.hpp"
#include "screen/layout.hpp"
#include "screen/panel.hpp"
#include "screen/review_graph.hpp"

namespace connect4::app {
namespace {

Ink inkOfTitle(Step::Tone tone) {
    if (tone == Step::Tone::Plain) {
        return boldInk;
    }
    return {tone == Step::Tone::Right ? Color::Green : Color::Red, Color::Default, true};
}

/// Returns the y after it.
int drawProgress(Canvas& canvas, Area area, double share) {
    for (int x = 0; x < area.width; ++x) {
        const bool isDone = x < share * area.width;
        canvas.write(area.x + x, area.y, isDone ? canvas.choose("━", "#") : canvas.choose("─", "."),
                     isDone ? Ink{Color::Green} : mutedInk);
    }
    return area.y + 1;
}

class BoardLayout final : public ViewLayout {
public:
    void draw(Canvas& canvas, const View& view) override {
        const BoardView& board = view.board.value();
        const Area panel = pane_.draw(canvas, board);
        const bool isTall = panel.height >= 30;
        int y = view.score ? drawTally(canvas, panel, view) + 1 : panel.y;
        y = canvas.writeWrapped(panel.below(y), view.context, mutedInk);
        y = view.progress ? drawProgress(canvas, panel.below(y), *view.progress) : y;
        // A result is not told before its disc has landed.
        const bool isEarly = view.score && !view.toMove && pane_.isFalling();
        y = std::max(canvas.writeWrapped({panel.x, y, panel.width, 3}, isEarly ? "..." : view.title,
                                         inkOfTitle(view.tone)),
                     y + 1);
        y = (view.lines ? drawLines(canvas, {panel.x, y, panel.width, isTall ? 8 : 3}, *view.lines,
                                    board.players)
                        : y) +
            1;
        // In a small window an explanation takes the place of the moves.
        if (view.score && (isTall || board.diagram.cells().empty())) {
            y = drawMoves(canvas, {panel.x, y, panel.width, isTall ? 7 : 4}, board.diagram.game,
                          board.players) +
                1;
        }
        // On a screen over the game, such as its review, a friend's news comes before a long text.
        if (!view.score && !view.log.empty()) {
            y = canvas.writeWrapped(panel.below(y), view.log.back(), boldInk) + 1;
        }
        y = caption_.draw(canvas, panel.below(y), {view.text, board.diagram}, board.players);
        if (view.score && (view.you || !view.log.empty())) {
            const Area rest = panel.below(y + (view.text.empty() ? 0 : 1));
            y = drawLog(canvas, {rest.x, rest.y, rest.width, std::min(rest.height, 10)}, view);
        }
        // And a long comment takes the graph's.
        const int bottom =
            view.graph ? drawReviewGraph(canvas, panel.below(y + 1), *view.graph, board.players)
                       : panel.y + panel.height;
        std::vector<KeyHelp> keys = keysOf(view);
        std::erase_if(keys, [&](const KeyHelp& help) { return view.score && help.label.empty(); });
        drawKeyList(canvas, {panel.x, y, panel.width, bottom - y}, keys);
        pane_.drawConfetti(canvas);
    }

    std::vector<Action> interpret(const Input& input, const View& view) override {
        if (caption_.scroll(input)) {
            return {};
        }
        std::vector<Action> actions = actionsFor(input, view);
        const Size size = view.board->diagram.game.size();
        const bool canDrop = view.offerOf(Act::Drop) != nullptr;
        // The key that has just turned a page must not drop a disc on the next.
        if (!canDrop && view.offerOf(Act::Next) != nullptr) {
            pane_.loseAim();
        }
        if (!actions.empty() && actions.front().act == Act::Remove) {
            actions.front().number = pane_.chosenOn(size);
        } else if (canDrop && (actions.empty() || (input.is(' ') && view.board->holds))) {
            const std::optional<int> column = pane_.columnFor(input, size);
            actions = column ? std::vector<Action>{{Act::Drop, *column}} : std::vector<Action>();
        } else if (!canDrop && !view.field && input.key == Input::Key::Click) {
            actions = {{Act::Next}};
        }
        return !actions.empty() && isPartOfABurst(actions.front(), input, view.guard)
                   ? std::vector<Action>()
                   : actions;
    }

    void advance(const View& view) override { pane_.follow(view.board.value()); }
    bool isFalling() const override { return pane_.isFalling(); }
    bool isMoving() const override { return pane_.isMoving(); }

private:
    bool isPartOfABurst(const Action& action, const Input& input, View::Guard guard) {
        constexpr std::chrono::milliseconds pause(250);
        const bool isGuarded = action.act == Act::Drop ? guard != View::Guard::Nothing
                                                       : guard == View::Guard::Everything &&
                                                             input.key == Input::Key::Text;
        const auto now = std::chrono::steady_clock::now();
        return isGuarded && now - std::exchange(lastKey_, now) < pause;
    }

    BoardPane pane_;
    Caption caption_;
    std::chrono::steady_clock::time_point lastKey_;
};

}  // namespace

std::unique_ptr<ViewLayout> boardLayout() {
    return std::make_unique<BoardLayout>();
}

}  // namespace connect4::app
