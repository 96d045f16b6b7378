#include "wording/advice_words.hpp"

#include <fmt/format.h>

#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

constexpr const char* blockingRule =
    "before every move, look for three of theirs with the fourth cell ready to play, and block it.";
constexpr const char* aboveRule =
    "before you drop a disc, look at the cell above it. Could they win there?";

std::string rowsRule(Side side, bool isToBuild) {
    const bool isFirst = side == Side::First;
    return isToBuild
               ? fmt::format(
                     "going {}, make threes whose empty cell is on row {}. As the board fills, "
                     "those rows fall to you.",
                     isFirst ? "first" : "second", isFirst ? "3 or 5" : "2, 4 or 6")
               : fmt::format(
                     "going {}, stop any three of theirs whose empty cell is on row {}. As the "
                     "board fills, those rows fall to them.",
                     isFirst ? "first" : "second", isFirst ? "2, 4 or 6" : "3 or 5");
}

/// One case for each reason.
class AdviceTeller {
public:
    AdviceTeller(const ReviewedMove& move, const Players& players, bool isYou)
        : move_(move),
          you_(isYou ? "you" : players[mover_].nameOrSymbol()),
          your_(isYou ? "your" : you_ + "'s"),
          they_(players[other_].nameOrSymbol()) {}

    AdviceInWords operator()(const reason::MissedFour& why) {
        diagram_.highlight(mover_, why.four);
        return say(fmt::format("{} had three {}, but played column {}", you_, placeOf(why.four),
                               move_.column),
                   "made four", "before every move, check whether you can make four.");
    }

    AdviceInWords operator()(const reason::NoBlock& why) {
        diagram_.highlight(other_, why.four);
        return say(fmt::format("{} had three {}, and {} played column {}", they_, placeOf(why.four),
                               you_, move_.column),
                   "blocked it" + outcome(), blockingRule);
    }

    AdviceInWords operator()(const reason::UnderThreat& why) {
        diagram_.addMoves(played_);
        diagram_.highlight(other_, why.four);
        return say(fmt::format("{}, and {} could make four on top of it", playedDisc(), they_),
                   "kept that cell out of reach" + outcome(), aboveRule);
    }

    AdviceInWords operator()(const reason::OpenPair& why) {
        diagram_.highlight(other_, why.discs);
        return say(
            fmt::format("{} had two discs in row {}, with room on both sides. {} played column {}, "
                        "so {} could make three with both ends open, in column {}",
                        they_, why.discs.front().row, capital(you_), move_.column, they_,
                        why.proof.firstMove()),
            "stopped that" + outcome(),
            "when they have two in a row with room on both sides, put a disc beside or between "
            "them.");
    }

    AdviceInWords operator()(const reason::AllowedWin& why) {
        const Ending ending = markLine(why.proof);
        return say(fmt::format("{}. That let {} play column {}{}", playedDisc(), they_,
                               why.proof.firstMove(), restOfLine(why.proof, ending, you_)),
                   "stopped that" + outcome(),
                   why.proof.line.size() > 3 && why.proof.lead.empty() &&
                           ending.kind != Ending::Kind::NoSafeMove
                       ? "when they can make three, picture your block, and then look at what they "
                         "can do next."
                       : ruleAgainst(ending));
    }

    AdviceInWords operator()(const reason::MissedWin& why) {
        const Ending ending = markLine(why.proof);
        std::string rule =
            why.proof.line.size() > 3
                ? "try the moves that make three first. They must block, so you can plan the next."
                : "look for one disc that makes two threats. They can block only one.";
        rule =
            ending.kind == Ending::Kind::NoSafeMove
                ? "when they must keep out of a column, count the other cells, and take the last."
                : rule;
        return say(
            fmt::format("{} played column {}, and missed a win: column {}{}", you_, move_.column,
                        why.proof.firstMove(), restOfLine(why.proof, ending, they_)),
            "", rule);
    }

    AdviceInWords operator()(const reason::WastedThreat& why) {
        diagram_.addMoves(played_);
        diagram_.addThreats(mover_, std::span(&why.threat, 1));
        return say(fmt::format("{}, right under {} own threat, so {} could block it", playedDisc(),
                               your_, they_),
                   "kept it" + outcome(),
                   "leave the cell under your own threat empty, so that they have to fill it.");
    }

    AdviceInWords operator()(const reason::AllowedThreat& why) {
        diagram_.addMoves(played_.after(why.column));
        diagram_.showsRowOwners = true;
        diagram_.addThreats(other_, std::span(&why.threat, 1));
        return say(fmt::format("{}, and {} could make that threat with column {}", playedDisc(),
                               they_, why.column),
                   "stopped it" + outcome(), rowsRule(mover_, false));
    }

    AdviceInWords operator()(const reason::MissedThreat& why) {
        diagram_.addMoves(move_.before.after(move_.advice->better.front()));
        diagram_.addThreats(mover_, std::span(&why.threat, 1));
        diagram_.showsRowOwners = !why.undercuts;
        if (why.undercuts) {
            diagram_.marks.push_back({Mark::Kind::Threat, above(why.threat), other_});
        }
        return say(
            fmt::format("{} played column {}", you_, move_.column),
            (why.undercuts
                 ? fmt::format("made a threat right under {}'s, which makes that useless", they_)
                 : fmt::format("made a threat on row {}, which {} must not play under",
                               why.threat.row, they_)) +
                outcome(),
            why.undercuts
                ? "answer a threat that can't be played yet with one of your own right under it."
                : rowsRule(mover_, true),
            true);
    }

