#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "api/service.hpp"
#include "support/memory_storage.hpp"
#include "support/page_requests.hpp"

namespace connect4::test {

using Json = nlohmann::json;

/// Files in memory, of which some can be made unwritable, as on a full disk.
class FailingStorage final : public Storage {
public:
    /// Writes fail from now on for every file whose path starts with this, unless it is empty.
    void failAt(std::string start) { failing_ = std::move(start); }

    std::optional<std::string> read(const Path& file) override { return files_->read(file); }
    std::unique_ptr<Lock> lock(const Path& file) override {
        return guarded(file, files_->lock(file));
    }
    std::unique_ptr<Lock> tryLock(const Path& file) override {
        return guarded(file, files_->tryLock(file));
    }
    std::vector<Path> filesIn(const Path& folder) override { return files_->filesIn(folder); }
    void makeFolder(const Path& folder) override { files_->makeFolder(folder); }
    Path resolve(const Path& file) override { return files_->resolve(file); }

private:
    class FailingLock final : public Lock {
    public:
        explicit FailingLock(std::unique_ptr<Lock> lock) : lock_(std::move(lock)) {}

        void replace(std::string_view /*content*/) override {
            throw std::runtime_error("the disk is full");
        }
        void remove() override { lock_->remove(); }

    private:
        std::unique_ptr<Lock> lock_;
    };

    std::unique_ptr<Lock> guarded(const Path& file, std::unique_ptr<Lock> lock) const {
        if (lock && !failing_.empty() && file.native().starts_with(failing_)) {
            return std::make_unique<FailingLock>(std::move(lock));
        }
        return lock;
    }

    std::string failing_;
    std::shared_ptr<Storage> files_ = memoryStorage();
};

struct ServiceFixture : testing::Test {
    std::shared_ptr<FailingStorage> storage = std::make_shared<FailingStorage>();
    Date today = std::chrono::year(2025) / 3 / 27;
    std::unique_ptr<app::api::Service> service = newService();

    /// Another program, or another tab of the site, with the same files.
    std::unique_ptr<app::api::Service> newService(const char* file = "/games.txt") {
        return std::make_unique<app::api::Service>(
            app::api::Home{Archive(file, {}, storage), "/state",
                           [this] { return LocalTime{today, "12:00"}; },
                           GameStore::ResumedGames::UseOurs},
            play::Thinker(1, 0.05, {}, {.threads = 1, .memoryMegabytes = 16}), 1);
    }

    /// The old service is given no chance to tidy up, as after a crash.
    void restart() { service = newService(); }

    /// The reply, which may be an error.
    Json attempt(const Json& request) const {
        const app::api::Outcome outcome = service->take(request.dump());
        const auto* const search = std::get_if<app::api::Search>(&outcome);
        return Json::parse(search != nullptr ? (*search)({})() : std::get<std::string>(outcome));
    }

    Json call(const Json& request) const {
        Json reply = attempt(request);
        EXPECT_EQ(reply.value("error", ""), "") << request;
        return reply;
    }

    Json startGame(const std::string& first = "Ann", const std::string& second = "Bo") const {
        return call(
            {{"call", "start"}, {"against", "person"}, {"names", Json::array({first, second})}});
    }

    Json played(Json state, std::string_view moves) const {
        for (const char digit : moves) {
            state = call(dropIn(state, digit - '0'));
        }
        return state;
    }

    /// Plays the leftmost free column against the computer until the game is over.
    Json playedOut(Json state) const {
        while (state.at("ending") == "unfinished") {
            const auto rows = state.at("board").at("landings").get<std::vector<int>>();
            const auto free = std::ranges::find_if(rows, [](int row) { return row > 0; });
            state = call(state.at("isComputersTurn") == true
                             ? Json{{"call", "think"}, {"id", state.at("id")}}
                             : dropIn(state, static_cast<int>(free - rows.begin()) + 1));
        }
        return state;
    }

    Json renamed(const Json& state, const std::string& first, const std::string& second) const {
        Json request = commandFor(state, "rename");
        request["names"] = {{"first", first}, {"second", second}};
        return call(request);
    }

    /// Adds a game of 2019 that was played elsewhere against level 3.
    void importGame(const std::string& name, const std::string& moves) const {
        SavedGame saved;
        saved.date = std::chrono::year(2019) / 3 / 27;
        saved.game = Game::fromMoves(moves);
        saved.players.first.name = name;
        saved.players.seatComputer(Side::Second, 3);
        service->importFile(formatRecord(saved));
    }

    Json firstRecord() const { return listed().at("games").at(0).at("record"); }
    Json loaded() const { return call({{"call", "start"}, {"record", firstRecord()}}); }

    Json reopened(const Json& state) const {
        return call({{"call", "game"}, {"id", state.at("id")}});
    }

    Json listed(const std::string& words = "", bool winnersOnly = false) const {
        return call({{"call", "games"},
                     {"words", words},
                     {"winnersOnly", winnersOnly},
                     {"first", 0},
                     {"count", 100}});
    }

    static std::string movesOf(const Json& card) { return card.at("board").at("moves"); }
};

}  // namespace connect4::test
