#pragma once

// The links that docs/page.md lists, such as "pos=4453&size=8x7".

#include <string>
#include <string_view>

#include "views/navigator.hpp"

namespace connect4::app {

/// `kind` is "pos" or "review".
std::string linkTo(std::string_view kind, const Game& game);
/// For the friend whose turn it is.
std::string linkToTurn(const Game& game, const Players& players);

/// Opens it over the present screen. Returns false for one of another kind. Throws
/// std::invalid_argument for bad moves, or a lesson that there is not.
bool openLink(Navigator& screens, std::string_view link);

}  // namespace connect4::app
