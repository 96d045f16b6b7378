#include "site/browser_storage.hpp"

#include <set>
#include <stdexcept>
#include <utility>

namespace connect4::app::site {
namespace {

using emscripten::val;

struct Shared {
    val files;
    std::set<Storage::Path> locked;
};

class BrowserLock final : public Storage::Lock {
public:
    BrowserLock(std::shared_ptr<Shared> shared, Storage::Path file)
        : shared_(std::move(shared)), file_(std::move(file)) {}
    ~BrowserLock() override { shared_->locked.erase(file_); }

    void replace(std::string_view content) override {
        write(val(emscripten::typed_memory_view(
            content.size(), reinterpret_cast<const unsigned char*>(content.data()))));
    }
    void remove() override { write(val::undefined()); }

private:
    void write(const val& bytes) {
        const auto refusal = shared_->files.call<std::string>("write", file_.native(), bytes);
        if (!refusal.empty()) {
            throw std::runtime_error(refusal);
        }
    }

    std::shared_ptr<Shared> shared_;
    Storage::Path file_;
};

class BrowserStorage final : public Storage {
public:
    explicit BrowserStorage(val files) { shared_->files = std::move(files); }

    std::optional<std::string> read(const Path& file) override {
        const val bytes = shared_->files.call<val>("read", resolve(file).native());
        return bytes.isUndefined() ? std::nullopt : std::optional(bytes.as<std::string>());
    }

    std::unique_ptr<Lock> lock(const Path& file) override {
        if (std::unique_ptr<Lock> held = tryLock(file)) {
            return held;
        }
        // With one thread, waiting would never end.
        throw std::runtime_error("can't write a file that is in use");
    }

    std::unique_ptr<Lock> tryLock(const Path& file) override {
        return shared_->locked.insert(resolve(file)).second
                   ? std::make_unique<BrowserLock>(shared_, resolve(file))
                   : nullptr;
    }

    std::vector<Path> filesIn(const Path& folder) override {
        const auto names = emscripten::vecFromJSArray<std::string>(
            shared_->files.call<val>("namesStartingWith", (resolve(folder) / "").native()));
        return {names.begin(), names.end()};
    }

    void makeFolder(const Path& /*folder*/) override {}
    /// There is one folder, so "/games.txt" in a journal's entry means "games.txt".
    Path resolve(const Path& file) override { return file.relative_path(); }

private:
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace

std::shared_ptr<Storage> browserStorage(val files) {
    return std::make_shared<BrowserStorage>(std::move(files));
}

}  // namespace connect4::app::site
