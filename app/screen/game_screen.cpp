#include <fmt/format.h>

#include <deque>
#include <stdexcept>

#include "players/level.hpp"
#include "screen/playfield.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class GameScreen final : public Screen {
public:
    GameScreen(Stage& stage, Match match)
        : stage_(stage), services_(stage.services()), match_(std::move(match)) {
        services_.opponent.startAnotherGame();
    }

    void enter() override { think(); }

    void leave() override {
        saveIfAutomatic();
        services_.scoreboard.add(match_);
        // A finished game is given up only by a key pressed in sight of its result.
        const bool givenUp = dismissed_ && game().isOver() && services_.saveFailure.empty();
        if (!match_.isSaved() && !givenUp) {
            services_.keeper.setAside();
        } else {
            services_.keeper.forget();
        }
    }

    std::vector<KeyHelp> keys() const override {
        const bool over = game().isOver();
        const auto during = [&](std::string_view label) { return over ? "" : label; };
        const auto after = [&](std::string_view label) { return over ? label : ""; };
        std::vector<KeyHelp> keys =
            over ? std::vector<KeyHelp>{{"p", "play again", "Play again, with the seats swapped"}}
                 : Playfield::keys(game().size());
        keys.insert(
            keys.end(),
            {{"u", "undo", "Take back a move"},
             {"r", during("redo"), "Play a move that was taken back"},
             {"h", during("hint"), "A nudge; again for the column; again for why"},
             {"v", during("verdicts"), "Show each column's verdict: W5 a win in 5,"},
             {"", "", "L3 a loss in 3, = a draw, ? unknown"},
             {"s", "save", "Save this game"},
             {"e", after("review"), "Review this game"},
             {"l", after("load"), "Browse the saved games"},
             {"n", "new", "Start again; an unfinished game is kept"},
             {"a", "", "Turn animation off or on"},
             {"q", stage_.hasHome() ? "menu" : "quit", "Leave; an unfinished game is kept"}});
        return keys;
    }

    void draw(Canvas& canvas) override {
        const bool humansTurn = !game().isOver() && !match_.isComputersTurn();
        const bool verdicts = showsVerdicts_ && analysis_ && humansTurn;
        const Area panel = field_.draw(canvas, game(), match_.players(), humansTurn,
                                       verdicts ? &*analysis_ : nullptr);
        int y = drawPlayers(canvas, panel) + 1;
        y = canvas.writeWrapped({panel.x, y, panel.width, 3}, status(), boldInk) + 1;
        y = drawMoves(canvas, {panel.x, y, panel.width, 4}) + 1;
        canvas.writeWrapped({panel.x, y, panel.width, panel.y + panel.height - y}, message_);
    }

    void handle(const Input& input) override {
        const bool computerToMove =
            !game().isOver() && match_.isComputersTurn() && match_.players().onlyComputer();
        const bool needsTurn = input.is('h') || Playfield::isDrop(input);
        // Keys act in the order typed, so once one waits for the human's turn, all do.
        if (!typedAhead_.empty() || (computerToMove && needsTurn)) {
            typedAhead_.push_back(input);
        } else {
            act(input);
        }
    }

    bool advance() override {
        field_.advance();
        if (!game().isOver() && match_.isComputersTurn()) {
            if (reply_ && (!field_.isFalling() || !typedAhead_.empty())) {
                play(*reply_);
                return true;
            }
        } else if (!typedAhead_.empty()) {
            const Input input = typedAhead_.front();
            typedAhead_.pop_front();
            act(input);
            return true;
        }
        return field_.isFalling();
    }

