#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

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
    "The last move is marked >B< and a winning line *B*.\n"
    "\n"
    "A game that you leave unfinished is kept under Resume.\n"
    "A saved game can be replayed, reviewed and played on.\n";

class MenuScreen final : public Screen {
public:
    MenuScreen(Stage& stage, std::uint64_t puzzleSeed) : stage_(stage), puzzleSeed_(puzzleSeed) {}

    std::vector<KeyHelp> keys() const override {
        return {{"Up/Down", "move", "Choose a line; a click does too"},
                {"Enter", "open", "Open the chosen line"},
                {"Left/Right", "change", "Change a setting; type to change a name"},
                {isOnName() ? "Esc" : "q", isOnName() ? "done" : "quit", "Leave a name, or quit"}};
    }

    void draw(Canvas& canvas) override {
        constexpr int menuWidth = 34;
        BoardLayout picture = BoardLayout::fit(
            {}, {0, 0, canvas.width() - menuWidth - 3, std::min(canvas.height() - 1, 32)});
        const int height = rowCount + 5;
        picture.area.x = std::max((canvas.width() - picture.area.width - menuWidth - 2) / 2, 0);
        picture.area.y = (canvas.height() - picture.area.height) / 2;
        area_ = {picture.area.x + picture.area.width + 2, (canvas.height() - height) / 2 + 2,
                 menuWidth, height};
        drawBoardPicture(canvas, picture, Game::fromMoves("44533556424"), {});
        canvas.write(area_.x + 1, area_.y - 2, "C O N N E C T   F O U R", boldInk);
        for (int row = 0; row < rowCount; ++row) {
            drawRow(canvas, row);
        }
        canvas.writeWrapped({area_.x + 1, yOf(rowCount), menuWidth, 2}, problem_, boldInk);
    }

    void handle(const Input& input) override {
        problem_.clear();
        if (input.key == Input::Key::Click) {
            click(input);
        } else if (std::string* const name = nameAt(selected_);
                   name != nullptr && input.edit(*name)) {
            return;
        } else if (input.isBack() && isOnName()) {
            selected_ = TwoPlayers;
        } else if (input.isBack()) {
            stage_.close();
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
        Puzzles,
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

    bool isOnName() const { return selected_ == FirstName || selected_ == SecondName; }
    int yOf(int row) const { return area_.y + row + (row >= FirstName ? 1 : 0); }

    std::string* nameAt(int row) {
        return row == FirstName || row == SecondName
                   ? &names_.at(static_cast<std::size_t>(row - FirstName))
                   : nullptr;
    }

    std::string valueOf(int row) const {
        switch (row) {
        case Level:
            return fmt::format("{} {}", level_, levelName(level_));
        case Starter:
            return computerStarts_ ? "first" : "second";
        case Columns:
            return std::to_string(size_.columns());
        case Rows:
            return std::to_string(size_.rows());
        default:
            return stage_.services().animate ? "on" : "off";
        }
    }

    void drawRow(Canvas& canvas, int row) {
        constexpr std::array labels{
            "Two players", "Play the computer", "Puzzle",         "Saved games",
            "Resume",      "Statistics",        "Help",           "Your name",
            "Other name",  "Computer level",    "Computer plays", "Columns",
            "Rows",        "Animation"};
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
            const std::string_view rest = name->empty() ? "(none)" : "";
            canvas.write(canvas.write(x, yOf(row), shown), yOf(row), selected ? "_" : rest,
                         selected ? boldInk : mutedInk);
        } else if (row > SecondName) {
            canvas.write(x, yOf(row),
                         selected ? fmt::format("< {} >", valueOf(row)) : valueOf(row));
        }
    }

    void click(const Input& input) {
        for (int row = 0; row < rowCount; ++row) {
            if (Area{area_.x, yOf(row), area_.width, 1}.contains(input.x, input.y)) {
                selected_ = row;
                if (nameAt(row) == nullptr) {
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
        if (selected_ == Level) {
            level_ = cycled(level_, 1, perfectLevel);
        } else if (selected_ == Columns) {
            size_ = Size(cycled(size_.columns(), Size::minSide, Size::maxSide), size_.rows());
        } else if (selected_ == Rows) {
            size_ = Size(size_.columns(), cycled(size_.rows(), Size::minSide, Size::maxSide));
        } else if (step != 0 && selected_ >= Starter) {
            bool& flag = selected_ == Starter ? computerStarts_ : stage_.services().animate;
            flag = !flag;
        }
    }

    void activate() {
        switch (selected_) {
        case TwoPlayers:
        case Computer:
            startGame(selected_ == Computer);
            return;
        case Puzzles:
            // Far enough on that the next visit repeats none of this one's.
            stage_.open(puzzleScreen(stage_, puzzleSeed_ += 1000));
            return;
        case Saved:
            stage_.open(savedGamesScreen(stage_));
            return;
        case Resume:
            stage_.open(resumeScreen(stage_));
            return;
        case Stats:
            stage_.open(statisticsScreen(stage_));
            return;
        case Help:
            stage_.open(textScreen(stage_, "How to play", rules));
            return;
        case FirstName:
        case SecondName:
            ++selected_;
            return;
        default:
            change(1);
        }
    }

    void startGame(bool againstComputer) {
        const auto given = [](const std::string& typed) {
            return trim(typed).empty() ? "" : parseName(typed);
        };
        Players players;
        try {
            const Side own = againstComputer && computerStarts_ ? Side::Second : Side::First;
            players[own].name = given(names_[0]);
            if (againstComputer) {
                players.seatComputer(opponent(own), level_);
            } else {
                players.second.name = given(names_[1]);
            }
            players.requireDifferentNames();
        } catch (const std::invalid_argument& error) {
            problem_ = asSentence(error.what());
            return;
        }
        openGame(stage_, [&] { return Match(Game(size_), players); });
    }

    Stage& stage_;
    std::uint64_t puzzleSeed_;
    Area area_;
    int selected_ = TwoPlayers;
    std::array<std::string, 2> names_;
    int level_ = defaultLevel;
    bool computerStarts_ = false;
    Size size_;
    std::string problem_;
};

}  // namespace

std::unique_ptr<Screen> menuScreen(Stage& stage, std::uint64_t puzzleSeed) {
    return std::make_unique<MenuScreen>(stage, puzzleSeed);
}

}  // namespace connect4::app
