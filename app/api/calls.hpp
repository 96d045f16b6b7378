// The calls behind Service. Each reads its request, does typed work, and encodes the result. They
// throw std::exception for a bad request or a failure.
#pragma once

#include <map>

#include "api/json.hpp"
#include "api/service.hpp"
#include "api/shelf.hpp"

namespace connect4::app::api {

/// The state that the calls share.
struct Context {
    Context(Home itsHome, play::Thinker itsThinker, std::uint64_t seed)
        : home(std::move(itsHome)), thinker(std::move(itsThinker)), puzzleSeed(seed) {}

    /// The shelf, brought up to date with the saved-games file.
    const Shelf& savedGames() {
        shelf.refresh(home.archive);
        return shelf;
    }

    Home home;
    /// Only a search may use the thinker, because searches run on a thread of their own.
    play::Thinker thinker;
    std::uint64_t puzzleSeed;
    OpenGames games{home};
    Shelf shelf;
};

/// These are Finish, Search and Outcome, with replies that are not yet text. A search that was
/// stopped may return an empty Finishing.
using Finishing = std::function<Json()>;
using Searching = std::function<Finishing(const std::stop_token&)>;
using Answer = std::variant<Json, Searching>;

/// For a search that has nothing left to do once it has its reply.
inline Finishing replyWith(Json reply) {
    return [reply = std::move(reply)] { return reply; };
}

/// Gives the names in `named` to the games that OpenGames::earlierGamesOfUnnamed() finds for them.
void nameEarlierGames(Context& context, const Players& named, int tallied = 0);

/// Each call by its name in a request. web/src/api/calls.ts has their requests and replies.
using Calls = std::map<std::string_view, Answer (*)(Context&, const Json&)>;
Calls gameCalls();
Calls coachingCalls();
Calls learningCalls();
Calls shelfCalls();

}  // namespace connect4::app::api
