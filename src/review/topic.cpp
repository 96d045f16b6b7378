#include "review/topic.hpp"

#include <map>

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
                                                         {Following, "following"},
                                                         {Traps, "traps"}};
    return names.at(topic);
}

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

}  // namespace connect4
