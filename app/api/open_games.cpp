#include "api/open_games.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace connect4::app::api {
namespace {

play::PlaySettings playSettingsOf(const Home& home) {
    const Settings settings = home.progressOrDefaults().settings;
    return {settings.savesEveryPageGame, settings.warns, Players::Colours::OfPeople};
}

GameStore storeOf(const Home& home) {
    std::optional<Journal> journal;
    if (home.journalFolder) {
        journal.emplace(*home.journalFolder, home.archive.storage());
    }
    return {home.archive, std::move(journal), home.clock, home.resumedGames};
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

Players namedByColour(Players players) {
    for (const Side side : {Side::First, Side::Second}) {
        if (players[side].name.empty()) {
            players[side].name = players.colourOf(side) == Side::First ? "Blue" : "Yellow";
        }
    }
    return players;
}

OpenGame::OpenGame(const Home& home) : controller({storeOf(home), playSettingsOf(home)}) {}

std::string OpenGame::version() const {
    const play::Referee& referee = controller.referee();
    return fmt::format("{}:{}", referee.score().games(), referee.game().moveString());
}

std::shared_ptr<OpenGame> OpenGames::start(const LiveGame& live, const Score& tally) {
    removeOldBookmarks();
    const Bookmark bookmark{live.isOver() ? std::nullopt : std::optional(tally)};
    return begin(play::Start{.live = live, .bookmark = bookmark});
}

std::shared_ptr<OpenGame> OpenGames::load(const NumberedGame& saved, const Score& tally) {
    for (const InterruptedGame& entry : journalEntries()) {
        const bool isAnotherGameNow = saved.saved.result().isOver() && entry.current != saved.saved;
        if (entry.origin == saved.saved && !entry.hosting && !isDeleted(entry) &&
            !isAnotherGameNow && isOfThisArchive(entry)) {
            return open(entry.id());
        }
    }
    return start(LiveGame(saved), tally);
}

std::shared_ptr<OpenGame> OpenGames::open(const std::string& id) {
    if (const auto held = held_.find(id); held != held_.end()) {
        return held->second;
    }
    const std::optional<InterruptedGame> entry =
        home_.journalFolder ? journal().find(id) : std::nullopt;
    if (!entry || isDeleted(*entry)) {
        throw NoSuchGame(entry ? "that game was deleted" : "that game is no longer open");
    }
    if (entry->hosting) {
        throw NoSuchGame("that game is with a friend, and is under Games");
    }
    return begin(play::Resume{*entry, entry->bookmark.value_or(Bookmark{Score()})});
}

std::shared_ptr<OpenGame> OpenGames::begin(const play::Command& opening) {
    auto game = std::make_shared<OpenGame>(home_);
    game->sitting.apply(opening);
    // A resumed game brings the options that it was played with, but the settings may have changed.
    game->sitting.apply(playSettingsOf(home_));
    const GameStore& store = game->sitting.referee().store();
    game->id = store.isResumable() ? store.trackedId() : fmt::format("unkept-{}", unkeptCount_++);
    settle(game);
    return game;
}

void OpenGames::settle(const std::shared_ptr<OpenGame>& game) {
    game->sitting.saveIfDue();
    if (!game->sitting.referee().store().isResumable()) {
        held_[game->id] = game;
    }
}

std::vector<InterruptedGame> OpenGames::journalEntries() const {
    return home_.journalFolder ? journal().entries() : std::vector<InterruptedGame>();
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
    for (const InterruptedGame& entry : journalEntries()) {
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
    for (const auto& [id, game] : held_) {
        const play::Referee::State& state = game->sitting.referee().state();
        if (state.inPlay && !(state.live.isOver() && state.live.isSaved())) {
            games.emplace_back(id, JournalEntry{state.live.record(), std::nullopt, {}});
        }
    }
    for (InterruptedGame& entry : journalEntries()) {
        if (entry.isWorthResuming()) {
            if (!isOfThisArchive(entry)) {
                entry.origin.reset();
            }
            games.emplace_back(entry.id(), entry);
        }
    }
    return games;
}

std::vector<std::string> OpenGames::earlierGamesOfUnnamed(const OpenGame& game) const {
    const auto isUnnamed = [](const Player& player) { return player.level || player.name.empty(); };
    const play::Referee::State& state = game.controller.referee().state();
    const bool isAgainstComputer = state.live.players().onlyComputer().has_value();
    int uncounted = state.bookmark ? state.bookmark->tally.value_or(Score()).games() : 0;
    std::vector<std::string> ids;
    for (const InterruptedGame& entry : journalEntries()) {
        const Players& players = entry.current.players;
        const bool isTheirKind = entry.bookmark && entry.bookmark->tally &&
                                 isOfThisArchive(entry) && entry.current.result().isOver() &&
                                 isUnnamed(players.first) && isUnnamed(players.second) &&
                                 players.onlyComputer().has_value() == isAgainstComputer;
        if (isTheirKind && (isAgainstComputer || entry.bookmark->tally->games() == uncounted - 1)) {
            --uncounted;
            if (!isDeleted(entry)) {
                ids.push_back(entry.id());
            }
        }
    }
    return ids;
}

std::string OpenGames::setDeleted(const std::string& id, bool isDeleted) {
    const std::optional<InterruptedGame> found =
        home_.journalFolder && !held_.contains(id) ? journal().find(id) : std::nullopt;
    if (!found) {
        throw NoSuchGame("that game can't be deleted or brought back now");
    }
    Journal file = journal();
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
    for (const InterruptedGame& entry : journalEntries()) {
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
    for (const InterruptedGame& entry : journalEntries()) {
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
    Journal file = journal();
    JournalEntry entry = file.adopt(game.file);
    entry.origin = origin;
    file.write(entry);
}

void OpenGames::interrupt() {
    for (const auto& [id, game] : std::exchange(held_, {})) {
        game->sitting.apply(play::Interrupt{});
    }
}

}  // namespace connect4::app::api
