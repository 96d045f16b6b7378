#include "coach/topic.hpp"

#include <array>

#include "coach/effect.hpp"

namespace connect4 {

std::string_view topicName(Topic topic) {
    constexpr std::array<std::string_view, topicCount> names{
        "four",   "block",        "under",    "two-threats", "stacked-threats",
        "centre", "no-safe-move", "undercut", "odd-even",    "following"};
    return names.at(static_cast<std::size_t>(topic));
}

namespace {

Topic topicOf(Ending::Kind kind) {
    // In the order of Ending::Kind.
    constexpr std::array topics{Topic::Block, Topic::Under, Topic::TwoThreats,
                                Topic::StackedThreats, Topic::NoSafeMove};
    return topics.at(static_cast<std::size_t>(kind));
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
