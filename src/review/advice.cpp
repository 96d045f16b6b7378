#include "review/advice.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "engine/lead.hpp"
#include "proof/effect.hpp"
#include "review/review.hpp"

namespace connect4 {
namespace {

/// The longest win that is worth showing disc by disc.
constexpr int longestShown = 5;

bool has(const auto& range, const auto& value) {
    return std::ranges::count(range, value) > 0;
}

/// Each finder gives the advice to play one better column, if its reason tells the two apart.
class Adviser {
public:
    Adviser(const ReviewedMove& move, const std::optional<Ending>& ending, Solver& solver,
            const SearchLimits& limits)
        : move_(move), ending_(ending) {
        if (move.verdict().isLossWithin(longestShown)) {
            loss_ = prove(solver, played_, other_, limits, Pace::Fastest);
        }
        if (move.analysis.position.isWinWithin(longestShown)) {
            win_ = prove(solver, before_, mover_, limits, Pace::Fastest);
        }
    }

    /// The most visible, and of those the first in this list.
    std::optional<Advice> best() const {
        std::optional<Advice> chosen;
        for (const auto finder :
             {&Adviser::missedFour, &Adviser::lossAtOnce, &Adviser::missedWin, &Adviser::allowedWin,
              &Adviser::wastedThreat, &Adviser::allowedThreat, &Adviser::missedThreat,
              &Adviser::leftFour, &Adviser::leftCentre, &Adviser::tooDeep}) {
            std::optional<Advice> advice;
            for (const int column : betterColumns()) {
                if (const std::optional<Advice> found = (this->*finder)(column)) {
                    advice = advice ? advice : found;
                    advice->better.push_back(column);
                }
            }
            chosen =
                advice && (!chosen || advice->visibility > chosen->visibility) ? advice : chosen;
        }
        return chosen;
    }

private:
    using Found = std::optional<Advice>;

    /// Those that win back most of what the move gave up, the best first.
    std::vector<int> betterColumns() const {
        std::vector<int> columns = columnsFromCentre(before_);
        std::erase_if(columns, [&](int column) { return !move_.isImprovedBy(column); });
        std::ranges::stable_sort(columns, std::greater(),
                                 [&](int column) { return verdictOf(column).range.lowest; });
        return columns;
    }

    const Verdict& verdictOf(int column) const { return *move_.analysis.column(column); }
    Cell cellOf(int column) const { return landingCell(board_, column); }

    static double visibilityOf(const Proof& proof, int moves) {
        constexpr std::array byLength{1.0, 1.0, 0.8, 0.65, 0.5};
        // A line with a choice in it is harder to see than one of forced moves.
        return byLength.at(static_cast<std::size_t>(moves - 1)) * (proof.lead.empty() ? 1 : 0.6);
    }

    Found missedFour(int better) const {
        const std::optional<Four> four = fourCompletedAt(board_, cellOf(better), mover_);
        return four ? Found({{}, reason::MissedFour{*four}, Topic::FourInARow, 1}) : std::nullopt;
    }

    Found lossAtOnce(int better) const {
        if (!move_.verdict().isLossWithin(1) || verdictOf(better).isLossWithin(1) ||
            missedFour(better)) {
            return std::nullopt;
        }
        if (const std::optional<Four> four = fourCompletedAt(board_, cellOf(better), other_)) {
            return Found({{}, reason::NoBlock{*four}, Topic::Block, 1});
        }
        const Four four = fourCompletedAt(board_, above(cellOf(move_.column)), other_).value();
        return Found({{}, reason::UnderThreat{four}, Topic::Under, 1});
    }

    Found missedWin(int better) const {
        const int moves = move_.analysis.position.moves;
        if (!win_ || moves < 2 || win_->firstMove() != better ||
            move_.verdict().isWinWithin(moves)) {
            return std::nullopt;
        }
        return Found({{},
                      reason::MissedWin{*win_},
                      topicOf(endingOf(win_->playedOut()).kind),
                      visibilityOf(*win_, moves)});
    }

    Found allowedWin(int better) const {
        const int moves = move_.verdict().moves;
        if (!loss_ || moves < 2 || verdictOf(better).isLossWithin(moves + 1)) {
            return std::nullopt;
        }
        const Ending ending = endingOf(loss_->playedOut());
        const std::vector<Cell> pair = moves == 2 ? openPairIn(ending) : std::vector<Cell>();
        return Found({{},
                      pair.empty() ? AdviceReason(reason::AllowedWin{*loss_})
                                   : reason::OpenPair{pair, *loss_},
                      topicOf(ending.kind),
                      visibilityOf(*loss_, moves)});
    }