    AdviceInWords operator()(const reason::LeftFour& why) {
        diagram_.highlight(other_, why.four);
        if (why.opened) {
            diagram_.addMoves(played_);
            return say(fmt::format("{}, which let {} play on top, in the marked four that won",
                                   playedDisc(), they_),
                       "kept that cell out of reach" + outcome(),
                       "before you drop a disc, check that the cell above it won't give them three "
                       "in a line.");
        }
        return say(fmt::format("{} was building the marked four that won, and {} played column {}",
                               they_, you_, move_.column),
                   "taken a cell of it" + outcome(),
                   "when they have two discs on a diagonal or in a row, follow that line to its "
                   "empty cells, and take one when you can.",
                   true);
    }

    AdviceInWords operator()(const reason::LeftCentre& why) {
        diagram_.addMoves(played_);
        return say(fmt::format("{}, which is in only {} of the lines that could make four",
                               playedDisc(), why.foursPlayed),
                   fmt::format("been in {}", why.foursThere),
                   "in the first moves, with nothing to block, play in the centre.", true);
    }

    AdviceInWords operator()(const reason::TooDeep& /*why*/) {
        diagram_.addMoves(played_);
        return say(playedDisc(), "been better, for a reason too deep to see", "");
    }

private:
    static std::string capital(const std::string& words) { return words == "you" ? "You" : words; }
    std::string playedDisc() const {
        return fmt::format("{} played column {} (disc 1)", you_, move_.column);
    }

    /// Says whether the better move would have saved the game.
    std::string outcome() const {
        const bool stillLoses =
            move_.analysis.column(move_.advice->better.front())->kind == Verdict::Kind::Loss;
        if (move_.verdict().kind != Verdict::Kind::Loss) {
            return "";
        }
        return stillLoses ? fmt::format(", and made it much harder for {}", they_)
                          : ", and saved the game";
    }

    /// Numbers the discs up to the one that sets the trap, and marks that.
    Ending markLine(const Proof& proof) {
        Ending ending = endingOf(proof.playedOut());
        diagram_.addMoves(ending.faced);
        diagram_.addThreats(proof.winner, ending.threats);
        return ending;
    }

    /// To follow the line's first column.
    static std::string restOfLine(const Proof& proof, const Ending& ending,
                                  const std::string& loser) {
        const std::string trap = ending.kind == Ending::Kind::NoSafeMove
                                     ? fmt::format("leave {} no safe move", loser)
                                     : "make " + trapInWords(ending);
        if (proof.lead.size() + proof.line.size() <= 3) {
            return ", to " + trap;
        }
        return fmt::format(", {}and then {}",
                           proof.lead.empty()
                               ? fmt::format("force {} along the numbered discs, ", loser)
                               : "go on as numbered, ",
                           trap);
    }

    /// `instead` follows "would have". With `isOfOne`, it is true only of the first better column.
    AdviceInWords say(const std::string& what, const std::string& instead, std::string rule,
                      bool isOfOne = false) const {
        std::vector<int> better = move_.advice->better;
        better.resize(std::min<std::size_t>(better.size(), isOfOne ? 1 : 2));
        std::ranges::sort(better);
        const std::string whatWasBetter =
            instead.empty() ? ""
                            : asSentence(columnsInWords(better, "or") + " would have " + instead);
        return {{fmt::format("on move {}, {}.{}{}", move_.number(), what,
                             instead.empty() ? "" : " ", whatWasBetter),
                 diagram_},
                std::move(rule),
                asSentence(what),
                whatWasBetter};
    }

    const ReviewedMove& move_;
    Side mover_ = move_.side();
    Side other_ = opponent(mover_);
    Game played_ = move_.before.after(move_.column);
    Diagram diagram_{move_.before};
    std::string you_;
    std::string your_;
    std::string they_;
};

}  // namespace

AdviceInWords wordsOfAdvice(const ReviewedMove& move, const Players& players, bool isYou) {
    return std::visit(AdviceTeller(move, players, isYou), move.advice.value().reason);
}

std::string ruleAgainst(const Ending& ending) {
    switch (ending.kind) {
    case Ending::Kind::Overlooked:
        return blockingRule;
    case Ending::Kind::PlayedUnder:
        return aboveRule;
    case Ending::Kind::TwoThreats:
        return "look for a cell where one disc would give them two threes, and keep them from it.";
    case Ending::Kind::StackedThreats:
        return "when two of their lines need the same column, break one before it gets to three.";
    case Ending::Kind::NoSafeMove:
        break;
    }
    return isOwnRow(ending.faced.size(), ending.cell, opponent(ending.faced.turn()))
               ? rowsRule(ending.faced.turn(), false)
               : "once a column is unsafe, count the cells in the others. If the number is even on "
                 "your turn, you run out first.";
}

}  // namespace connect4::app
