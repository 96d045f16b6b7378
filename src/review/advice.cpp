#include "review/advice.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "proof/effect.hpp"
#include "review/remedy.hpp"
#include "review/review.hpp"

namespace connect4 {
namespace {

/// The most positions of an attack that a review shows.
constexpr int longestAttack = 3;

Topic topicOfTrap(const Game& trap) {
    const std::vector<Cell> threats = immediateThreats(trap);
    return threats[0].column == threats[1].column ? Topic::StackedThreats : Topic::TwoThreats;
}

double visibilityOf(const Attack& attack) {
    constexpr std::array byLength{0.9, 0.7, 0.5, 0.3};
    return byLength.at(std::min(attack.size(), byLength.size()) - 1);
}

/// Has a finder for each kind of advice. A finder is given one better column, and returns advice if
/// its reason holds for the move that was played and not for that column.
class Adviser {
public:
    Adviser(const ReviewedMove& move, const Game& whole) : move_(move), whole_(whole) {
        if (whole.winner() == other_) {
            ending_ = endingOf(whole);
            allowed_ = attackIn(whole, move.number());
        }
        isAllowedAttackReal_ = !allowed_.empty();
        if (!isAllowedAttackReal_) {
            allowed_ = attackFrom(played_, longestAttack);
        }
        if (move.analysis.position.isWinWithin(longestAttack + 1)) {
            missed_ = attackFrom(before_, move.analysis.position.moves);
        }
    }

    /// The advice that is worth most. Its further columns gain at least two thirds of the first's
    /// gain.
    Advice best() const {
        Advice chosen;
        for (const auto finder :
             {&Adviser::missedFour, &Adviser::lossAtOnce, &Adviser::missedWin, &Adviser::allowedWin,
              &Adviser::leftFour, &Adviser::allowedThreat, &Adviser::wastedThreat,
              &Adviser::missedThreat, &Adviser::leftCentre, &Adviser::tooDeep}) {
            std::vector<Advice> found;
            for (const int column : columnsFromCentre(before_)) {
                if (Found advice = move_.gainOf(column) > 0 ? (this->*finder)(column) : Found()) {
                    advice->better = {column};
                    advice->worth = worthOf(*advice);
                    found.push_back(*advice);
                }
            }
            std::ranges::stable_sort(found, std::greater(), &Advice::worth);
            if (!found.empty() && found.front().worth > chosen.worth) {
                chosen = found.front();
                for (const Advice& other : std::span(found).subspan(1)) {
                    if (3 * move_.gainOf(other.better[0]) >= 2 * move_.gainOf(chosen.better[0])) {
                        chosen.better.push_back(other.better[0]);
                    }
                }
            }
        }
        return chosen;
    }

private:
    using Found = std::optional<Advice>;
    using enum Advice::Kind;

    const Verdict& verdictOf(int column) const { return *move_.analysis.column(column); }
    Cell cellOf(int column) const { return landingCell(board_, column); }

    /// A plain oversight is worth learning from even in a game that was lost anyway. A column that
    /// still loses is worth less where another would not.
    double worthOf(const Advice& advice) const {
        constexpr double leastGain = 0.05;
        const bool stillLoses = verdictOf(advice.better[0]).kind == Verdict::Kind::Loss &&
                                move_.analysis.position.kind != Verdict::Kind::Loss;
        return (move_.gainOf(advice.better[0]) + leastGain) * advice.visibility *
               (advice.showsTheLoss ? 2 : 1) * (stillLoses ? 0.6 : 1);
    }

    Found missedFour(int better) const {
        const std::optional<Four> four = fourCompletedAt(board_, cellOf(better), mover_);
        // The visibility of 2 makes this outrank whatever else was wrong with the move.
        return four ? Found({MissedFour, {*four}, {before_.after(better)}, Topic::FourInARow, 2})
                    : std::nullopt;
    }

