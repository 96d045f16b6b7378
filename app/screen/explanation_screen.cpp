#include "review/explanation_walk.hpp"
#include "screen/screens.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app {
namespace {

class ExplanationScreen final : public Screen {
public:
    ExplanationScreen(Navigator& screens, Game game, Players players)
        : screens_(screens), game_(std::move(game)), players_(std::move(players)) {}

    void enter() override {
        if (!walk_) {
            find([this](const std::stop_token& stop) {
                return ExplanationWalk(screens_.engine().explain(game_, stop));
            });
        }
    }

    View view() const override {
        const Players players = screens_.shown(players_);
        const Step shown = walk_ ? illustrateStep(*walk_, players) : Step{"Thinking...", {game_}};
        return {
            .title = "Why",
            .text = shown.text,
            .board = BoardView{.diagram = shown.diagram, .players = players, .namesPlayers = true},
            .offers = {{Act::Next, "next disc", "Play the line a disc at a time"},
                       {Act::Step, "step", "Go back, also from a move that you tried"},
                       {Act::Drop, "try a defence", "See how another move is answered"},
                       backOffer()}};
    }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (walk_ && action.act != Act::Drop) {
            screens_.worker().cancel();
            action.number < 0 ? walk_->back() : walk_->next();
        } else if (walk_ && walk_->canTry(action.number)) {
            find([this, column = action.number, walk = *walk_](const std::stop_token& stop) {
                return walk.trying(screens_.engine(), column, stop);
            });
        }
    }

private:
    void find(const std::function<ExplanationWalk(const std::stop_token&)>& search) {
        screens_.worker().start(search, [this](const ExplanationWalk& walk) { walk_ = walk; });
    }

    Navigator& screens_;
    Game game_;
    Players players_;
    std::optional<ExplanationWalk> walk_;
};

}  // namespace

NewScreen explanationScreen(Navigator& screens, const Game& game, const Players& players) {
    return std::make_unique<ExplanationScreen>(screens, game, players);
}

}  // namespace connect4::app
