#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "reading/position.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SetupScreen final : public Screen {
public:
    SetupScreen(Navigator& screens, const Board& board, Players players, TakeReading whenDone)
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
            finish(readPosition(board_.toString()));
        } else if (action.act == Act::Paste) {
            readPaste(screens_, board_.size(), action.text,
                      [this](const Reading& reading) { finish(reading); });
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
    TakeReading whenDone_;
    Side side_ = Side::First;
    std::string problem_;
};

/// Asks which of a text's readings is meant.
class ReadingsScreen final : public ListScreen {
public:
    ReadingsScreen(Navigator& screens, AmbiguousPosition ambiguity, TakeReading take)
        : ListScreen(screens, "Which is meant?", "cancel"),
          ambiguity_(std::move(ambiguity)),
          take_(std::move(take)) {}

    View view() const override {
        View view = ListScreen::view();
        view.problem = asSentence(ambiguity_.cause);
        view.board =
            BoardView{.diagram = {ambiguity_.choices.at(chosenRow()).reading.game}, .players = {}};
        return view;
    }

private:
    std::vector<Entry> entries() override {
        std::vector<Entry> all;
        all.reserve(ambiguity_.choices.size());
        for (const AmbiguousPosition::Choice& choice : ambiguity_.choices) {
            all.push_back({{choice.meaning}, [this, &choice] {
                               screens().close();
                               take_(choice.reading);
                           }});
        }
        return all;
    }

    AmbiguousPosition ambiguity_;
    TakeReading take_;
};

}  // namespace

void readPaste(Navigator& screens, Size size, std::string_view text, const TakeReading& take) {
    try {
        take(reading::readInPlaceOf(size, text));
    } catch (const AmbiguousPosition& ambiguity) {
        screens.open(std::make_unique<ReadingsScreen>(screens, ambiguity, take));
    }
}

NewScreen setupScreen(Navigator& screens, const Board& board, const Players& players,
                      TakeReading whenDone) {
    return std::make_unique<SetupScreen>(screens, board, players, std::move(whenDone));
}

}  // namespace connect4::app
