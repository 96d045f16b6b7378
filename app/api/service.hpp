#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>

#include "api/open_games.hpp"
#include "play/thinker.hpp"

namespace connect4::app::api {

/// The most bytes that a request may have. It leaves room for the longest position, escaped.
constexpr std::size_t longestRequest = std::size_t{128} << 10;

/// What remains to be done after a search. It may read and write files, so it must not run at the
/// same time as another call of the Service. It returns the reply.
using Finish = std::function<std::string()>;
/// Slow work that changes nothing, so it may be given up, or started again. It may run beside
/// other calls of the Service, but not beside another search. If the token stops it, drop its
/// result.
using Search = std::function<Finish(const std::stop_token&)>;
/// Either the reply, or the search that leads to it.
using Outcome = std::variant<std::string, Search>;

struct Context;

/// Answers the page's requests, in JSON. web/src/api/calls.ts lists them with their replies. It has
/// no socket, thread or timer, so the server and a browser's Worker both run it.
///
/// Bad requests and failures give the reply {"error": SENTENCE}. No std::exception comes out of
/// take(), a Search, a Finish or importFile().
class Service {
public:
    Service(Home home, play::Thinker thinker, std::uint64_t puzzleSeed);
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    ~Service();

    Outcome take(std::string_view request);
    /// Adds the games and the progress of a file, and gives the reply. The caller limits its size.
    std::string importFile(std::string bytes);
    /// The bytes of the "games" or the "progress" file, as they are now. Throws std::runtime_error.
    std::string exportFile(std::string_view which) const;

    OpenGames& games();

private:
    std::unique_ptr<Context> context_;
};

}  // namespace connect4::app::api
