// Whatever a file holds, adding or removing a game leaves every other game as it was.

#include <stdexcept>
#include <vector>

#include "archive/archive.hpp"
#include "fuzz/fuzz.hpp"
#include "support/memory_storage.hpp"
#include "text/encoding.hpp"

namespace connect4::test {
namespace {

Archive archiveWith(std::string_view bytes) {
    const std::shared_ptr<Storage> storage = memoryStorage();
    storage->lock("games.txt")->replace(bytes);
    return {"games.txt", requireSafeToShow, storage};
}

std::vector<SavedGame> gamesIn(const Archive& archive) {
    std::vector<SavedGame> games;
    archive.forEach([&](const NumberedGame& entry) {
        const SavedGame& saved = games.emplace_back(entry.saved);
        requireSafeToShow(saved.players.first.name + saved.players.second.name +
                          saved.players.symbols() + saved.time);
    });
    return games;
}

void removeFirstGame(const Archive& archive) {
    std::optional<NumberedGame> first;
    archive.forEach([&](const NumberedGame& entry) { first = first.value_or(entry); });
    archive.remove(first.value());
}

}  // namespace

void checkInput(std::string_view input) {
    const Archive archive = archiveWith(input);
    std::size_t countAtFirst = 0;
    try {
        countAtFirst = gamesIn(archive).size();
    } catch (const std::runtime_error&) {
        return;
    }
    // Ending a torn last line can mend a record.
    const std::string text = decodeText(std::string(input));
    std::vector<SavedGame> games =
        gamesIn(archiveWith(byteOrderMark.starts_with(text) ? text : text + '\n'));
    require(games.size() >= countAtFirst);

    SavedGame added = games.empty() ? SavedGame() : games.back();
    added.date = std::chrono::year(2019) / 3 / 27;
    archive.save(added);
    games.push_back(added);
    require(gamesIn(archive) == games);

    removeFirstGame(archive);
    games.erase(games.begin());
    require(gamesIn(archive) == games);
}

}  // namespace connect4::test