    Found lossAtOnce(int better) const {
        if (!move_.verdict().isLossWithin(1) || missedFour(better)) {
            return std::nullopt;
        }
        // A move may both fail to block and lie under a threat. If the game was really lost on top
        // of it, that is the reason given.
        const bool lostOnTop = whole_.winner() && whole_.moveCount() == move_.number() + 1 &&
                               whole_.moves().back() == move_.column;
        const bool blocks = isThreat(board_, cellOf(better), other_);
        const bool isUnder = lostOnTop || !blocks;
        const Game lost = played_.after(isUnder ? move_.column : better);
        std::vector<Four> lines{*fourCompletedAt(board_, *lost.lastMove(), other_)};
        if (isUnder && blocks) {
            lines.push_back(*fourCompletedAt(board_, cellOf(better), other_));
        }
        return Found({isUnder ? UnderThreat : NoBlock,
                      lines,
                      {lost},
                      blocks ? Topic::Block : Topic::Under,
                      1,
                      lost == whole_});
    }

    Found missedWin(int better) const {
        if (missed_.empty() || missed_.front().isOver() ||
            missed_.front().moves().back() != better) {
            return std::nullopt;
        }
        return Found({MissedWin, linesOf(missed_), missed_, topicOfTrap(missed_.back()),
                      visibilityOf(missed_)});
    }

    Found allowedWin(int better) const {
        if (allowed_.empty() || move_.verdict().isLossWithin(1) ||
            verdictOf(better).isLossWithin(static_cast<int>(allowed_.size()) + 2)) {
            return std::nullopt;
        }
        const Attack shown = std::ssize(allowed_) > longestAttack
                                 ? Attack{allowed_.front(), allowed_.back()}
                                 : allowed_;
        const std::vector<Four> lines = linesOf(shown);
        const double plainness = plainnessOf(better, lines);
        return plainness > 0 ? Found({AllowedWin, lines, shown, topicOfTrap(allowed_.back()),
                                      visibilityOf(allowed_) * plainness, isAllowedAttackReal_})
                             : std::nullopt;
    }

    /// How plainly the board shows that `better` deals with the lines, from 0 to 1.
    double plainnessOf(int better, const std::vector<Four>& lines) const {
        const Remedy remedy = remedyOf(before_, move_.column, better, lines);
        if (remedy.kind == Remedy::Kind::KeepsOutOfReach) {
            // Keeping out of the column is a poor reason if another cell of the line is playable,
            // or if the better move makes an equally useful cell playable.
            const bool isInReach = std::ranges::any_of(
                remedy.lines.front(), [&](Cell cell) { return cell == cellOf(cell.column); });
            const std::vector<Four> opened =
                openFoursThrough(board_, above(cellOf(better)), other_);
            const bool opensAnother =
                !opened.empty() && discsIn(board_, opened.front(), other_) >= 2;
            return isInReach || opensAnother ? 0.2 : 0.8;
        }
        if (remedy.kind == Remedy::Kind::MakesThree) {
            // A three of one's own only puts the danger off, as far as the board shows.
            return 0.3;
        }
        return remedy.kind == Remedy::Kind::None ? 0 : 1;
    }

    Found leftFour(int better) const {
        if (!ending_ || ending_->kind == Ending::Kind::Overlooked) {
            return std::nullopt;
        }
        const std::vector<Four> lines =
            ending_->isOversight() ? std::vector<Four>{ending_->four} : ending_->lines();
        Found clearest;
        for (const Four& line : lines) {
            const Found found = leftOpen(line, better);
            clearest =
                found && (!clearest || found->visibility > clearest->visibility) ? found : clearest;
        }
        return clearest;
    }

