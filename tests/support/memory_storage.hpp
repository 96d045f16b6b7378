#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "storage/storage.hpp"

namespace connect4::test {

struct Memory {
    std::map<Storage::Path, std::string> texts;
    /// The keys of `texts`, the latest to be changed first.
    std::vector<Storage::Path> byAge;
    std::set<Storage::Path> locked;
};

class MemoryLock final : public Storage::Lock {
public:
    MemoryLock(std::shared_ptr<Memory> memory, Storage::Path file)
        : memory_(std::move(memory)), file_(std::move(file)) {}
    ~MemoryLock() override { memory_->locked.erase(file_); }

    void replace(std::string_view content) override { change(content); }
    void remove() override { change(std::nullopt); }

private:
    void change(std::optional<std::string_view> content) {
        memory_->texts.erase(file_);
        std::erase(memory_->byAge, file_);
        if (content) {
            memory_->texts.emplace(file_, *content);
            memory_->byAge.insert(memory_->byAge.begin(), file_);
        }
    }

    std::shared_ptr<Memory> memory_;
    Storage::Path file_;
};

class MemoryStorage final : public Storage {
public:
    std::optional<std::string> read(const Path& file) override {
        const auto found = memory_->texts.find(file);
        return found == memory_->texts.end() ? std::nullopt : std::optional(found->second);
    }

    std::unique_ptr<Lock> lock(const Path& file) override {
        if (std::unique_ptr<Lock> held = tryLock(file)) {
            return held;
        }
        // With one thread, waiting would never end.
        throw std::runtime_error("can't write a file that is in use");
    }

    std::unique_ptr<Lock> tryLock(const Path& file) override {
        return memory_->locked.insert(file).second ? std::make_unique<MemoryLock>(memory_, file)
                                                   : nullptr;
    }

    std::vector<Path> filesIn(const Path& folder) override {
        std::vector<Path> files = memory_->byAge;
        std::erase_if(files, [&](const Path& file) { return file.parent_path() != folder; });
        return files;
    }

    void makeFolder(const Path& /*folder*/) override {}
    Path resolve(const Path& file) override { return file; }

private:
    std::shared_ptr<Memory> memory_ = std::make_shared<Memory>();
};

/// A storage that starts empty. Use it from one thread at a time.
inline std::shared_ptr<Storage> memoryStorage() {
    return std::make_shared<MemoryStorage>();
}

}  // namespace connect4::test
