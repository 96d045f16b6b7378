#pragma once

// Reads a step as a person would, and checks each count, column and line on a plain grid.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "api/json.hpp"
#include "support/naive_checks.hpp"
#include "text/unicode.hpp"

namespace connect4::test {

class StepCheck {
public:
    explicit StepCheck(const app::Step& step)
        : step_(step), board_(naiveBoardOf(step.diagram.game)) {
        for (const app::Json& mark : app::marksJson(step.diagram)) {
            Drawn drawn{mark.at("kind"), mark.at("side") == "first" ? 'B' : 'Y'};
            for (const app::Json& cell : mark.at("cells")) {
                drawn.cells.push_back({cell.at(0), cell.at(1)});
            }
            if (drawn.kind == "disc") {
                board_.insert(drawn.disc, drawn.cells.at(0).column);
            }
            marks_.push_back(drawn);
        }
    }

    /// It is empty if the step is true. Otherwise it names the first thing that is not.
    std::string fault() const {
        constexpr std::size_t mostWords = 40;
        if (step_.text.empty() || splitWords(step_.textWithRule()).size() > mostWords) {
            return "its length";
        }
        for (const Drawn& mark : marks_) {
            if (!isAsItsKindSays(mark)) {
                return "the mark " + mark.kind;
            }
        }
        for (const auto& [words, isTrue] : claims()) {
            if (!isTrue && text_.find(words) != std::string::npos) {
                return words;
            }
        }
        return "";
    }

private:
    struct Drawn {
        std::string kind;
        char disc = 'B';
        std::vector<Cell> cells = {};
    };
    using Test = std::function<bool(const Drawn&)>;

    char at(Cell cell) const { return board_.at(cell.column, cell.row); }
    std::ptrdiff_t countIn(const Drawn& mark, char content) const {
        return std::ranges::count(mark.cells, content, [&](Cell cell) { return at(cell); });
    }
    Cell emptyCellOf(const Drawn& mark) const {
        return *std::ranges::find(mark.cells, '.', [&](Cell cell) { return at(cell); });
    }
    bool isPlayable(Cell cell) const { return nextCellIn(board_, cell.column) == cell; }
    bool has(const Test& test) const { return std::ranges::any_of(marks_, test); }
    bool has(const char* kind) const { return std::ranges::count(marks_, kind, &Drawn::kind) > 0; }
    static bool isALine(const Drawn& mark) { return mark.cells.size() == 4; }
    static bool isAMove(const Drawn& mark) {
        return mark.kind == "played" || mark.kind == "better" || mark.kind == "latest" ||
               mark.kind == "disc";
    }

    std::ptrdiff_t linesThrough(Cell cell) const {
        return std::ranges::count_if(marks_, [&](const Drawn& mark) {
            return isALine(mark) && std::ranges::count(mark.cells, cell) > 0;
        });
    }

    bool isAsItsKindSays(const Drawn& mark) const {
        if (mark.kind == "crossed-out") {
            return at(mark.cells[0]) == '.' && linesThrough(above(mark.cells[0])) > 0;
        }
        if (!isALine(mark)) {
            return mark.kind != "latest" || at(mark.cells.at(0)) == mark.disc;
        }
        const auto& cells = mark.cells;
        const Cell way{cells[1].column - cells[0].column, cells[1].row - cells[0].row};
        const bool isStraight =
            std::max(std::abs(way.column), std::abs(way.row)) == 1 &&
            cells[2] == Cell{cells[1].column + way.column, cells[1].row + way.row} &&
            cells[3] == Cell{cells[2].column + way.column, cells[2].row + way.row};
        return isStraight && (mark.kind != "four" || countIn(mark, mark.disc) == 4) &&
               (mark.kind != "threat" ||
                (countIn(mark, mark.disc) == 3 && countIn(mark, '.') == 1));
    }

    /// The drawn threats can be played in just so many columns, and their side has no others.
    bool canMakeFourIn(std::ptrdiff_t places) const {
        return has([&](const Drawn& one) {
            const auto isReady = [&](const Drawn& mark) {
                return mark.kind == "threat" && mark.disc == one.disc &&
                       isPlayable(emptyCellOf(mark));
            };
            return std::ranges::count_if(marks_, isReady) == places &&
                   std::ranges::count_if(freeColumns(board_), [&](int column) {
                       return completesFour(board_, nextCellIn(board_, column), one.disc);
                   }) == places;
        });
    }

