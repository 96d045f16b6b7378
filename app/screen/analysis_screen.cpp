#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "api/coaching.hpp"
#include "review/variations.hpp"
#include "screen/screens.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"

namespace connect4::app {
namespace {

class AnalysisScreen final : public Screen {
public:
    AnalysisScreen(Navigator& screens, const Game& game, int step, Players players)
        : screens_(screens), variations_(game, step), players_(std::move(players)) {}

    void enter() override { think(); }

    View view() const override {
        const Players players = screens_.shown(players_);
        const Step shown = illustration(players);
        return {.title = "Analysis board",
                .text = note_.empty() ? shown.text : note_ + "\n\n" + shown.text,
                .board = BoardView{.diagram = shown.diagram,
                                   .players = players,
                                   .namesPlayers = true,
                                   .verdicts = analysis_},
                .lines = LinesView{variations_.lines(), static_cast<int>(variations_.lineIndex()),
                                   variations_.step()},
                .offers = {{Act::Drop, "move", "Move for either side"},
                           {Act::Step, "step", "Step back and forth"},
                           {Act::Explain, explains_ ? "threats" : "explain",
                            "Show the explanation, or the threats"},
                           {Act::SetUp, "edit", "Set up a board, disc by disc"},
                           {Act::PlayOn, "play on", "Play on from here against the computer"},
                           {Act::Jump, "lines", "Go to another line that you have tried"},
                           {Act::Next, "best move", "Play the best move", false},
                           {Act::Undo, "undo", "Take back a move", false},
                           {Act::Paste, "", "Set up moves or a board, in any form", false},
                           backOffer()}};
    }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (action.act == Act::SetUp) {
            screens_.open(setupScreen(screens_, variations_.position().board(), players_,
                                      [this](const Reading& reading) { setUp(reading); }));
        } else if (action.act != Act::PlayOn) {
            note_.clear();
            change(action);
            think();
        } else if (!variations_.position().isOver()) {
            openGame(screens_, play::Start{LiveGame::practice(variations_.position(), players_)});
        }
    }

private:
    void change(const Action& action) {
        if (action.act == Act::Paste) {
            paste(action.text);
        } else if (action.act == Act::Explain) {
            explains_ = !explains_;
        } else if (action.act == Act::Jump) {
            variations_.switchLine(action.number < 0 ? -1 : 1);
        } else if (action.act == Act::Next) {
            playBest();
        } else if (action.act != Act::Drop) {
            const int step = variations_.step() + (action.act == Act::Undo ? -1 : action.number);
            variations_.goTo(std::clamp(step, 0, variations_.line().moveCount()));
        } else if (!variations_.play(action.number)) {
            note_ = fmt::format("Column {} can't be played.", action.number);
        }
    }

    void playBest() {
        if (explanation_ && explanation_->example() != explanation_->position) {
            variations_.add(explanation_->example().upTo(variations_.step() + 1));
        } else if (analysis_) {
            variations_.play(hintFor(variations_.position(), *analysis_).column);
        }
    }

    void paste(std::string_view text) {
        try {
            readPaste(screens_, variations_.line().size(), text, [this](const Reading& reading) {
                setUp(reading);
                think();
            });
        } catch (const std::invalid_argument& error) {
            note_ = asSentence(error.what());
        }
    }

    void setUp(const Reading& reading) {
        if (!reading.isBoard || reading.game.board() != variations_.position().board()) {
            variations_.add(reading.game);
            note_ = readingInWords(reading);
        }
    }

    /// Starts on what is missing: the verdicts, and then the explanation if it is wanted.
    void think() {
        const Game position = variations_.position();
        if (std::exchange(analysed_, position) != position) {
            screens_.worker().cancel();
            analysis_.reset();
            explanation_.reset();
        }
        if (position.isOver() || (analysis_ && (explanation_ || !explains_))) {
            return;
        }
        Engine& engine = screens_.engine();
        if (!analysis_) {
            screens_.worker().start(
                [&engine, position](const std::stop_token& stop) {
                    return engine.analyse(position, stop);
                },
                [this](const Analysis& found) {
                    analysis_ = found;
                    think();
                });
        } else {
            screens_.worker().start(
                [&engine, position](const std::stop_token& stop) {
                    return engine.explain(position, stop);
                },
                [this](const Explanation& found) { explanation_ = found; });
        }
    }

    Step illustration(const Players& players) const {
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

    Navigator& screens_;
    Variations variations_;
    Players players_;
    bool explains_ = false;
    /// What the two below are of.
    std::optional<Game> analysed_;
    std::optional<Analysis> analysis_;
    std::optional<Explanation> explanation_;
    std::string note_;
};

}  // namespace

NewScreen analysisScreen(Navigator& screens, const Game& game, int step, const Players& players) {
    return std::make_unique<AnalysisScreen>(screens, game, step, players);
}

}  // namespace connect4::app
