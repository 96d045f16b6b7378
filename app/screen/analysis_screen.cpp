#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "play/variations.hpp"
#include "reading/position.hpp"
#include "screen/board_pane.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

class AnalysisScreen final : public Screen {
public:
    AnalysisScreen(ScreenStack& screens, const Game& game, int step, Players players)
        : screens_(screens), variations_(game, step), players_(std::move(players)) {}

    void enter() override { think(); }

    std::vector<KeyHelp> keys() const override {
        return {{fmt::format("1-{}", variations_.line().size().columns()), "move",
                 "Move for either side; a click does too"},
                {"Left/Right", "step", "Step back and forth; Home and End jump"},
                {"x", explains_ ? "threats" : "explain", "Show the explanation, or the threats"},
                {"e", "edit", "Set up a board, disc by disc"},
                {"p", "play on", "Play on from here against the computer"},
                {"Up/Down", "lines", "Go to another line that you have tried"},
                {"Enter", "", "Play the best move"},
                {"Paste", "", "Set up moves or a board, in any form"},
                {"q", "back", "Go back; so does Esc"}};
    }

    void draw(Canvas& canvas) override {
        Illustration shown = illustration(shownPlayers(canvas, players_));
        shown.text.insert(0, note_.empty() ? "" : note_ + "\n\n");
        const Area panel = board_.draw(canvas, shown.diagram, players_, BoardPane::Above::Names,
                                       analysis_ ? &*analysis_ : nullptr);
        canvas.write(panel.x, panel.y, "Analysis board", boldInk);
        int y =
            drawLines(canvas, {panel.x, panel.y + 1, panel.width, panel.height >= 30 ? 8 : 3}) + 1;
        y = caption_.draw(canvas, panel.below(y), shown, players_);
        drawKeyList(canvas, panel.below(y), keys());
    }

    void handle(const Input& input) override {
        if (input.isBack()) {
            screens_.close();
        } else if (input.is('e')) {
            screens_.open(setupScreen(screens_, variations_.position().board(), players_,
                                      [this](const Reading& reading) { setUp(reading); }));
        } else if (input.is('p') && !variations_.position().isOver()) {
            openGame(screens_, play::Start{LiveGame::practice(variations_.position(), players_)});
        } else if (!caption_.scroll(input)) {
            note_.clear();
            change(input);
            think();
        }
    }

private:
    void change(const Input& input) {
        if (input.key == Input::Key::Paste) {
            paste(input.text);
        } else if (input.is('x') || input.is('t')) {
            explains_ = input.is('x') && !explains_;
        } else if (input.down() != 0) {
            variations_.switchLine(input.down());
        } else if (input.isConfirm()) {
            playBest();
        } else if (input.is('u') || input.key == Input::Key::Backspace) {
            variations_.goTo(std::max(variations_.step() - 1, 0));
        } else if (const std::optional<int> column =
                       board_.columnFor(input, variations_.line().size())) {
            note_ =
                variations_.play(*column) ? "" : fmt::format("Column {} can't be played.", *column);
        } else {
            variations_.goTo(input.stepped(variations_.step(), variations_.line().moveCount()));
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
            setUp(reading::readInPlaceOf(variations_.line().size(), text));
        } catch (const std::invalid_argument& error) {
            note_ = asSentence(error.what());
        }
    }

    void setUp(const Reading& reading) {
        if (reading.game.board() != variations_.position().board()) {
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
        Engine& engine = screens_.thinker().engine();
        if (!analysis_) {
            screens_.worker().start([this, &engine, position](const std::stop_token& stop) {
                return [this, found = engine.analyse(position, stop)] {
                    analysis_ = found;
                    think();
                };
            });
        } else {
            screens_.worker().start([this, &engine, position](const std::stop_token& stop) {
                return [this, found = engine.explain(position, stop)] { explanation_ = found; };
            });
        }
    }

    Illustration illustration(const Players& players) const {
        const Game position = variations_.position();
        if (position.isOver()) {
            return {announcement(Result::of(position), players), {position}};
        }
        if (explains_ && explanation_) {
            return illustrateExplanation(*explanation_, position, players);
        }
        Illustration shown = illustrateThreats(position, players);
        const std::string verdict = analysis_ && !explains_
                                        ? outlook(analysis_->position, players, position.turn()) +
                                              ' ' + bestInWords(*analysis_)
                                        : "Thinking...";
        shown.text = fmt::format("{} to move. {}\n\n{}", players[position.turn()].nameOrSymbol(),
                                 verdict, shown.text);
        return shown;
    }

    /// The present line and those next to it, move under move. Returns the y after them.
    int drawLines(Canvas& canvas, Area area) const {
        const std::vector<Game>& lines = variations_.lines();
        const int count = static_cast<int>(lines.size());
        const int current = static_cast<int>(variations_.lineIndex());
        canvas.write(
            area.x, area.y,
            fmt::format("Move {} of {}{}", variations_.step(), variations_.line().moveCount(),
                        count > 1 ? fmt::format(", line {} of {}", current + 1, count) : ""),
            mutedInk, area.width);
        const int shown = std::min(count, area.height - 1);
        const int firstLine = std::clamp(current - shown / 2, 0, count - shown);
        const int room = (area.width + 1) / 2;
        const int firstMove =
            std::max(std::min(variations_.step() + 3, variations_.line().moveCount()) - room, 0);
        for (int row = 0; row < shown; ++row) {
            const Game& line = *(lines.begin() + firstLine + row);
            const bool isCurrent = firstLine + row == current;
            canvas.write(area.x - 2, area.y + 1 + row,
                         isCurrent && count > 1 ? canvas.choose("▸", ">") : "", boldInk);
            for (int move = firstMove; move < std::min(line.moveCount(), firstMove + room);
                 ++move) {
                const Side side = move % 2 == 0 ? Side::First : Side::Second;
                Ink ink = isCurrent && move < variations_.step()
                              ? Ink{textColorOf(players_.colourOf(side))}
                              : mutedInk;
                ink = isCurrent && move + 1 == variations_.step() ? selectedInk : ink;
                canvas.write(area.x + 2 * (move - firstMove), area.y + 1 + row,
                             std::to_string(line.moves()[static_cast<std::size_t>(move)]), ink);
            }
        }
        return area.y + 1 + shown;
    }

    ScreenStack& screens_;
    Variations variations_;
    Players players_;
    bool explains_ = false;
    /// What the two below are of.
    std::optional<Game> analysed_;
    std::optional<Analysis> analysis_;
    std::optional<Explanation> explanation_;
    std::string note_;
    BoardPane board_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Screen> analysisScreen(ScreenStack& screens, const Game& game, int step,
                                       const Players& players) {
    return std::make_unique<AnalysisScreen>(screens, game, step, players);
}

}  // namespace connect4::app
