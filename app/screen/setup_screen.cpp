#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "reading/position.hpp"
#include "screen/board_pane.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SetupScreen final : public Screen {
public:
    SetupScreen(ScreenStack& screens, const Board& board, Players players,
                std::function<void(const Reading&)> whenDone)
        : screens_(screens),
          board_(board),
          players_(std::move(players)),
          whenDone_(std::move(whenDone)) {}

    std::vector<KeyHelp> keys() const override {
        return {{fmt::format("1-{}", board_.size().columns()), "drop",
                 "Drop a disc; a click or Space does too"},
                {"Tab", "colour", "Change to the other side's discs"},
                {"Backspace", "remove", "Take the top disc out of the chosen column"},
                {"c", "clear", "Empty the board"},
                {"Enter", "done", "Analyse this board"},
                {"Left/Right", "", "Choose a column"},
                {"q", "cancel", "Go back without it; so does Esc"}};
    }

    void draw(Canvas& canvas) override {
        // Any discs at all, which no Game could hold.
        Diagram diagram{Game(board_.size())};
        diagram.addDiscs(board_);
        pane_.hold(side_);
        const Area panel = pane_.draw(canvas, diagram, players_, BoardPane::Above::Disc);
        canvas.write(panel.x, panel.y, "Set up a board", boldInk);
        const Players players = shownPlayers(canvas, players_);
        const std::string text = fmt::format(
            "You are dropping {}'s discs. Tab changes to {}'s.\n\n{}", players[side_].symbol,
            players[opponent(side_)].symbol,
            problem_.empty() ? "Fill each column from the bottom, in any order. Or paste a board."
                             : problem_);
        const int y =
            caption_.draw(canvas, panel.below(panel.y + 2), {text, {diagram.game}}, players_);
        drawKeyList(canvas, panel.below(y), keys());
    }

    void handle(const Input& input) override {
        problem_.clear();
        try {
            act(input);
        } catch (const std::invalid_argument& error) {
            problem_ = asSentence(error.what());
        }
    }

private:
    void act(const Input& input) {
        if (input.isBack()) {
            screens_.close();
        } else if (input.key == Input::Key::Enter) {
            finish({Game::fromBoard(board_), true});
        } else if (input.key == Input::Key::Paste) {
            finish(reading::readInPlaceOf(board_.size(), input.text));
        } else if (input.key == Input::Key::Tab || input.down() != 0) {
            side_ = opponent(side_);
        } else if (input.key == Input::Key::Backspace) {
            removeTopDisc(pane_.chosenOn(board_.size()));
        } else if (input.is('c')) {
            board_ = Board(board_.size());
        } else if (const std::optional<int> column = pane_.columnFor(input, board_.size())) {
            board_.insert(discOf(side_), *column);
        }
    }

    void finish(const Reading& reading) {
        whenDone_(reading);
        screens_.close();
    }

    void removeTopDisc(int from) {
        Board rest(board_.size());
        for (int column = 1; column <= board_.size().columns(); ++column) {
            for (int row = 1; row <= board_.height(column) - (column == from ? 1 : 0); ++row) {
                rest.insert(board_.at({column, row}), column);
            }
        }
        board_ = rest;
    }

    ScreenStack& screens_;
    Board board_;
    Players players_;
    std::function<void(const Reading&)> whenDone_;
    Side side_ = Side::First;
    std::string problem_;
    BoardPane pane_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Screen> setupScreen(ScreenStack& screens, const Board& board,
                                    const Players& players,
                                    std::function<void(const Reading&)> whenDone) {
    return std::make_unique<SetupScreen>(screens, board, players, std::move(whenDone));
}

}  // namespace connect4::app
