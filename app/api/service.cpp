#include "api/service.hpp"

#include <array>
#include <stdexcept>

#include "api/calls.hpp"
#include "archive/importing.hpp"
#include "text/json.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::api {
namespace {

Answer answerTo(Context& context, const Json& request) {
    static const std::array groups{gameCalls(), coachingCalls(), learningCalls(), shelfCalls()};
    for (const Calls& calls : groups) {
        if (const auto call = calls.find(request.at("call").get<std::string>());
            call != calls.end()) {
            return call->second(context, request);
        }
    }
    throw std::invalid_argument("there is no such call");
}

std::string textOf(const Json& reply) {
    return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The reply for the exception that is being handled. Any but a std::exception is rethrown.
std::string replyToFailure() {
    try {
        throw;
    } catch (const NoSuchGame& error) {
        return textOf({{"error", asSentence(error.what())}, {"isMissing", true}});
    } catch (const Json::exception&) {
        return textOf({{"error", "The request is not one that the page makes."}});
    } catch (const std::exception& error) {
        return textOf({{"error", asSentence(printable(error.what()))}});
    }
}

Json parseRequest(std::string_view text) {
    if (text.size() > longestRequest) {
        throw std::invalid_argument("a request can take at most 128 KB");
    }
    return Json::parse(text, limitDepthTo(5));
}

/// A search whose failures, and those of its finish, become replies.
Search guarded(Searching searching) {
    return [searching = std::move(searching)](const std::stop_token& stop) -> Finish {
        try {
            return [finishing = searching(stop)] {
                try {
                    return textOf(finishing());
                } catch (...) {
                    return replyToFailure();
                }
            };
        } catch (...) {
            return [reply = replyToFailure()] { return reply; };
        }
    };
}

}  // namespace

Service::Service(Home home, play::Thinker thinker, std::uint64_t puzzleSeed)
    : context_(std::make_unique<Context>(std::move(home), std::move(thinker), puzzleSeed)) {}

Service::~Service() = default;

Outcome Service::take(std::string_view request) {
    try {
        Answer answer = answerTo(*context_, parseRequest(request));
        if (auto* const searching = std::get_if<Searching>(&answer)) {
            return guarded(std::move(*searching));
        }
        return textOf(std::get<Json>(answer));
    } catch (...) {
        return replyToFailure();
    }
}

std::string Service::importFile(std::string bytes) {
    try {
        const Imported imported =
            connect4::importFile(context_->home.progressFile(), std::move(bytes));
        return textOf({{"hasProgress", imported.hasProgress},
                       {"added", imported.added},
                       {"knownAlready", imported.knownAlready},
                       {"damaged", imported.damaged}});
    } catch (...) {
        return replyToFailure();
    }
}

std::string Service::exportFile(std::string_view which) const {
    const Home& home = context_->home;
    if (which != "games" && which != "progress") {
        throw std::runtime_error("there is no such file");
    }
    return home.archive.storage()
        ->read(which == "games" ? home.archive.path() : home.progressFile().path())
        .value_or("");
}

OpenGames& Service::games() {
    return context_->games;
}

}  // namespace connect4::app::api