private:
    const Game& game() const { return match_.game(); }

    void act(const Input& input) {
        if (const std::optional<int> column = field_.columnFor(input, game().size())) {
            if (!game().isOver() && !match_.isComputersTurn()) {
                play(*column);
            }
        } else if (input.isBack()) {
            dismissed_ = true;
            stage_.close();
        } else if (input.is('u') || input.is('r')) {
            stepBackOrOn(input.is('u'));
        } else if (input.is('n') || (input.is('p') && game().isOver())) {
            startAgain(input.is('p'));
        } else {
            handleAid(input);
        }
    }

    void handleAid(const Input& input) {
        if (input.is('h') && !game().isOver() && !match_.isComputersTurn()) {
            hintStep_ = match_.takeHint();
            think();
        } else if (input.is('v')) {
            showsVerdicts_ = !showsVerdicts_;
            think();
        } else if (input.is('s')) {
            save();
        } else if (input.is('a')) {
            services_.animate = !services_.animate;
            message_ = services_.animate ? "Animation is on." : "Animation is off.";
        } else if (input.is('l')) {
            saveIfAutomatic();
            stage_.open(savedGamesScreen(stage_));
        } else if (input.is('e') && !game().moves().empty()) {
            match_.noteHelp();
            track();
            stage_.open(reviewScreen(stage_, game(), match_.players()));
        }
    }

    void play(int column) {
        const bool byComputer = match_.isComputersTurn();
        if (!match_.play(column)) {
            message_ = game().size().hasColumn(column)
                           ? fmt::format("Column {} is full.", column)
                           : fmt::format("There is no column {}.", column);
            return;
        }
        field_.drop(game(), services_.animate);
        positionChanged(byComputer ? lastMoveInWords(game(), match_.players()) : "");
        if (game().isOver()) {
            saveIfAutomatic();
        }
    }

    void stepBackOrOn(bool back) {
        if (back ? match_.undo() : match_.redo()) {
            field_.land();
            positionChanged("");
        } else {
            message_ = fmt::format("There is no move to {}.", back ? "undo" : "redo");
        }
    }

    void startAgain(bool swapSeats) {
        stage_.worker().cancel();
        const bool kept = match_.hasUnsavedProgress() && !services_.autoSave;
        dismissed_ = true;
        leave();
        dismissed_ = false;
        swapSeats ? match_.rematch() : match_.restart();
        services_.opponent.startAnotherGame();
        field_.land();
        warnedOfLoss_ = false;
        positionChanged(kept ? "The unfinished game is kept, to resume." : "");
    }

    void positionChanged(std::string message) {
        message_ = std::move(message);
        reply_.reset();
        analysis_.reset();
        hintStep_ = 0;
        think();
    }

    /// Starts whatever the position calls for. That drops any answer still on its way.
    void think() {
        stage_.worker().cancel();
        const bool humansTurn = !game().isOver() && !match_.isComputersTurn();
        if (humansTurn && showsVerdicts_) {
            match_.noteHelp();
        }
        track();
        if (!game().isOver() && match_.isComputersTurn() && !reply_) {
            findReply();
        } else if (humansTurn && analysis_) {
            showHint();
        } else if (humansTurn && (showsVerdicts_ || hintStep_ > 0)) {
            stage_.worker().start([this, position = game()](const std::stop_token& stop) {
                return [this, analysis = services_.coach.analyse(position, stop)] {
                    analysis_ = analysis;
                    showHint();
                };
            });
        }
    }

    void findReply() {
        const int level = *match_.players()[game().turn()].level;
        const bool warns = level == perfectLevel && match_.players().onlyComputer() &&
                           game().moveCount() < 2 && !warnedOfLoss_;
        stage_.worker().start([this, level, warns, position = game()](const std::stop_token& stop) {
            const int column = services_.opponent.chooseMove(position, level, stop);
            const bool lost =
                warns && services_.opponent.isProvenLost(position, opponent(position.turn()), stop);
            return [this, column, lost] {
                reply_ = column;
                warnedOfLoss_ = warnedOfLoss_ || lost;
            };
        });
    }

    void showHint() {
        if (hintStep_ > 0) {
            const Hint hint = hintFor(game(), *analysis_);
            message_ = hintInWords(hint, hintStep_, game(), match_.players());
            if (hintStep_ > 1) {
                field_.choose(hint.column);
            }
        }
    }

    void track() {
        try {
            services_.keeper.track(match_);
        } catch (const std::runtime_error& error) {
            message_ = fmt::format("This game can't be resumed: {}.", error.what());
        }
    }

    void save() {
        try {
            const Archive::Receipt receipt = services_.keeper.save(match_);
            message_ = savedWhere(receipt, services_.keeper.archive());
            services_.lastSave = {receipt, match_.record()};
            services_.saveFailure.clear();
            track();
        } catch (const std::runtime_error& error) {
            services_.saveFailure = error.what();
            message_ = fmt::format("Not saved: {}. The game is still here.", error.what());
        }
    }

    void saveIfAutomatic() {
        if (services_.autoSave && !game().moves().empty() && !match_.isSaved()) {
            save();
        }
    }

    std::string status() const {
        if (game().isOver()) {
            return field_.isFalling() ? "..." : announcement(game(), match_.players());
        }
        const std::string& name = match_.players()[game().turn()].nameOrSymbol();
        if (match_.isComputersTurn()) {
            return name + " is thinking...";
        }
        return name + " to move" +
               (warnedOfLoss_ && game().moveCount() < 3
                    ? ". From here the computer is proven to win."
                    : "");
    }

    int drawPlayers(Canvas& canvas, Area panel) const {
        Scoreboard scores = services_.scoreboard;
        scores.add(match_);
        canvas.write(panel.x + panel.width - 4, panel.y, "Wins", mutedInk);
        int y = panel.y + 1;
        for (const Side side : {Side::First, Side::Second}) {
            const bool toMove = !game().isOver() && game().turn() == side;
            canvas.write(panel.x - 2, y, toMove ? canvas.choose("▸", ">") : "", boldInk);
            drawPlayer(canvas, {panel.x, y, panel.width - 4, 1}, match_.players(), side,
                       toMove ? boldInk : Ink());
            canvas.write(panel.x + panel.width - 3, y++,
                         fmt::format("{:3}", scores.winsOf(match_.players()[side])));
        }
        if (scores.ties() > 0) {
            canvas.write(panel.x + panel.width - 8, y++, fmt::format("ties{:4}", scores.ties()),
                         mutedInk);
        }
        return y;
    }

    /// The latest that fit, a pair of moves to a group.
    int drawMoves(Canvas& canvas, Area area) const {
        canvas.write(area.x, area.y, fmt::format("Moves: {}", game().moveCount()), mutedInk);
        const int perLine = (area.width + 1) / 3 * 2;
        const int lines = std::max((game().moveCount() + perLine - 1) / perLine, 1);
        const int firstLine = std::max(lines - (area.height - 1), 0);
        for (int move = firstLine * perLine; move < game().moveCount(); ++move) {
            const int place = move % perLine;
            canvas.write(area.x + place / 2 * 3 + place % 2,
                         area.y + 1 + move / perLine - firstLine,
                         std::to_string(game().moves()[static_cast<std::size_t>(move)]),
                         move + 1 == game().moveCount() ? boldInk : Ink());
        }
        return area.y + 1 + lines - firstLine;
    }

    Stage& stage_;
    Services& services_;
    Match match_;
    Playfield field_;
    std::string message_;
    std::deque<Input> typedAhead_;
    /// The computer's move, held until the disc before it has landed.
    std::optional<int> reply_;
    std::optional<Analysis> analysis_;
    int hintStep_ = 0;
    bool showsVerdicts_ = false;
    bool warnedOfLoss_ = false;
    bool dismissed_ = false;
};

}  // namespace

void openGame(Stage& stage, const std::function<Match()>& makeMatch) {
    stage.closeToHome();
    stage.open(std::make_unique<GameScreen>(stage, makeMatch()));
}

}  // namespace connect4::app
