#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "reading/position.hpp"
#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SetupScreen final : public Screen {
public:
    SetupScreen(Navigator& screens, const Board& board, Players players,
                std::function<void(const Reading&)> whenDone)
        : screens_(screens),
          board_(board),
          players_(std::move(players)),
          whenDone_(std::move(whenDone)) {}

    View view() const override {
        // Any discs at all, which no Game could hold.
        Diagram diagram{Game(board_.size())};
        diagram.addDiscs(board_);
        const Players players = screens_.shown(players_);
        return {.title = "Set up a board",
                .text = fmt::format(
                    "You are dropping {}'s discs.\n\n{}", players[side_].symbol,
                    problem_.empty()
                        ? "Fill each column from the bottom, in any order. Or paste a board."
                        : problem_),
                .board = BoardView{diagram, players, side_},
                .offers = {{Act::Drop, "drop", "Drop a disc"},
                           {Act::SwitchSide, "colour", "Change to the other side's discs"},
                           {Act::Remove, "remove", "Take the top disc out of the chosen column"},
                           {Act::Clear, "clear", "Empty the board"},
                           {Act::Next, "done", "Analyse this board"},
                           {Act::Paste, "", "Set up moves or a board, in any form", false},
                           {Act::Back, "cancel", "Go back without it"}}};
    }

    void act(const Action& action) override {
        problem_.clear();
        try {
            change(action);
        } catch (const std::invalid_argument& error) {
            problem_ = asSentence(error.what());
        }
    }

private:
    void change(const Action& action) {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (action.act == Act::Next) {
            finish({Game::fromBoard(board_), true});
        } else if (action.act == Act::Paste) {
            finish(reading::readInPlaceOf(board_.size(), action.text));
        } else if (action.act == Act::SwitchSide) {
            side_ = opponent(side_);
        } else if (action.act == Act::Remove) {
            removeTopDisc(action.number);
        } else if (action.act == Act::Clear) {
            board_ = Board(board_.size());
        } else {
            board_.insert(discOf(side_), action.number);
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

    Navigator& screens_;
    Board board_;
    Players players_;
    std::function<void(const Reading&)> whenDone_;
    Side side_ = Side::First;
    std::string problem_;
};

}  // namespace

NewScreen setupScreen(Navigator& screens, const Board& board, const Players& players,
                      std::function<void(const Reading&)> whenDone) {
    return std::make_unique<SetupScreen>(screens, board, players, std::move(whenDone));
}

}  // namespace connect4::app
