#pragma once

// Reading, locking and replacing a file so that a crash at any moment leaves the old or the new.
// Failures are std::runtime_error, with a message that names the file.

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "storage/descriptor.hpp"

namespace connect4 {

constexpr std::size_t maxFileBytes = std::size_t{256} << 20;

/// Nothing if there is no such file.
std::optional<std::string> readWholeFile(const std::filesystem::path& path);

/// Makes `folder`, and those above it, where they are missing, for their owner alone as the XDG
/// rules ask. A failure shows when the folder is used.
void createPrivateFolder(const std::filesystem::path& folder);

/// Asked after each try for a lock that another program holds, with the file and how long the wait
/// has been, from zero. Returns whether to wait on.
using Patience = std::function<bool(const std::filesystem::path&, std::chrono::milliseconds)>;

/// The sole right, among connect4 processes, to change a file. It ends with its process.
class LockedFile {
public:
    /// Waits its turn. If `path` is a symbolic link, the file is the one it points to.
    static LockedFile acquire(const std::filesystem::path& path, const Patience& patience = {});

    /// Nothing if another holds it.
    static std::optional<LockedFile> tryAcquire(const std::filesystem::path& path);

    LockedFile(LockedFile&&) noexcept = default;
    LockedFile& operator=(LockedFile&&) = delete;
    ~LockedFile();

    const std::filesystem::path& path() const { return path_; }

    /// Keeps the file's mode, and its owner if it may. Refuses a read-only file, even for root.
    void replace(std::string_view content) const;

private:
    LockedFile(std::filesystem::path path, Descriptor lock)
        : path_(std::move(path)), lock_(std::move(lock)) {}

    std::filesystem::path path_;
    Descriptor lock_;
};

}  // namespace connect4
