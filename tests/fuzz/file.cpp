// Whatever a file holds, adding or removing a game leaves every other game as it was.

#include <stdexcept>
#include <vector>

#include "archive/archive_text.hpp"
#include "archive/record_reader.hpp"
#include "fuzz/fuzz.hpp"

namespace connect4::test {
namespace {

std::vector<SavedGame> gamesIn(const std::string& bytes) {
    std::vector<SavedGame> games;
    const std::string text = decodeArchive(bytes);
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (record->damage) {
            requireSafeToShow(record->damage->reason);
        } else {
            const SavedGame& saved = games.emplace_back(record->entry.saved);
            requireSafeToShow(saved.players.first.name + saved.players.second.name +
                              saved.players.symbols() + saved.time);
        }
    }
    return games;
}

std::string withoutFirstGame(std::string text) {
    RecordReader records(text);
    const Record* record = records.next();
    while (record->damage) {
        record = records.next();
    }
    removeRecord(text, record->text);
    return text;
}

}  // namespace

void checkInput(std::string_view input) {
    std::string text;
    try {
        text = decodeArchive(std::string(input));
    } catch (const std::invalid_argument&) {
        return;
    }
    // Ending a torn last line can mend a record.
    std::vector<SavedGame> games = gamesIn(byteOrderMark.starts_with(text) ? text : text + '\n');
    require(games.size() >= gamesIn(text).size());

    SavedGame added = games.empty() ? SavedGame() : games.back();
    added.date = std::chrono::year(2019) / 3 / 27;
    appendRecord(text, added);
    games.push_back(added);
    require(gamesIn(text) == games);

    games.erase(games.begin());
    require(gamesIn(withoutFirstGame(decodeArchive(text))) == games);
}

}  // namespace connect4::test
