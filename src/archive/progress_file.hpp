#pragma once

#include <filesystem>
#include <functional>
#include <utility>

#include "archive/archive.hpp"
#include "archive/progress.hpp"

namespace connect4 {

/// The file of Progress beside a saved-games file, read afresh and written as safely as that is.
/// Failures are std::runtime_error and change nothing.
class ProgressFile {
public:
    enum class Access { ReadOnly, ReadWrite };

    ProgressFile(Archive beside, Access access) : archive_(std::move(beside)), access_(access) {}

    const Archive& archive() const { return archive_; }
    /// For games.txt, it is games.progress.txt.
    std::filesystem::path path() const;

    bool isReadOnly() const { return access_ == Access::ReadOnly; }

    Progress read() const;

    /// `edit` gets what the file holds now. If it is read-only, the result is dropped.
    void change(const std::function<void(Progress&)>& edit) const;

private:
    Archive archive_;
    Access access_;
};

}  // namespace connect4
