// The calls behind Service. Each reads its request, does typed work, and encodes the result. They
// throw std::exception for a bad request or a failure.
#pragma once

#include "api/json.hpp"
#include "api/service.hpp"
#include "api/shelf.hpp"

namespace connect4::app::api {

struct Context {
    Context(Home place, play::Thinker mind, std::uint64_t seed)
        : home(std::move(place)), thinker(std::move(mind)), puzzleSeed(seed) {}

    Home home;
    /// Only searches may use it.
    play::Thinker thinker;
    std::uint64_t puzzleSeed;
    OpenGames games{home};
    Shelf shelf;
};

/// As Search and Finish, before their replies become text.
using Finishing = std::function<Json()>;
using Searching = std::function<Finishing(const std::stop_token&)>;
using Answer = std::variant<Json, Searching>;

/// For a search that has nothing left to do once it has its reply.
inline Finishing replyWith(Json reply) {
    return [reply = std::move(reply)] { return reply; };
}

namespace calls {

// game_calls.cpp
Answer start(Context& context, const Json& request);
Answer game(Context& context, const Json& request);
Answer command(Context& context, const Json& request);
Answer think(Context& context, const Json& request);
Answer hint(Context& context, const Json& request);
Answer keep(Context& context, const Json& request);
Answer turn(Context& context, const Json& request);

// coaching_calls.cpp
Answer position(Context& context, const Json& request);
Answer read(Context& context, const Json& request);
Answer analysis(Context& context, const Json& request);
Answer explanation(Context& context, const Json& request);
Answer review(Context& context, const Json& request);

// learning_calls.cpp
Answer overview(Context& context, const Json& request);
Answer settings(Context& context, const Json& request);
Answer progress(Context& context, const Json& request);
Answer exercises(Context& context, const Json& request);
Answer attempt(Context& context, const Json& request);

// shelf_calls.cpp
Answer games(Context& context, const Json& request);
Answer people(Context& context, const Json& request);
Answer statistics(Context& context, const Json& request);
Answer remove(Context& context, const Json& request);
Answer restore(Context& context, const Json& request);

}  // namespace calls
}  // namespace connect4::app::api
