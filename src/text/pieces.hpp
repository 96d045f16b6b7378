#pragma once

// Cutting and joining text at ASCII characters. The installed library uses these, so they need
// nothing but the standard library.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

/// Splits `text` at each character that is in `marks`. Empty pieces are kept.
inline std::vector<std::string_view> piecesOf(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find_first_of(marks)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

/// As piecesOf(), but without the empty pieces.
inline std::vector<std::string_view> wordsOf(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> words = piecesOf(text, marks);
    std::erase(words, "");
    return words;
}

/// `text` without the characters of `set` at both ends.
inline std::string_view stripped(std::string_view text, std::string_view set) {
    text.remove_prefix(std::min(text.find_first_not_of(set), text.size()));
    return text.substr(0, text.find_last_not_of(set) + 1);
}

inline std::string joined(const std::vector<std::string_view>& words, std::string_view between) {
    std::string text;
    for (const std::string_view word : words) {
        text.append(text.empty() ? "" : between).append(word);
    }
    return text;
}

/// Whether `text` is not empty, and has no character but those in `set`.
constexpr bool isAllOf(std::string_view text, std::string_view set) {
    return !text.empty() && text.find_first_not_of(set) == std::string_view::npos;
}

constexpr bool hasAnyOf(std::string_view text, std::string_view set) {
    return text.find_first_of(set) != std::string_view::npos;
}

}  // namespace connect4
