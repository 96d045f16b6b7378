#include "coach/topic.hpp"

#include <map>

#include "coach/effect.hpp"

namespace connect4 {

std::string_view topicName(Topic topic) {
    using enum Topic;
    static const std::map<Topic, std::string_view> names{{FourInARow, "four"},
                                                         {Block, "block"},
                                                         {Under, "under"},
                                                         {TwoThreats, "two-threats"},
                                                         {StackedThreats, "stacked-threats"},
                                                         {Centre, "centre"},
                                                         {NoSafeMove, "no-safe-move"},
                                                         {Undercut, "undercut"},
                                                         {OddEven, "odd-even"},
                                                         {Following, "following"}};
    return names.at(topic);
}

namespace {

Topic topicOf(Ending::Kind kind) {
    switch (kind) {
    case Ending::Kind::Overlooked:
        return Topic::Block;
    case Ending::Kind::PlayedUnder:
        return Topic::Under;
    case Ending::Kind::TwoThreats:
        return Topic::TwoThreats;
    case Ending::Kind::StackedThreats:
        return Topic::StackedThreats;
    case Ending::Kind::NoSafeMove:
        break;
    }
    return Topic::NoSafeMove;
}

}  // namespace

Topic topicOfEnding(const Game& game) {
    return topicOf(endingOf(game).kind);
}

Topic topicOf(const ReviewedMove& move) {
    constexpr int openingMoves = 8;
    if (move.analysis.position.isWinWithin(1)) {
        return Topic::FourInARow;
    }
    const bool lossIsPlainer =
        move.why && (!move.missed || move.why->effort() <= move.missed->effort());
    const std::optional<Proof>& proof = lossIsPlainer ? move.why : move.missed;
    if (proof && !proof->isDeep() && proof->pairs.empty()) {
        return topicOfEnding(proof->playedOut());
    }
    // Someone who went on to a plainer mistake has more to gain from its lesson.
    if (move.plainMistake && move.ending && move.ending->kind != Ending::Kind::NoSafeMove) {
        return topicOf(move.ending->kind);
    }
    if (move.number() <= openingMoves) {
        return Topic::Centre;
    }
    if (effectOf(move.before, move.analysis.best.front()).kind == Effect::Kind::Undercuts) {
        return Topic::Undercut;
    }
    if (!proof || proof->isDeep()) {
        return Topic::OddEven;
    }
    return countdownOf(*proof) ? Topic::NoSafeMove : Topic::Following;
}

}  // namespace connect4