    /// The two discs that were there already, if the ending is three in a row with both ends open,
    /// and all three other cells could be played before the move.
    std::vector<Cell> openPairIn(const Ending& ending) const {
        const Cell left = ending.threats.front();
        if (ending.kind != Ending::Kind::TwoThreats ||
            ending.threats.back() != Cell{left.column + 4, left.row}) {
            return {};
        }
        std::vector<Cell> discs;
        for (Cell cell = left; cell.column <= left.column + 4; ++cell.column) {
            if (board_.at(cell) == discOf(other_)) {
                discs.push_back(cell);
            } else if (cell != cellOf(cell.column)) {
                return {};
            }
        }
        return discs.size() == 2 && ending.faced.lastMove()->row == left.row ? discs
                                                                             : std::vector<Cell>();
    }

    Found wastedThreat(int better) const {
        const std::optional<Cell> threat = threatGivenUpBy(before_, move_.column);
        return threat && !threatGivenUpBy(before_, better) && verdictOf(better).range.lowest >= 0
                   ? Found({{}, reason::WastedThreat{*threat}, Topic::NoSafeMove, 0.7})
                   : std::nullopt;
    }

    /// A column of the side to move in `game` that makes a lasting threat at `cell`.
    static std::optional<int> columnThatThreatens(const Game& game, Cell cell) {
        for (const int column : game.isOver() ? std::vector<int>() : columnsFromCentre(game)) {
            if (has(lastingThreatsMadeBy(game, column), cell)) {
                return column;
            }
        }
        return std::nullopt;
    }

    Found allowedThreat(int better) const {
        if (!ending_ || move_.verdict().kind != Verdict::Kind::Loss ||
            !isOwnRow(before_.size(), ending_->cell, other_) ||
            ending_->kind != Ending::Kind::NoSafeMove || ending_->made != move_.number() + 1 ||
            columnThatThreatens(before_.after(better), ending_->cell)) {
            return std::nullopt;
        }
        const std::optional<int> column = columnThatThreatens(played_, ending_->cell);
        return column
                   ? Found({{}, reason::AllowedThreat{*column, ending_->cell}, Topic::OddEven, 0.7})
                   : std::nullopt;
    }

    Found missedThreat(int better) const {
        const Verdict& verdict = verdictOf(better);
        for (const Cell cell : lastingThreatsMadeBy(before_, better)) {
            const bool undercuts = isThreat(board_, above(cell), other_);
            const bool solverAgrees = verdict.range.lowest >= (undercuts ? 0 : 1) &&
                                      move_.remark == ReviewedMove::Remark::Error;
            if (solverAgrees && (undercuts || isOwnRow(before_.size(), cell, mover_)) &&
                !isThreat(played_.board(), cell, mover_)) {
                return Found({{},
                              reason::MissedThreat{cell, undercuts},
                              undercuts ? Topic::Undercut : Topic::OddEven,
                              0.45});
            }
        }
        return std::nullopt;
    }

    Found leftFour(int better) const {
        if (!ending_ || discsIn(board_, ending_->four, other_) < 2 ||
            has(ending_->four, cellOf(move_.column))) {
            return std::nullopt;
        }
        const Four& four = ending_->four;
        const Cell opened = above(cellOf(move_.column));
        const bool takes = has(four, cellOf(better));
        if (!takes && (!has(four, opened) || has(four, above(cellOf(better))))) {
            return std::nullopt;
        }
        return Found({{},
                      reason::LeftFour{four, takes ? cellOf(better) : opened, !takes},
                      topicOf(ending_->kind),
                      0.4});
    }

    Found leftCentre(int better) const {
        constexpr int openingMoves = 8;
        const reason::LeftCentre fours{foursAtStake(before_, better),
                                       foursAtStake(before_, move_.column)};
        const bool isCentre = std::abs(2 * better - before_.size().columns() - 1) <= 1;
        return move_.number() <= openingMoves && isCentre &&
                       fours.foursThere >= fours.foursPlayed + 3
                   ? Found({{}, fours, Topic::Centre, 0.06})
                   : std::nullopt;
    }

    Found tooDeep(int /*better*/) const {
        return Found(
            {{}, reason::TooDeep{}, ending_ ? topicOf(ending_->kind) : Topic::OddEven, 0.05});
    }

    const ReviewedMove& move_;
    const std::optional<Ending>& ending_;
    const Game& before_ = move_.before;
    const Board& board_ = before_.board();
    Game played_ = before_.after(move_.column);
    Side mover_ = before_.turn();
    Side other_ = opponent(mover_);
    /// The fastest, if it is near: the other side's after the move, and the mover's before it.
    std::optional<Proof> loss_;
    std::optional<Proof> win_;
};

}  // namespace

std::optional<Advice> adviceOn(const ReviewedMove& move, const std::optional<Ending>& ending,
                               Solver& solver, const SearchLimits& limits) {
    return move.chanceGivenUp() > 0 ? Adviser(move, ending, solver, limits).best() : std::nullopt;
}

}  // namespace connect4
