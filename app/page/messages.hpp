#pragma once

// What the page and the program send each other, as JSON. web/src/messages.ts has the same shapes.

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "views/view.hpp"

namespace connect4::app::page {

/// In bytes: room for the longest position, escaped.
constexpr std::size_t longestMessage = std::size_t{128} << 10;

/// They are dropped if another screen has come since.
struct Actions {
    int screen = 0;
    std::vector<Action> actions;
};
/// A page that `isLoading` stays where the program is, unless its link says otherwise.
struct Open {
    std::string link;
    bool isLoading = false;
    /// From the browser's history: the screen that had this link, which may still be there.
    int screen = 0;
};
/// A win has had its moment.
struct Settled {};

/// A file that the user has chosen. It comes as it is, and not as JSON.
struct Upload {
    std::string bytes;
};

using Message = std::variant<Actions, Open, Settled, Upload>;

/// Throws std::invalid_argument, which repeats nothing of `json`.
Message parseMessage(std::string_view json);

struct Place {
    int screen = 0;
    bool isHome = false;
    std::string link;
};

std::string toJson(const View& view, const Place& place);

}  // namespace connect4::app::page
