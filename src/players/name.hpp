#pragma once

#include <string>
#include <string_view>

namespace connect4 {

/// A name as it is kept and shown: composed, trimmed, with single spaces between its words.
/// Throws std::invalid_argument with the reason if `typed` is empty, over 40 characters, not UTF-8
/// or holds control characters.
std::string parseName(std::string_view typed);

/// Equal for the spellings of one person's name: any letter case, spacing or Unicode form.
std::string personKey(std::string_view name);

}  // namespace connect4
