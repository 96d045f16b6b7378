#include "remote/host_check.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

namespace connect4::remote {
namespace {

const char* breachBetween(const SharedGame& known, const SharedGame& told) {
    if (told.game.size() != known.game.size()) {
        return "it has another board";
    }
    if (told.guest != known.guest) {
        return "it has another game";
    }
    if (!told.game.moveString().starts_with(known.game.moveString())) {
        return "it has other moves";
    }
    if (known.result().isOver() && (told.result() != known.result() || told.game != known.game)) {
        return "it changed the result";
    }
    if (told.concession && told.concession->winner != told.guest && !known.concession) {
        return told.concession->ending == Result::Ending::Forfeit
                   ? "it claimed the game while you were there"
                   : "it resigned for you";
    }
    return told.proposal && told.proposal->side == told.guest ? "it asked in your name"
                                                              : "it moved for you";
}

std::vector<SharedGame> afterHostsRequests(const SharedGame& shared, bool guestWasAway) {
    using enum Request::Kind;
    const Side host = opponent(shared.guest);
    std::vector<Request> requests{{Undo}, {Again}, {Resign}};
    if (guestWasAway) {
        requests.push_back({Claim});
    }
    for (int column = 1; column <= shared.game.size().columns(); ++column) {
        requests.push_back(Request::move(shared.game, column));
    }
    // Any proposal may go: the host says no to it, or forgets it in a restart.
    std::vector<SharedGame> next{shared.after({No}, host)};
    for (const Request& request : requests) {
        if (!shared.objectionTo(request, host)) {
            next.push_back(shared.after(request, host));
        }
    }
    return next;
}

}  // namespace

Course courseBetween(const SharedGame& known, const SharedGame& told,
                     const std::optional<Request>& asked, bool guestWasAway) {
    const auto endOf = [&](const Course& course) -> const SharedGame& {
        return course.steps.empty() ? known : course.steps.back();
    };
    // Breadth first. The host alone soon has to wait for the guest, so there are few states.
    std::deque<Course> courses(1);
    for (std::size_t at = 0; at < courses.size(); ++at) {
        const Course& course = courses[at];
        const SharedGame& end = endOf(course);
        if (end.standsLike(told)) {
            return course;
        }
        const auto extend = [&](const SharedGame& next, bool hasGuestsRequest) {
            if (std::ranges::none_of(courses, [&](const Course& other) {
                    return other.hasGuestsRequest == hasGuestsRequest &&
                           endOf(other).standsLike(next);
                })) {
                courses.push_back({course.steps, hasGuestsRequest});
                courses.back().steps.push_back(next);
            }
        };
        if (asked && !course.hasGuestsRequest && !end.objectionTo(*asked, end.guest)) {
            extend(end.after(*asked, end.guest), true);
        }
        for (const SharedGame& next : afterHostsRequests(end, guestWasAway)) {
            extend(next, course.hasGuestsRequest);
        }
    }
    throw std::invalid_argument(breachBetween(known, told));
}

}  // namespace connect4::remote
