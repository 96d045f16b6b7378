#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "api/coaching.hpp"
#include "screen/board_screen.hpp"
#include "screen/screens.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app {
namespace {

class AnalysisScreen final : public BoardScreen {
public:
    AnalysisScreen(Navigator& screens, const Game& game, int step, Players players)
        : BoardScreen(screens), variations_(game, step), players_(std::move(players)) {}

private:
    /// Starts on what is missing: first the verdicts, and then the explanation if it is wanted.
    Motion update() override {
        Worker& worker = screens().worker();
        Engine& engine = screens().engine();
        const Game position = variations_.position();
        if (std::exchange(analysed_, position) != position) {
            worker.cancel();
            analysis_.reset();
            explanation_.reset();
        }
        const bool canStart = !position.isOver() && !worker.isBusy();
        if (canStart && !analysis_) {
            worker.start(
                [&engine, position](const std::stop_token& stop) {
                    return engine.analyse(position, stop);
                },
                [this](const Analysis& found) { analysis_ = found; });
        } else if (canStart && explains_ && !explanation_) {
            worker.start(
                [&engine, position](const std::stop_token& stop) {
                    return engine.explain(position, stop);
                },
                [this](const Explanation& found) { explanation_ = found; });
        }
        return BoardScreen::update();
    }

    Scene scene() const override {
        const Players players = screens().shown(players_);
        const Step step = describePosition(players);
        return {.step = {notice().empty() ? step.text : notice() + "\n\n" + step.text, step.diagram,
                         "Analysis board"},
                .players = players,
                .namesPlayers = true,
                .verdicts = analysis_ ? &*analysis_ : nullptr,
                .variations = &variations_};
    }

    /// The notice is part of the scene's text.
    std::string banner() const override { return ""; }

    Step describePosition(const Players& players) const {
        const Game position = variations_.position();
        const Step standing =
            api::positionStep(position, players, analysis_ && !explains_ ? &*analysis_ : nullptr);
        if (position.isOver()) {
            return {standing.heading, standing.diagram};
        }
        if (explains_ && explanation_) {
            return illustrateExplanation(*explanation_, players);
        }
        Step shown = illustrateThreats(position, players);
        shown.text = fmt::format("{}. {}\n\n{}", standing.heading,
                                 standing.text.empty() ? "Thinking..." : standing.text, shown.text);
        return shown;
    }

    Keys keys() override {
        const TakeReading take = [this](const Reading& reading) { setUp(reading); };
        return {columnKeys("move", "Move for either side", [this](int column) { drop(column); }),
                stepKeys("step", "Step back and forth", [this](int moves) { step(moves); }),
                {"x", explains_ ? "threats" : "explain", "Show the explanation, or the threats",
                 [this] { explains_ = !explains_; }},
                {"e", "edit", "Set up a board, disc by disc",
                 [this, take] {
                     openSetup(screens(), variations_.position().board(), players_, take);
                 }},
                {"p", "play on", "Play on from here against the computer", [this] { playOn(); }},
                {"Up/Down", "lines", "Go to another line that you have tried",
                 [this](const Input& input) { variations_.switchLine(input.down()); }},
                {"Enter", "", "Play the best move", [this] { playBest(); }},
                {"u", "", "Take back a move", [this] { step(-1); }},
                {"Backspace", "", "", [this] { step(-1); }},
                {"Paste", "", "Set up moves or a board, in any form",
                 [this, take](const Input& paste) {
                     readPaste(screens(), variations_.line().size(), paste.text, take);
                 }},
                backKey()};
    }

    void drop(int column) {
        if (!variations_.play(column)) {
            setNotice(fmt::format("Column {} can't be played.", column));
        }
    }

    void step(int moves) {
        variations_.goTo(std::clamp(variations_.step() + moves, 0, variations_.line().moveCount()));
    }

    void playBest() {
        if (explanation_ && explanation_->example() != explanation_->position) {
            variations_.add(explanation_->example().upTo(variations_.step() + 1));
        } else if (analysis_) {
            variations_.play(hintFor(variations_.position(), *analysis_).column);
        }
    }

    void playOn() {
        if (!variations_.position().isOver()) {
            openGame(screens(), play::Start{LiveGame::practice(variations_.position(), players_)});
        }
    }

    void setUp(const Reading& reading) {
        if (!reading.isBoard || reading.game.board() != variations_.position().board()) {
            variations_.add(reading.game);
            setNotice(readingInWords(reading));
        }
    }

    Variations variations_;
    Players players_;
    bool explains_ = false;
    /// The position that the analysis and the explanation are about.
    std::optional<Game> analysed_;
    std::optional<Analysis> analysis_;
    std::optional<Explanation> explanation_;
};

}  // namespace

Screen& openAnalysis(Navigator& screens, const Game& game, int step, const Players& players) {
    return screens.open(std::make_unique<AnalysisScreen>(screens, game, step, players));
}

}  // namespace connect4::app
