#include <utility>

#include "review/explanation_walk.hpp"
#include "screen/board_screen.hpp"
#include "screen/screens.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app {
namespace {

class ExplanationScreen final : public BoardScreen {
public:
    ExplanationScreen(Navigator& screens, Game game, const Players& players)
        : BoardScreen(screens), game_(std::move(game)), players_(screens.shown(players)) {}

private:
    void enter() override {
        find([this](const std::stop_token& stop) {
            return ExplanationWalk(screens().engine().explain(game_, stop));
        });
    }

    Scene scene() const override {
        const Step step = walk_ ? illustrateStep(*walk_, players_) : Step{"Thinking...", {game_}};
        return {
            .step = {step.text, step.diagram, "Why"}, .players = players_, .namesPlayers = true};
    }

    Keys keys() override {
        return {{"Enter", "next disc", "Play the line a disc at a time", [this] { move(1); }},
                stepKeys("step", "Go back, also from a move that you tried",
                         [this](int steps) { move(steps); }),
                columnKeys("try a defence", "See how another move is answered",
                           [this](int column) { tryDefence(column); }),
                backKey()};
    }

    void move(int direction) {
        if (walk_) {
            screens().worker().cancel();
            direction < 0 ? walk_->back() : walk_->next();
        }
    }

    void tryDefence(int column) {
        if (walk_ && walk_->canTry(column)) {
            find([this, column, walk = *walk_](const std::stop_token& stop) {
                return walk.trying(screens().engine(), column, stop);
            });
        }
    }

    void find(const std::function<ExplanationWalk(const std::stop_token&)>& search) {
        screens().worker().start(search, [this](const ExplanationWalk& walk) { walk_ = walk; });
    }

    Game game_;
    Players players_;
    std::optional<ExplanationWalk> walk_;
};

}  // namespace

void openExplanation(Navigator& screens, const Game& game, const Players& players) {
    screens.open(std::make_unique<ExplanationScreen>(screens, game, players));
}

}  // namespace connect4::app
