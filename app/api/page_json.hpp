// The JSON that only the page gets or sends. web/src/api/shapes.ts has the same shapes. Each read
// function throws std::exception for JSON of another shape.
#pragma once

#include "api/json.hpp"
#include "api/seating.hpp"
#include "archive/journal.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

/// All that the page needs to draw a board and to aim a disc, so that it need know no rule.
Json boardJson(const Diagram& diagram);
Json stepJson(const Step& step);
Json playersJson(const Players& players);
/// A label for each column, from the left.
Json verdictsJson(const Analysis& analysis);
/// A game with its board, its players, its result and its link.
Json cardJson(const SavedGame& saved);
/// A game of OpenGames::inProgress(). A hosted one has its code, by which it is opened.
Json inProgressJson(const std::string& id, const JournalEntry& entry);
Json reviewJson(const Story& story);

/// A game with its players, as the fields of an address such as "review=4453&first=Ann".
Json linkJson(const SavedGame& saved);
SavedGame readLink(const Json& link);
/// Also throws if the game is over.
SavedGame readUnfinishedLink(const Json& link);

/// A saved game by its number and the text of its record, so that no other game is taken for it.
Json recordJson(const NumberedGame& entry);
NumberedGame readRecord(const Json& record);

/// "first" or "second", as the name of a field.
std::string fieldOf(Side side);
/// The side that the field names, or nothing if the object has no such field.
std::optional<Side> readSide(const Json& object, const char* field);
/// Throws if the value is not a whole number from `lowest` to `highest`.
int readNumber(const Json& value, int lowest, int highest);

}  // namespace connect4::app::api
