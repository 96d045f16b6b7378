#pragma once

// What the page sets, so that platform.cpp can implement solver/platform.hpp in a browser.

#include <functional>
#include <string>

namespace connect4::app::site {

/// Thrown by a search that needs the opening book before that has been downloaded. It is no
/// std::exception, so that nothing takes it for a failure to be shown.
struct BookIsMissing {};

void setBook(std::string bytes);

/// `check` is called every few milliseconds of a search, and may ask the search to stop.
void duringSearches(std::function<void()> check);

}  // namespace connect4::app::site
