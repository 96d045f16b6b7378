// The program in a browser. It has no thread for its jobs, so web/src/site/worker.ts calls work().

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <random>
#include <stop_token>
#include <string>
#include <utility>

#include "page/visit.hpp"
#include "site/platform.hpp"
#include "views/screens.hpp"

namespace connect4::app::site {
namespace {

using emscripten::val;

std::optional<std::uint64_t> seedIn(const std::string& digits) {
    return digits.empty() ? std::nullopt : std::optional(std::stoull(digits));
}

class Program {
public:
    /// `host` has the functions of Host in worker.ts.
    Program(val host, const std::string& seed)
        : host_(std::move(host)),
          controller_(
              {GameStore(Archive("games.txt", {}, storage_), Journal("state", storage_), localTime),
               {}}),
          thinker_(seedIn(seed), usualThinking, {}, {.threads = 1, .memoryMegabytes = 16}),
          screens_(controller_, thinker_, {FrontEnd::Kind::Page},
                   seedIn(seed).value_or(std::random_device()())) {
        duringSearches([this] {
            if (host_.call<bool>("hasMessage")) {
                stop_.request_stop();
            }
        });
    }

    /// What the browser has stored, at the start or since another tab changed it. Returns false if
    /// that is the game in play here.
    bool setFile(const std::string& file, const val& text) {
        const auto lock = storage_->tryLock(file);
        if (lock) {
            isRestoring_ = true;
            text.isNull() ? lock->remove() : lock->replace(text.as<std::string>());
            isRestoring_ = false;
        }
        return lock != nullptr;
    }

    void take(const std::string& json) { visit().take(page::parseMessage(json)); }
    void upload(const std::string& bytes) { visit().take(page::Upload{bytes}); }
    std::string view() { return visit().view(); }

    /// Does the waiting job, and says how that went, as Outcome in worker.ts.
    std::string work() {
        stop_ = {};
        try {
            if (!screens_.worker().work(stop_.get_token())) {
                return "idle";
            }
        } catch (const BookIsMissing&) {
            return "needs-book";
        } catch (const std::exception&) {
            screens_.worker().cancel();
            throw;
        }
        visit().advance();
        return "done";
    }

private:
    /// The menu reads the settings, so it waits for the files.
    page::Visit& visit() {
        return visit_ ? *visit_ : visit_.emplace(screens_, menuScreen(screens_));
    }

    void store(const Storage::Path& file, std::optional<std::string_view> text) {
        if (!isRestoring_) {
            host_.call<void>("store", file.string(), text ? val(std::string(*text)) : val::null());
        }
    }

    val host_;
    std::stop_source stop_;
    bool isRestoring_ = false;
    std::shared_ptr<Storage> storage_ =
        memoryStorage([this](const auto& file, auto text) { store(file, text); });
    play::Controller controller_;
    play::Thinker thinker_;
    Navigator screens_;
    std::optional<page::Visit> visit_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(connect4) {
    emscripten::class_<Program>("Program")
        .constructor<val, const std::string&>()
        .function("setFile", &Program::setFile)
        .function("take", &Program::take)
        .function("upload", &Program::upload)
        .function("view", &Program::view)
        .function("work", &Program::work);
    emscripten::function("setBook", &setBook);
}

}  // namespace connect4::app::site
