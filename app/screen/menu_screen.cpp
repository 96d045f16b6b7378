#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "players/level.hpp"
#include "players/name.hpp"
#include "screen/board_picture.hpp"
#include "screen/screens.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* rules =
    "Take turns to drop a disc. It falls to the lowest free\n"
    "cell. Four in a row wins: across, down or diagonally.\n"
    "\n"
    "Play with the digits, the arrows and Enter, or the mouse.\n"
    "The main keys are always at the bottom; ? lists them all.\n"
    "\n"
    "\"Win in 3\" means with 3 more discs, whatever the answer.\n"
    "A threat is an empty cell that would make four. In a game,\n"
    "t marks them, and x explains who can win and why.\n"
    "\n"
    "A game that you leave unfinished is kept under Resume.\n"
    "A saved game can be replayed, reviewed and played on.\n";

class MenuScreen final : public Screen {
public:
    MenuScreen(ScreenStack& screens, std::uint64_t puzzleSeed, HostOptions hosting)
        : screens_(screens), puzzleSeed_(puzzleSeed), hosting_(std::move(hosting)) {}

    std::vector<KeyHelp> keys() const override {
        if (isOnName()) {
            return {{"Type", "a name", ""},
                    {"Enter", editing_ ? "done" : "edit", ""},
                    {"Up/Down", "move", ""}};
        }
        return {{"Up/Down", "move", "Choose a line; a click does too"},
                {"Enter", "open", "Open the chosen line"},
                {"Left/Right", "change", "Change a setting, or the kind of puzzle"},
                {"q", "quit", "Quit; so does Esc"}};
    }

    bool hasKeysToExplain() const override { return !isOnName(); }

    void draw(Canvas& canvas) override {
        constexpr int menuWidth = 34;
        BoardLayout picture = BoardLayout::fit(
            {}, {0, 0, canvas.width() - menuWidth - 3, std::min(canvas.height() - 1, 32)});
        const int height = rowCount + 5;
        picture.area.x = std::max((canvas.width() - picture.area.width - menuWidth - 2) / 2, 0);
        picture.area.y = (canvas.height() - picture.area.height) / 2;
        area_ = {picture.area.x + picture.area.width + 2, (canvas.height() - height) / 2 + 2,
                 menuWidth, height};
        drawBoardPicture(canvas, picture, {Game::fromMoves("44533556424")}, {});
        const bool hasRoomBelow = yOf(rowCount) + 2 < canvas.height();
        if (problem_.empty() || hasRoomBelow) {
            canvas.write(area_.x + 1, area_.y - 2, "C O N N E C T   F O U R", boldInk);
        }
        for (int row = 0; row < rowCount; ++row) {
            drawRow(canvas, row);
        }
        canvas.writeWrapped({area_.x + 1, hasRoomBelow ? yOf(rowCount) : area_.y - 2, menuWidth, 2},
                            problem_, boldInk);
    }

    void handle(const Input& input) override {
        problem_.clear();
        const bool wasEditing = std::exchange(editing_, false);
        if (input.key == Input::Key::Click) {
            click(input);
        } else if (std::string* const name = nameAt(selected_);
                   name != nullptr && input.edit(*name)) {
            editing_ = true;
        } else if (input.key == Input::Key::Paste) {
            paste(input);
        } else if (input.isConfirm() && isOnName()) {
            editing_ = !wasEditing;
        } else if (input.isBack() && isOnName()) {
            selected_ = TwoPlayers;
        } else if (input.isBack()) {
            screens_.close();
        } else if (input.isConfirm()) {
            activate();
        } else {
            change(input.across());
            selected_ =
                (selected_ + input.down() + (input.key == Input::Key::Tab ? 1 : 0) + rowCount) %
                rowCount;
        }
    }

private:
    enum Row {
        TwoPlayers,
        Computer,
        Friend,
        Puzzles,
        AnalysisBoard,
        Saved,
        Resume,
        Stats,
        Help,
        FirstName,
        SecondName,
        Level,
        Starter,
        Columns,
        Rows,
        Animation
    };
    static constexpr int rowCount = Animation + 1;
    enum PuzzleKind { NewPuzzles, DailyPuzzle, OwnPuzzles };

