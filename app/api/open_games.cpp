#include "api/open_games.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace connect4::app::api {
namespace {

play::PlaySettings playSettingsOf(const Home& home) {
    const Settings settings = home.progressOrDefaults().settings;
    return {settings.savesEveryPageGame, settings.warns, Players::Colours::OfPeople};
}

bool isDeleted(const JournalEntry& entry) {
    return entry.bookmark && entry.bookmark->isDeleted;
}

}  // namespace

Progress Home::progressOrDefaults() const {
    try {
        return progressFile().read();
    } catch (const std::runtime_error&) {
        return {};
    }
}

OpenGame::OpenGame(const Home& home)
    : controller({GameStore(home.archive, home.journal(), home.clock, home.resumedGames),
                  playSettingsOf(home)}) {}

std::string OpenGame::version() const {
    return fmt::format("{}:{}", referee().score().games(), live().game().moveString());
}

OpenGamePointer OpenGames::start(const LiveGame& live, const Bookmark& bookmark) {
    removeOldBookmarks();
    return openWith(play::Start{.live = live, .bookmark = bookmark});
}

OpenGamePointer OpenGames::open(const std::string& id) {
    if (inMemory_.contains(id)) {
        return inMemory_.at(id);
    }
    const std::optional<InterruptedGame> entry = home_.journal().find(id);
    if (!entry || isDeleted(*entry)) {
        throw NoSuchGame(entry ? "that game was deleted" : "that game is no longer open");
    }
    if (entry->hosting) {
        throw NoSuchGame("that game is with a friend, and is under Games");
    }
    return openWith(play::Resume{*entry, entry->bookmark.value_or(Bookmark{Score()})});
}

OpenGamePointer OpenGames::reopen(const SavedGame& record) {
    for (const InterruptedGame& entry : home_.journal().entries()) {
        const bool isAnotherGameNow = record.result().isOver() && entry.current != record;
        if (entry.origin == record && !entry.hosting && !isDeleted(entry) && !isAnotherGameNow &&
            isOfThisArchive(entry)) {
            return open(entry.id());
        }
    }
    return nullptr;
}

OpenGamePointer OpenGames::openWith(const play::Command& opening) {
    auto game = std::make_shared<OpenGame>(home_);
    game->sitting.apply(opening);
    const GameStore& store = game->referee().store();
    game->id = store.isResumable() ? store.trackedId() : fmt::format("unkept-{}", unkeptCount_++);
    // A resumed game brings the options that it was played with, but the settings may have changed.
    // This also tries again to save a finished game whose save failed.
    apply(game, playSettingsOf(home_));
    return game;
}

void OpenGames::apply(const OpenGamePointer& game, const play::Command& command) {
    game->sitting.apply(command);
    game->sitting.saveIfDue();
    if (!game->referee().store().isResumable()) {
        inMemory_[game->id] = game;
    }
}

bool OpenGames::isOfThisArchive(const JournalEntry& entry) const {
    Storage& storage = *home_.archive.storage();
    return entry.archive.empty() ||
           storage.resolve(entry.archive) == storage.resolve(home_.archive.path());
}

void OpenGames::removeOldBookmarks() const {
    // Empty games are counted apart, so that no number of them pushes out a finished one.
    int roomForEmpty = 20;
    int roomForOthers = 50;
    for (const InterruptedGame& entry : home_.journal().entries()) {
        int& room = entry.current.game.moves().empty() ? roomForEmpty : roomForOthers;
        if (!entry.isWorthResuming() && --room <= 0) {
            if (const auto file = home_.archive.storage()->tryLock(entry.file)) {
                file->remove();
            }
        }
    }
}

std::vector<std::pair<std::string, JournalEntry>> OpenGames::inProgress() const {
    std::vector<std::pair<std::string, JournalEntry>> games;
    for (const auto& [id, game] : inMemory_) {
        if (!game->live().isOver() || !game->live().isSaved()) {
            const SavedGame current = playedAt(game->live().record(), home_.clock());
            games.emplace_back(id, JournalEntry{current, std::nullopt, {}});
        }
    }
    for (InterruptedGame& entry : home_.journal().interruptedGames()) {
        if (!isOfThisArchive(entry)) {
            entry.origin.reset();
        }
        games.emplace_back(entry.id(), entry);
    }
    return games;
}

std::vector<std::string> OpenGames::earlierGamesOfUnnamed(bool isAgainstComputer,
                                                          int tallied) const {
    const auto isUnnamed = [](const Player& player) { return player.level || player.name.empty(); };
    std::vector<std::string> ids;
    for (const InterruptedGame& entry : home_.journal().entries()) {
        const Players& players = entry.current.players;
        const bool isTheirKind = entry.bookmark && entry.bookmark->tally &&
                                 isOfThisArchive(entry) && entry.current.result().isOver() &&
                                 isUnnamed(players.first) && isUnnamed(players.second) &&
                                 players.onlyComputer().has_value() == isAgainstComputer;
        // The journal lists the newest first, so each earlier game's tally has one game fewer.
        if (isTheirKind && (isAgainstComputer || entry.bookmark->tally->games() == tallied - 1)) {
            --tallied;
            if (!isDeleted(entry)) {
                ids.push_back(entry.id());
            }
        }
    }
    return ids;
}

std::string OpenGames::setDeleted(const std::string& id, bool isDeleted) {
    Journal file = home_.journal();
    const std::optional<InterruptedGame> found = file.find(id);
    if (!found || inMemory_.contains(id)) {
        throw NoSuchGame("that game can't be deleted or brought back now");
    }
    JournalEntry entry = file.adopt(found->file);
    entry.bookmark = entry.bookmark.value_or(Bookmark{Score()});
    entry.bookmark->isDeleted = isDeleted;
    if (!isDeleted && !entry.isWorthResuming() && entry.origin != entry.current) {
        // A finished game that a terminal left unsaved is listed only while it has no bookmark.
        entry.bookmark.reset();
    }
    file.write(entry);
    return file.id();
}

std::vector<std::string> OpenGames::noteRemoved(const SavedGame& record) {
    std::vector<std::string> playedOn;
    for (const InterruptedGame& entry : home_.journal().entries()) {
        if (!entry.bookmark || entry.origin != record || !isOfThisArchive(entry)) {
            continue;
        }
        if (entry.current.game == record.game) {
            setDeleted(entry.id(), true);
        } else {
            setOrigin(entry, std::nullopt);
            playedOn.push_back(entry.id());
        }
    }
    return playedOn;
}

void OpenGames::noteRestored(const SavedGame& record, const std::vector<std::string>& playedOn) {
    for (const InterruptedGame& entry : home_.journal().entries()) {
        if (!entry.origin && std::ranges::count(playedOn, entry.id()) > 0) {
            setOrigin(entry, record);
        } else if (isDeleted(entry) && entry.origin == record &&
                   entry.current.game == record.game && isOfThisArchive(entry)) {
            setDeleted(entry.id(), false);
        }
    }
}

void OpenGames::setOrigin(const InterruptedGame& game,
                          const std::optional<SavedGame>& origin) const {
    Journal file = home_.journal();
    JournalEntry entry = file.adopt(game.file);
    entry.origin = origin;
    file.write(entry);
}

void OpenGames::interrupt() {
    for (const auto& [id, game] : std::exchange(inMemory_, {})) {
        game->sitting.apply(play::Interrupt{});
    }
}

}  // namespace connect4::app::api
