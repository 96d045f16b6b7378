#include "wording/advice_words.hpp"

#include <map>

namespace connect4::app {
namespace {

AdviceWords remedyInWords(Remedy::Kind kind) {
    static const std::map<Remedy::Kind, AdviceWords> words{
        {Remedy::Kind::Blocks,
         {"Which column blocks this line?",
          "Column {0} blocks the line, so {other} cannot make four there.",
          "look for three of theirs in a line, and block the last cell."}},
        {Remedy::Kind::ClosesPair,
         {"Which column stops these two discs from growing?",
          "Column {0} gets in the way, so {other} cannot make three with both ends open.",
          "block two of theirs in a line, if both ends are open."}},
        {Remedy::Kind::TakesCrossing,
         {"Which column breaks both of these lines?",
          "Column {0} takes the cell where two of {others} lines cross, so neither can be "
          "finished.",
          "take the cell where two of their lines cross."}},
        {Remedy::Kind::BreaksOneOfTwo,
         {"Which column breaks one of these lines?",
          "Column {0} breaks one of {others} two lines, so only one is left.",
          "when they build two lines at once, break one of them early."}},
        {Remedy::Kind::BreaksLine,
         {"Which column breaks this line?",
          "Column {0} puts {actors} disc in this line, so {other} can never finish it.",
          "put a disc in their open line before it grows to three."}},
        {Remedy::Kind::KeepsOutOfReach,
         {"Play elsewhere, and leave the crossed-out cell empty.",
          "Column {0} leaves the crossed-out cell empty, so {other} cannot reach the cell above "
          "it.",
          "do not play right under a cell that their line needs."}},
        {Remedy::Kind::MakesThree,
         {"Which column makes a three of your own, which {other} must block first?",
          "Column {0} gives {actor} three in a line. {Other} must block it, which gains time.",
          "in danger, make a three of your own that they must block."}}};
    return words.at(kind);
}

}  // namespace

AdviceWords adviceWords(const Advice& advice, Remedy::Kind remedy) {
    if (advice.isAboutADanger()) {
        return remedyInWords(remedy);
    }
    if (advice.kind == Advice::Kind::MissedWin) {
        return advice.continuation.size() == 1
                   ? AdviceWords{"Which column leaves you two ways to make four?", "",
                                 "look for a move that gives you two ways to make four."}
                   : AdviceWords{"Which column makes a three that starts a winning attack?", "",
                                 "try your threes first, because each forces a block."};
    }
    static const std::map<Advice::Kind, AdviceWords> words{
        {Advice::Kind::MissedFour,
         {"Which column makes four?", "Column {0} makes four in a row, and wins.",
          "before each move, check whether you can make four."}},
        {Advice::Kind::WastedThreat,
         {"Which column keeps this line alive?",
          "Column {0} leaves the crossed-out cell empty, so {other} cannot block the cell above "
          "it.",
          "leave the cell under your own winning cell for them to fill."}},
        {Advice::Kind::MissedThreat,
         {"Which column gives you a third disc in this line?",
          "Column {0} makes three in this line.",
          "make a three that they cannot block yet. It locks a column."}},
        {Advice::Kind::LeftCentre,
         {"In which column can a disc be part of more fours?",
          "Column {0} is in the centre, so more lines of four pass through that disc.",
          "in the first moves, with nothing to block, play in the centre."}}};
    return words.at(advice.kind);
}

}  // namespace connect4::app