    bool isOnName() const { return selected_ == FirstName || selected_ == SecondName; }
    int yOf(int row) const { return area_.y + row + (row >= FirstName ? 1 : 0); }

    std::string* nameAt(int row) {
        return row == FirstName || row == SecondName
                   ? &names_.at(static_cast<std::size_t>(row - FirstName))
                   : nullptr;
    }

    std::string valueOf(int row) const {
        switch (row) {
        case Friend:
            return joins_ ? "join" : "host";
        case Puzzles:
            return std::array{"new", "daily", "mine"}.at(static_cast<std::size_t>(puzzleKind_));
        case Level:
            return fmt::format("{} {}", level_, levelName(level_, size_));
        case Starter:
            return computerStarts_ ? "first" : "second";
        case Columns:
            return std::to_string(size_.columns());
        case Rows:
            return std::to_string(size_.rows());
        default:
            return screens_.animates() ? "on" : "off";
        }
    }

    void drawRow(Canvas& canvas, int row) {
        constexpr std::array labels{
            "Two players",    "Play the computer", "Play a friend", "Puzzle",
            "Analysis board", "Saved games",       "Resume",        "Statistics",
            "Help",           "Your name",         "Other name",    "Computer level",
            "Computer plays", "Columns",           "Rows",          "Animation"};
        constexpr int labelWidth = 17;
        const bool selected = row == selected_;
        const Ink label = row < FirstName ? Ink() : mutedInk;
        const int x = canvas.write(area_.x, yOf(row),
                                   fmt::format(" {:{}} ", labels.at(static_cast<std::size_t>(row)),
                                               row < FirstName ? labelWidth : labelWidth - 3),
                                   selected ? selectedInk : label) +
                      1;
        if (const std::string* const name = nameAt(row)) {
            // The end of a long name stays in view while it is typed.
            std::string_view shown = *name;
            while (displayWidth(shown) >= area_.width - labelWidth) {
                shown.remove_prefix(splitCharacters(shown).front().size());
            }
            const bool typing = selected && editing_;
            const std::string_view rest = name->empty() ? "(none)" : "";
            canvas.write(canvas.write(x, yOf(row), shown), yOf(row), typing ? "_" : rest,
                         typing ? boldInk : mutedInk);
        } else if ((row == Friend || row == Puzzles) && !selected) {
            canvas.write(x, yOf(row), row == Friend ? "host/join" : "new/daily/mine", mutedInk);
        } else if (row == Friend || row == Puzzles || row > SecondName) {
            canvas.write(x, yOf(row),
                         selected ? fmt::format("< {} >", valueOf(row)) : valueOf(row));
        }
    }

    void paste(const Input& input) {
        std::unique_ptr<Screen> board = analysisScreen(screens_, Game(size_), 0, {});
        board->handle(input);
        screens_.open(std::move(board));
    }

    void click(const Input& input) {
        for (int row = 0; row < rowCount; ++row) {
            if (Area{area_.x, yOf(row), area_.width, 1}.contains(input.x, input.y)) {
                selected_ = row;
                editing_ = isOnName();
                if (!editing_) {
                    activate();
                }
                return;
            }
        }
    }

    void change(int step) {
        const auto cycled = [step](int value, int lowest, int highest) {
            const int count = highest - lowest + 1;
            return (value - lowest + step + count) % count + lowest;
        };
        if (selected_ == Puzzles) {
            puzzleKind_ = cycled(puzzleKind_, NewPuzzles, OwnPuzzles);
        } else if (selected_ == Level) {
            level_ = cycled(level_, 1, perfectLevel);
        } else if (selected_ == Columns) {
            size_ = Size(cycled(size_.columns(), Size::minSide, Size::maxSide), size_.rows());
        } else if (selected_ == Rows) {
            size_ = Size(size_.columns(), cycled(size_.rows(), Size::minSide, Size::maxSide));
        } else if (step != 0 && selected_ == Friend) {
            joins_ = !joins_;
        } else if (step != 0 && selected_ == Starter) {
            computerStarts_ = !computerStarts_;
        } else if (step != 0 && selected_ == Animation) {
            screens_.toggleAnimation();
        }
    }

