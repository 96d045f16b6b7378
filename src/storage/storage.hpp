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

/// Where saved games, the journal and progress are kept: whole texts, by name. A failure throws
/// std::runtime_error, with a message that names the file.
class Storage {
public:
    using Path = std::filesystem::path;

    /// The sole right to change one file, for as long as the Lock exists.
    class Lock {
    public:
        virtual ~Lock() = default;

        /// A crash at any moment leaves the old text or the new.
        virtual void replace(std::string_view content) = 0;
        virtual void remove() = 0;
    };

    virtual ~Storage() = default;

    /// The file's bytes, or nothing if there is no such file.
    virtual std::optional<std::string> read(const Path& file) = 0;
    /// Waits until nobody else holds the lock.
    virtual std::unique_ptr<Lock> lock(const Path& file) = 0;
    /// Returns null if someone else holds the lock.
    virtual std::unique_ptr<Lock> tryLock(const Path& file) = 0;

    /// The file that was changed last comes first.
    virtual std::vector<Path> filesIn(const Path& folder) = 0;
    /// It never throws: a failure is reported when the folder is used.
    virtual void makeFolder(const Path& folder) = 0;
    /// The canonical path of a file, which need not exist. It is empty if the folder doesn't exist.
    virtual Path resolve(const Path& file) = 0;
};

/// Called after each try for a lock that another program holds, with the file and the time waited
/// so far, which starts at zero. It returns true to go on waiting.
using Patience = std::function<bool(const std::filesystem::path&, std::chrono::milliseconds)>;

/// The machine's files. A lock keeps out other connect4 processes, and ends if its process dies.
std::shared_ptr<Storage> fileStorage(Patience patience = {});

}  // namespace connect4
