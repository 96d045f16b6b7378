#pragma once

// How saved games are put into words.

#include <string>

#include "archive/archive.hpp"
#include "archive/lookup.hpp"
#include "archive/statistics.hpp"
#include "play/messages.hpp"
#include "wording/invocation.hpp"
#include "wording/table.hpp"

namespace connect4::app {

/// "Ann (B) against Bo (Y)"
std::string pairing(const Players& players);

/// "Game 3, saved 27 March 2019 at 14:03"
std::string gameTitle(const NumberedGame& entry);

/// "Ann won", "tie" or "unfinished"
std::string shortResult(const SavedGame& saved);

/// "Ann beat Bo", "Ann tied with Bo" or "Ann is playing Bo"
std::string whoseItIs(const SavedGame& saved);

enum class DateForm { Iso, Words, WordsWithTime };

/// A table of games with their numbers.
class GameList {
public:
    explicit GameList(DateForm dateForm);
    void add(const NumberedGame& entry);
    const Table& table() const { return table_; }

private:
    DateForm dateForm_;
    Table table_;
};

/// "Saved as game 3 in games.txt."
std::string savedWhere(const play::Saved& saved);

/// The savedWhere() sentence, and on a second line the command that loads exactly this game.
std::string saveConfirmation(const play::Saved& saved, const Invocation& invocation);

/// "To come back to this game: connect4 resume"
std::string howToResume(const Invocation& invocation);
std::string howToRejoin(const play::CanRejoin& way, const Invocation& invocation);

/// " for Ann on 27 March 2019", or as much of that as the query has.
std::string whatWasSought(const Query& query);

/// A table of the games that forEachGameOf() visits, or a sentence if there are none.
std::string gamesText(const Archive& archive, const Query& query);

/// Why nothing matched, with the near misses on lines of their own.
std::string noMatch(const Query& query, const Lookup& lookup, const Archive& archive);

/// The statistics as tables with titles, or a sentence if there is nothing to count.
std::string statisticsText(const Statistics& statistics, const std::string& name);

}  // namespace connect4::app