    void activate() {
        switch (selected_) {
        case TwoPlayers:
        case Computer:
        case Friend:
            startGame();
            return;
        case Puzzles:
            startPuzzles();
            return;
        case AnalysisBoard:
            screens_.open(analysisScreen(screens_, Game(size_), 0, {}));
            return;
        case Saved:
            screens_.open(savedGamesScreen(screens_));
            return;
        case Resume:
            screens_.open(resumeScreen(screens_));
            return;
        case Stats:
            screens_.open(statisticsScreen(screens_));
            return;
        case Help:
            screens_.open(textScreen(screens_, "How to play", rules));
            return;
        default:
            change(1);
        }
    }

    void startPuzzles() {
        const GameStore& store = screens_.referee().store();
        if (puzzleKind_ == NewPuzzles) {
            // Far enough on that the next visit repeats none of this one's.
            screens_.open(puzzleScreen(screens_, PuzzleSeries::fromSeed(puzzleSeed_ += 1000, 2)));
        } else if (puzzleKind_ == DailyPuzzle) {
            screens_.open(puzzleScreen(screens_, PuzzleSeries::daily(store.today(), std::nullopt)));
        } else if (trim(names_[0]).empty()) {
            problem_ = "Type your name, to find the wins that you missed in saved games.";
            selected_ = FirstName;
            editing_ = true;
        } else {
            try {
                screens_.open(puzzleScreen(
                    screens_,
                    PuzzleSeries::missedBy(parseName(names_[0]), store.archive(), std::nullopt)));
            } catch (const std::exception& error) {
                screens_.open(textScreen(screens_, "Puzzle",
                                         wrapped(asSentence(error.what()), textScreenWidth)));
            }
        }
    }

    void startGame() {
        const bool againstComputer = selected_ == Computer;
        const auto given = [](const std::string& typed) {
            return trim(typed).empty() ? "" : parseName(typed);
        };
        Players players;
        try {
            const Side own = againstComputer && computerStarts_ ? Side::Second : Side::First;
            players[own].name = given(names_[0]);
            if (againstComputer) {
                players.seatComputer(opponent(own), level_);
            } else if (selected_ == Friend) {
                players.second.seat = Seat::Remote;
            } else {
                players.second.name = given(names_[1]);
            }
            players.requireDifferentNames();
        } catch (const std::invalid_argument& error) {
            problem_ = asSentence(error.what());
            return;
        }
        const Match match(Game(size_), players);
        if (selected_ != Friend) {
            openGame(screens_, play::Start{match});
        } else if (joins_) {
            screens_.open(joiningScreen(screens_, players.first.name));
        } else {
            openLobby(screens_,
                      [&](play::Referee& referee) { return hostGame(referee, match, hosting_); });
        }
    }

    ScreenStack& screens_;
    std::uint64_t puzzleSeed_;
    HostOptions hosting_;
    bool joins_ = false;
    Area area_;
    int selected_ = TwoPlayers;
    std::array<std::string, 2> names_;
    bool editing_ = false;
    int puzzleKind_ = NewPuzzles;
    int level_ = defaultLevel;
    bool computerStarts_ = false;
    Size size_;
    std::string problem_;
};

}  // namespace

std::unique_ptr<Screen> menuScreen(ScreenStack& screens, std::uint64_t puzzleSeed,
                                   const HostOptions& hosting) {
    return std::make_unique<MenuScreen>(screens, puzzleSeed, hosting);
}

}  // namespace connect4::app
