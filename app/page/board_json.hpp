#pragma once

// A board for the page, which knows no rule: everything to draw, and what to say for each column.

#include <nlohmann/json.hpp>

#include <optional>
#include <string_view>

#include "views/view.hpp"

namespace connect4::app::page {

using Json = nlohmann::json;

/// The view must have a board.
Json boardOf(const View& view);

/// `text` in pieces, with the cells of `board` that each speaks of.
Json phrasesOf(std::string_view text, const std::optional<BoardView>& board);

}  // namespace connect4::app::page