    /// `line` is a four with which the opponent went on to win. With fewer than two discs it would
    /// look harmless, and nobody could be blamed for leaving it open.
    Found leftOpen(const Four& line, int better) const {
        const Cell reply = *whole_.upTo(move_.number() + 1).lastMove();
        const bool growsAtOnce = contains(line, reply);
        const bool wasHelped = growsAtOnce && reply.column == move_.column;
        if (discsIn(board_, line, other_) != 2 || (!wasHelped && !contains(line, cellOf(better)))) {
            return std::nullopt;
        }
        return Found({LeftFour,
                      {line},
                      {},
                      topicOf(ending_->kind),
                      (growsAtOnce ? 0.4 : 0.3) * plainnessOf(better, {line}),
                      true});
    }

    /// Applies only if the opponent's real reply took the better column, or went on top of the
    /// move.
    Found allowedThreat(int better) const {
        const Game next = whole_.upTo(std::min(move_.number() + 1, whole_.moveCount()));
        const int reply = next.moves().back();
        if (next == played_ || next.isOver() || (reply != better && reply != move_.column)) {
            return std::nullopt;
        }
        const Effect effect = effectOf(played_, reply);
        if (effect.kind != Effect::Kind::Threatens || !immediateThreats(next).empty() ||
            lastingThreatsMadeBy(played_, reply) != effect.threats) {
            return std::nullopt;
        }
        const double visibility = 0.35 * plainnessOf(better, {*effect.four});
        return visibility > 0
                   ? Found({AllowedThreat, {*effect.four}, {next}, Topic::OddEven, visibility})
                   : std::nullopt;
    }

    Found wastedThreat(int better) const {
        const std::optional<Cell> threat = threatGivenUpBy(before_, move_.column);
        if (!threat || threatGivenUpBy(before_, better) || verdictOf(better).range.lowest < 0 ||
            played_.isOver()) {
            return std::nullopt;
        }
        return Found({WastedThreat,
                      {*fourCompletedAt(board_, *threat, mover_)},
                      {played_.after(move_.column)},
                      Topic::NoSafeMove,
                      0.6});
    }

    Found missedThreat(int better) const {
        const Board after = before_.after(better).board();
        for (const Cell cell : lastingThreatsMadeBy(before_, better)) {
            const bool undercuts = isThreat(board_, above(cell), other_);
            if (verdictOf(better).range.lowest >= 0 && !isThreat(played_.board(), cell, mover_)) {
                return Found({MissedThreat,
                              {*fourCompletedAt(after, cell, mover_)},
                              {},
                              undercuts ? Topic::Undercut : Topic::OddEven,
                              undercuts || isOwnRow(before_.size(), cell, mover_) ? 0.3 : 0.1});
            }
        }
        return std::nullopt;
    }

    Found leftCentre(int better) const {
        constexpr int firstMoves = 8;
        const auto offCentre = [&](int column) {
            return std::abs(2 * column - before_.size().columns() - 1) / 2;
        };
        const bool applies =
            move_.number() <= firstMoves && offCentre(better) == 0 && offCentre(move_.column) > 0 &&
            foursAtStake(before_, better) >= foursAtStake(before_, move_.column) + 3;
        return applies ? Found({LeftCentre, {}, {}, Topic::Centre, 0.02}) : std::nullopt;
    }

    Found tooDeep(int /*better*/) const {
        return Found({TooDeep, {}, {}, ending_ ? topicOf(ending_->kind) : Topic::OddEven, 0.001});
    }

    const ReviewedMove& move_;
    const Game& whole_;
    const Game& before_ = move_.before;
    const Board& board_ = before_.board();
    Game played_ = before_.after(move_.column);
    Side mover_ = before_.turn();
    Side other_ = opponent(mover_);
    /// How the game ended, if the mover lost it.
    std::optional<Ending> ending_;
    /// The other side's attack after the move, and the mover's in place of it.
    Attack allowed_;
    Attack missed_;
    bool isAllowedAttackReal_ = false;
};

}  // namespace

std::optional<Advice> adviceOn(const ReviewedMove& move, const Game& whole) {
    return move.chanceGivenUp() > 0 ? std::optional(Adviser(move, whole).best()) : std::nullopt;
}

}  // namespace connect4