    /// A threat is drawn, and the side that faces it cannot make a four of its own first.
    bool isOnTheDefensive() const {
        return has([&](const Drawn& mark) {
            const char defender = mark.disc == 'B' ? 'Y' : 'B';
            return mark.kind == "threat" &&
                   std::ranges::none_of(freeColumns(board_), [&](int column) {
                       return completesFour(board_, nextCellIn(board_, column), defender);
                   });
        });
    }

    bool hasLineWith(int discs) const {
        return has(
            [&](const Drawn& mark) { return isALine(mark) && countIn(mark, mark.disc) == discs; });
    }

    bool hasAMoveIn(std::ptrdiff_t lines) const {
        return has([&](const Drawn& mark) {
            return isAMove(mark) && linesThrough(mark.cells[0]) >= lines;
        });
    }

    bool hasAMoveUnderALine() const {
        return has([&](const Drawn& mark) {
            return isAMove(mark) && linesThrough(above(mark.cells[0])) > 0;
        });
    }

    bool hasNoSafeColumn() const {
        return has([&](const Drawn& mark) {
            return mark.kind == "threat" &&
                   safeColumns(board_, mark.disc == 'B' ? 'Y' : 'B', mark.disc).empty();
        });
    }

    /// Words that the coach may use, each with whether it would be true here.
    std::vector<std::pair<std::string, bool>> claims() const {
        const bool hasOpenLine = has([&](const Drawn& mark) {
            return isALine(mark) && countIn(mark, mark.disc) + countIn(mark, '.') == 4;
        });
        std::vector<std::pair<std::string, bool>> all{
            {"four in two places", canMakeFourIn(2)},
            {"four in three places", canMakeFourIn(3)},
            {"must block column", canMakeFourIn(1) && isOnTheDefensive()},
            {"can block only one", isOnTheDefensive()},
            {"the lower", isOnTheDefensive()},
            {"and can make four", has("threat")},
            {"two discs", hasLineWith(2)},
            {"three in ", hasLineWith(3)},
            {"gets a third disc", has("threat")},
            {"chance of a third disc", hasLineWith(2) && hasOpenLine},
            {"makes four in a row", has("four")},
            {"this line", has(isALine)},
            {"that line", has(isALine)},
            {"line open", hasOpenLine},
            {" lines", std::ranges::count_if(marks_, isALine) > 1 ||
                           text_.find("lines of four") != std::string::npos},
            {"lines cross", hasAMoveIn(2)},
            {"never finish", hasAMoveIn(1) && !hasOpenLine},
            {"blocks the line", hasAMoveIn(1) && hasLineWith(3)},
            {"breaks a line", hasAMoveIn(1) && !hasOpenLine},
            {"only one is left", hasAMoveIn(1) && hasOpenLine},
            {"reach the cell above, which", hasAMoveUnderALine() && has("threat")},
            {"play on top of it", hasAMoveUnderALine()},
            {"crossed-out", has("crossed-out")},
            {"no safe column", hasNoSafeColumn()}};
        for (int column = 1; column <= Size::maxSide; ++column) {
            addClaimsAbout(column, all);
        }
        return all;
    }

    void addClaimsAbout(int column, std::vector<std::pair<std::string, bool>>& all) const {
        const bool isMarked =
            has([&](const Drawn& mark) { return isAMove(mark) && mark.cells[0].column == column; });
        const auto isThreatened = [&](int rowsUp) {
            return has([&](const Drawn& mark) {
                return mark.kind == "threat" &&
                       emptyCellOf(mark) == Cell{column, nextCellIn(board_, column).row + rowsUp};
            });
        };
        for (const char* const words :
             {"played column {}", "play column {}", "plays column {}", "tries column {}",
              "column {} blocks", "column {} takes", "column {} puts", "column {} leaves",
              "column {} breaks", "column {} makes", "column {} gets", "column {} gives",
              "column {} keeps", "column {} lets"}) {
            all.emplace_back(fmt::format(fmt::runtime(words), column), isMarked);
        }
        all.emplace_back(fmt::format("must block column {}", column), isThreatened(0));
        all.emplace_back(fmt::format("two cells of column {}", column),
                         isThreatened(0) && isThreatened(1));
    }

    const app::Step& step_;
    std::string text_ = lowerAscii(step_.text);
    NaiveBoard board_;
    std::vector<Drawn> marks_;
};

inline void expectStepIsTrue(const app::Step& step) {
    EXPECT_EQ(StepCheck(step).fault(), "")
        << step.diagram.game.size().toString() << ' ' << step.diagram.game.moveString() << ": "
        << step.textWithRule();
}

}  // namespace connect4::test
