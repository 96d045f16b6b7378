#include <fmt/format.h>

#include "play/explanation_walk.hpp"
#include "screen/board_pane.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app {
namespace {

class ExplanationScreen final : public Screen {
public:
    ExplanationScreen(ScreenStack& screens, Game game, Players players)
        : screens_(screens), game_(std::move(game)), players_(std::move(players)) {}

    void enter() override {
        if (!walk_) {
            screens_.worker().start([this](const std::stop_token& stop) {
                return [this, found = screens_.thinker().engine().explain(game_, stop)] {
                    walk_.emplace(found);
                };
            });
        }
    }

    std::vector<KeyHelp> keys() const override {
        return {{"Enter", "next disc", "Play the line a disc at a time; so does Right"},
                {"Left", "undo", "Take back a disc, or a move that you tried"},
                {fmt::format("1-{}", game_.size().columns()), "try a defence",
                 "See how another move is answered; a click does too"},
                {"q", "back", "Go back; so does Esc"}};
    }

    void draw(Canvas& canvas) override {
        const Players players = shownPlayers(canvas, players_);
        const Illustration shown =
            walk_ ? illustrateStep(*walk_, players) : Illustration{"Thinking...", {game_}};
        const Area panel = board_.draw(canvas, shown.diagram, players_, BoardPane::Above::Names);
        canvas.write(panel.x, panel.y, "Why", boldInk);
        const int y = caption_.draw(canvas, panel.below(panel.y + 2), shown, players_);
        drawKeyList(canvas, panel.below(y), keys());
    }

    void handle(const Input& input) override {
        if (input.isBack()) {
            screens_.close();
        } else if (!walk_ || caption_.scroll(input)) {
            return;
        } else if (input.isConfirm() || input.across() != 0) {
            screens_.worker().cancel();
            input.across() < 0 ? walk_->back() : walk_->next();
        } else if (const std::optional<int> column = board_.columnFor(input, game_.size());
                   column && walk_->canTry(*column)) {
            screens_.worker().start([this, column, walk = *walk_](const std::stop_token& stop) {
                return [this, tried = walk.trying(screens_.thinker().engine(), *column, stop)] {
                    walk_ = tried;
                };
            });
        }
    }

private:
    ScreenStack& screens_;
    Game game_;
    Players players_;
    std::optional<ExplanationWalk> walk_;
    BoardPane board_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Screen> explanationScreen(ScreenStack& screens, const Game& game,
                                          const Players& players) {
    return std::make_unique<ExplanationScreen>(screens, game, players);
}

}  // namespace connect4::app
