#pragma once

#include <functional>
#include <optional>
#include <string>

#include "archive/archive.hpp"
#include "archive/journal.hpp"
#include "archive/notebook.hpp"
#include "play/match.hpp"

namespace connect4 {

struct LocalTime {
    Date date{};
    /// Such as "14:03".
    std::string time;
};

/// Keeps matches from being lost: in the archive when asked, and in the journal at every move.
class GameStore {
public:
    /// Which file a resumed game is saved to: the one that it was played with, or this store's.
    enum class ResumedGames { KeepTheirArchive, UseOurs };

    /// With no journal, an interrupted game can't be resumed.
    GameStore(Archive archive, std::optional<Journal> journal, std::function<LocalTime()> clock,
              ResumedGames resumedGames = ResumedGames::KeepTheirArchive);

    /// After a resume, that game's, until returnToOwnArchive().
    const Archive& archive() const { return resumedArchive_ ? *resumedArchive_ : ownArchive_; }
    void returnToOwnArchive() { resumedArchive_.reset(); }

    /// A store with no journal is a script's, which must give a player's name to be remembered.
    Notebook notebook(const std::string& name = "") const {
        return {archive(), journal_ || !name.empty() ? Notebook::Access::ReadWrite
                                                     : Notebook::Access::ReadOnly};
    }

    /// There must be a journal.
    const std::filesystem::path& journalFolder() const { return journal_.value().folder(); }
    Date today() const { return clock_().date; }

    /// Where the tracked match is hosted, so that it can be again.
    void setHosting(std::optional<Invitation> hosting) { hosting_ = std::move(hosting); }

    /// Updates the match's record, or adds one. A finished game is never replaced by other moves.
    /// Throws std::runtime_error, and then the match is as it was.
    Archive::Receipt save(Match& match);

    /// Brings the journal up to date; call it after every change. Throws std::runtime_error the
    /// first time in a row that it fails.
    void track(const Match& match);

    bool isResumable() const { return journal_ && journal_->holdsGame() && !journalFailed_; }

    /// The players have left the tracked match on purpose.
    void forget();

    /// Leaves the tracked match to be resumed.
    void setAside();

    /// Takes over an interrupted game in place of the tracked match, which is set aside.
    Match resume(const InterruptedGame& game);

private:
    Archive ownArchive_;
    std::optional<Archive> resumedArchive_;
    ResumedGames resumedGames_;
    std::optional<Journal> journal_;
    std::function<LocalTime()> clock_;
    std::optional<Invitation> hosting_;
    std::optional<Progress> tracked_;
    bool journalFailed_ = false;
};

}  // namespace connect4
