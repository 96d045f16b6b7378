// Two ways to get a position onto the analysis board: disc by disc, and by pasting it.

#include <fmt/format.h>

#include <utility>

#include "reading/position.hpp"
#include "screen/board_screen.hpp"
#include "screen/list_screen.hpp"
#include "screen/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class SetupScreen final : public BoardScreen {
public:
    SetupScreen(Navigator& screens, const Board& board, const Players& players,
                TakeReading whenDone)
        : BoardScreen(screens),
          board_(board),
          players_(screens.shown(players)),
          whenDone_(std::move(whenDone)) {}

private:
    Scene scene() const override {
        // The discs are marks on an empty board, because no Game could hold just any discs.
        Diagram diagram{Game(board_.size())};
        diagram.addDiscs(board_);
        const std::string text = fmt::format(
            "You are dropping {}'s discs.\n\n{}", players_[side_].symbol,
            notice().empty() ? "Fill each column from the bottom, in any order. Or paste a board."
                             : notice());
        return {
            .step = {text, diagram, "Set up a board"}, .players = players_, .waitingDisc = side_};
    }

    /// The notice is part of the scene's text.
    std::string banner() const override { return ""; }

    Keys keys() override {
        const auto drop = [this](int column) { board_.insert(discOf(side_), column); };
        const auto changeSide = [this] { side_ = opponent(side_); };
        const auto finish = [this](const Reading& reading) {
            whenDone_(reading);
            screens().close();
        };
        Keys all = withAiming(columnKeys("drop", "Drop a disc", drop), "Space");
        all.insert(all.end(),
                   {{"Tab", "colour", "Change to the other side's discs", changeSide},
                    {"Up/Down", "", "", changeSide},
                    {"Backspace", "remove", "Take the top disc out of the chosen column",
                     [this] { removeTopDisc(aimedColumn()); }},
                    {"c", "clear", "Empty the board", [this] { board_ = Board(board_.size()); }},
                    {"Enter", "done", "Analyse this board",
                     [this, finish] { finish(readPosition(board_.toString())); }},
                    {"Paste", "", "Set up moves or a board, in any form",
                     [this, finish](const Input& paste) {
                         readPaste(screens(), board_.size(), paste.text, finish);
                     }},
                    backKey("cancel", "Go back without it")});
        return all;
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

    Board board_;
    Players players_;
    TakeReading whenDone_;
    Side side_ = Side::First;
};

/// Asks which of a text's readings is meant.
class ReadingsMenu final : public ListScreen {
public:
    ReadingsMenu(Navigator& screens, AmbiguousPosition ambiguity, TakeReading take)
        : ListScreen(screens, "Which is meant?", "cancel"),
          ambiguity_(std::move(ambiguity)),
          take_(std::move(take)) {}

private:
    std::string banner() const override { return asSentence(ambiguity_.cause); }
    Game picture() const override { return ambiguity_.choices.at(chosenRow()).reading.game; }

    std::vector<Row> rows() override {
        std::vector<Row> all;
        all.reserve(ambiguity_.choices.size());
        for (const AmbiguousPosition::Choice& choice : ambiguity_.choices) {
            all.push_back({choice.meaning, "", [this, &choice] {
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
        screens.open(std::make_unique<ReadingsMenu>(screens, ambiguity, take));
    }
}

void openSetup(Navigator& screens, const Board& board, const Players& players,
               TakeReading whenDone) {
    screens.open(std::make_unique<SetupScreen>(screens, board, players, std::move(whenDone)));
}

}  // namespace connect4::app
