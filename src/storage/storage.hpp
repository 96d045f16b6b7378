#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

constexpr std::size_t maxFileBytes = std::size_t{256} << 20;

/// Where saved games, the journal and progress are kept: whole texts, by name. Failures are
/// std::runtime_error, with a message that names the file.
class Storage {
public:
    using Path = std::filesystem::path;

    /// The sole right to change one file, for as long as it lives.
    class Lock {
    public:
        virtual ~Lock() = default;

        /// A crash at any moment leaves the old text or the new.
        virtual void replace(std::string_view content) = 0;
        virtual void remove() = 0;
    };

    virtual ~Storage() = default;

    /// Nothing if there is no such file.
    virtual std::optional<std::string> read(const Path& file) = 0;
    /// Waits its turn.
    virtual std::unique_ptr<Lock> lock(const Path& file) = 0;
    /// Null if another holds it.
    virtual std::unique_ptr<Lock> tryLock(const Path& file) = 0;

    /// The latest to be changed comes first.
    virtual std::vector<Path> filesIn(const Path& folder) = 0;
    /// A failure shows when the folder is used.
    virtual void makeFolder(const Path& folder) = 0;
    /// The same for all names of one file, which need not exist. Empty if its folder doesn't.
    virtual Path resolve(const Path& file) = 0;
};

/// Asked after each try for a lock that another program holds, with the file and how long the wait
/// has been, from zero. Returns whether to wait on.
using Patience = std::function<bool(const std::filesystem::path&, std::chrono::milliseconds)>;

/// The machine's files. Its locks hold among connect4 processes, and end with theirs.
std::shared_ptr<Storage> fileStorage(Patience patience = {});

/// Empty at first, and gone with its last user. Use it from one thread at a time.
std::shared_ptr<Storage> memoryStorage();

}  // namespace connect4
