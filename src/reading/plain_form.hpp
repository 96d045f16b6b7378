#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4::reading {

/// `text` without what chats, editors and terminals add to it: colour codes, invisible characters,
/// and the typographic, full-width, line-drawing and capital forms of ASCII. Lines end in LF.
std::string plainForm(std::string_view text);

/// Where each value of that key starts, in JSON or a Python dict.
std::vector<std::size_t> placesOfKey(std::string_view text, std::string_view key);

/// The list in "array([...], dtype=int8)", "name = [...]" or {"board": [...], "mark": 1}; any other
/// text whole.
std::string_view withoutCall(std::string_view text);

/// The bytes of the first code point of `text`, which is not empty.
std::string_view firstCharacter(std::string_view text);

/// The pieces between any of `separators`, empty ones too.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators);

/// Those of them that are not empty.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators);

/// Without the characters of `set` at both ends.
std::string_view stripped(std::string_view text, std::string_view set);

std::string joined(const std::vector<std::string_view>& words, std::string_view separator);

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view blanks = " \t\n";

/// Whether `text` is not empty, and has no character but those in `set`.
constexpr bool isAllOf(std::string_view text, std::string_view set) {
    return !text.empty() && text.find_first_not_of(set) == std::string_view::npos;
}

constexpr bool hasAnyOf(std::string_view text, std::string_view set) {
    return text.find_first_of(set) != std::string_view::npos;
}

}  // namespace connect4::reading
