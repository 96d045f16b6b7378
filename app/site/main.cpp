// The program in a browser. web/src/site/program.ts describes it from the other side.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <stop_token>
#include <string>
#include <utility>

#include "api/service.hpp"
#include "site/browser_storage.hpp"
#include "site/migration.hpp"
#include "site/platform.hpp"

namespace connect4::app::site {
namespace {

using emscripten::val;

api::Service serviceFor(const api::Home& home, const std::string& digits) {
    const std::optional<std::uint64_t> seed =
        digits.empty() ? std::nullopt : std::optional(std::stoull(digits));
    return {home, play::Thinker(seed, usualThinking, {}, {.threads = 1, .memoryMegabytes = 16}),
            seed.value_or(std::random_device()())};
}

class Program {
public:
    Program(val files, const std::string& seed)
        : home_{Archive("games.txt", {}, browserStorage(std::move(files))), "state"},
          service_(serviceFor(home_, seed)) {}

    std::string take(int id, const std::string& request) {
        api::Outcome outcome = service_.take(request);
        if (auto* const search = std::get_if<api::Search>(&outcome)) {
            jobs_[id] = {std::move(*search), {}};
            return "";
        }
        return std::get<std::string>(std::move(outcome));
    }

    std::string search(int id, const val& shouldStop) {
        const std::stop_source stop;
        duringSearches([stop = stop, shouldStop]() mutable {
            if (shouldStop().as<bool>()) {
                stop.request_stop();
            }
        });
        std::string outcome;
        try {
            Job& job = jobs_.at(id);
            job.finish = job.search(stop.get_token());
            outcome = stop.stop_requested() ? "stopped" : "done";
        } catch (const BookIsMissing&) {
            outcome = "needs-book";
        }
        duringSearches({});
        return outcome;
    }

    std::string finish(int id) { return jobs_.at(id).finish(); }
    void forget(int id) { jobs_.erase(id); }

    std::string importFile(std::string bytes) { return service_.importFile(std::move(bytes)); }

    val exportFile(const std::string& which) const {
        const std::string bytes = service_.exportFile(which);
        const val view(emscripten::typed_memory_view(
            bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
        return view.call<val>("slice");
    }

    void migrate(const val& pairs) const {
        std::vector<OldEntry> entries;
        for (const val& pair : emscripten::vecFromJSArray<val>(pairs)) {
            entries.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
        }
        site::migrate(home_, entries);
    }

private:
    struct Job {
        api::Search search;
        api::Finish finish;
    };

    api::Home home_;
    api::Service service_;
    std::map<int, Job> jobs_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(connect4) {
    emscripten::class_<Program>("Program")
        .constructor<val, const std::string&>()
        .function("take", &Program::take)
        .function("search", &Program::search)
        .function("finish", &Program::finish)
        .function("forget", &Program::forget)
        .function("importFile", &Program::importFile)
        .function("exportFile", &Program::exportFile)
        .function("migrate", &Program::migrate);
    emscripten::function("setBook", &setBook);
}

}  // namespace connect4::app::site
