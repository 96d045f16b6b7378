#pragma once

// The page's side of solver/platform.hpp.

#include <functional>
#include <string>

namespace connect4::app::site {

/// It is no std::exception, so that nothing takes it for a failure to be shown.
struct BookIsMissing {};

void setBook(std::string bytes);

/// `look` is called every few milliseconds of a search.
void duringSearches(std::function<void()> look);

}  // namespace connect4::app::site
