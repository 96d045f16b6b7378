#pragma once

#include <filesystem>
#include <functional>
#include <utility>

#include "archive/archive.hpp"
#include "archive/progress.hpp"

namespace connect4 {

/// The file that holds the Progress, beside a saved-games file. Each call reads it afresh. A
/// failure throws std::runtime_error and changes nothing.
class ProgressFile {
public:
    enum class Access { ReadOnly, ReadWrite };

    ProgressFile(Archive beside, Access access) : archive_(std::move(beside)), access_(access) {}

    const Archive& archive() const { return archive_; }
    /// For games.txt, it is games.progress.txt.
    std::filesystem::path path() const;

    bool isReadOnly() const { return access_ == Access::ReadOnly; }

    Progress read() const;

    /// Calls `edit` with what the file holds now, and writes the result unless this is read-only.
    void change(const std::function<void(Progress&)>& edit) const;

private:
    Archive archive_;
    Access access_;
};

}  // namespace connect4
