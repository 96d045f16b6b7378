#include "reading/plain_form.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace connect4::reading {
namespace {

struct Replacement {
    char32_t first;
    char32_t last;
    std::string_view plain;
};

// The first that fits is used.
constexpr std::array<Replacement, 16> replacements{{
    {0x00A0, 0x00A0, " "},
    {0x2000, 0x200A, " "},
    {0x202F, 0x202F, " "},
    {0x3000, 0x3000, " "},
    {0x200B, 0x200F, ""},  // Of no width.
    {0xFEFF, 0xFEFF, ""},
    {0xFE0E, 0xFE0F, ""},  // What makes a character an emoji,
    {0x20E3, 0x20E3, ""},  // and a digit a key.
    {0x2010, 0x2015, "-"},
    {0x2212, 0x2212, "-"},
    {0x2018, 0x201F, "\""},
    {0x2026, 0x2026, "..."},
    {0x2190, 0x21FF, " "},  // Arrows.
    {0x2502, 0x2503, "|"},
    {0x2551, 0x2551, "|"},
    {0x2500, 0x257F, "="},  // The rest of a drawn frame.
}};

char32_t codePointOf(std::string_view character) {
    const auto lead = static_cast<unsigned char>(character.front());
    char32_t value = lead & (0x7FU >> std::countl_one(lead));
    for (const char byte : character.substr(1)) {
        value = value << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return value;
}

char inLowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

void appendPlain(std::string& plain, std::string_view character) {
    if (character.size() == 1) {
        plain += character == "\r" ? '\n' : inLowerCase(character.front());
        return;
    }
    const char32_t value = codePointOf(character);
    if (value >= 0xFF01 && value <= 0xFF5E) {
        plain += inLowerCase(static_cast<char>(value - 0xFF01 + '!'));
        return;
    }
    const auto found = std::ranges::find_if(replacements, [&](const Replacement& entry) {
        return value >= entry.first && value <= entry.last;
    });
    plain += found == replacements.end() ? character : found->plain;
}

/// The length of the colour code that `text` starts with, or 0.
std::size_t colorCodeLength(std::string_view text) {
    const std::size_t end =
        text.starts_with("\x1b[") ? text.find_first_not_of("0123456789;:", 2) : 0;
    return end > 0 && end < text.size() && text[end] == 'm' ? end + 1 : 0;
}

/// "0" for "np.int64(0)", as NumPy prints a number in a list.
std::string withoutScalarTypes(std::string_view text) {
    std::string kept;
    for (std::size_t start = 0; (start = text.find("np.")) != std::string_view::npos;) {
        const std::size_t open = text.find('(', start);
        const std::size_t close = text.find_first_of(")[", start);
        if (open > close || close == std::string_view::npos || text[close] == '[') {
            break;
        }
        kept.append(text.substr(0, start)).append(text.substr(open + 1, close - open - 1));
        text.remove_prefix(close + 1);
    }
    return kept.append(text);
}

}  // namespace

std::string plainForm(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        text.remove_prefix(text.starts_with("\r\n") ? 1 : 0);
        std::size_t length = colorCodeLength(text);
        if (length == 0) {
            const std::string_view character = firstCharacter(text);
            appendPlain(plain, character);
            length = character.size();
        }
        text.remove_prefix(length);
    }
    return withoutScalarTypes(plain);
}

std::vector<std::size_t> placesOfKey(std::string_view text, std::string_view key) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; (at = text.find(key, at + 1)) != std::string_view::npos;) {
        const std::size_t colon = text.find_first_not_of(' ', at + key.size() + 1);
        if (hasAnyOf(text.substr(at - 1, 1), "'\"") && colon < text.size() && text[colon] == ':' &&
            text[at + key.size()] == text[at - 1]) {
            places.push_back(colon + 1);
        }
    }
    return places;
}

std::string_view withoutCall(std::string_view text) {
    const std::vector<std::size_t> keys = placesOfKey(text, "board");
    const std::size_t afterName = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_ ");
    const bool isAssignment = afterName > 0 && afterName < text.size() && text[afterName] == '=' &&
                              text.find_first_not_of("= ", afterName) == text.find('[') &&
                              !isAllOf(text.substr(0, 1), digits);
    const std::size_t call = isAssignment ? afterName : text.find("([");
    const std::size_t start = keys.empty() ? call : keys.front();
    const std::size_t open = text.find('[', start);
    int depth = 0;
    for (std::size_t place = open; place < text.size(); ++place) {
        depth += (text[place] == '[' ? 1 : 0) - (text[place] == ']' ? 1 : 0);
        if (depth == 0) {
            return text.substr(open, place + 1 - open);
        }
    }
    return text;
}

std::string_view firstCharacter(std::string_view text) {
    const auto continues = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
    };
    const auto length =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
    const bool isWhole = length >= 2 && length <= 4 && length <= text.size() &&
                         std::ranges::all_of(text.substr(1, length - 1), continues);
    return text.substr(0, isWhole ? length : 1);
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find_first_of(separators)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words = piecesOf(text, separators);
    std::erase(words, "");
    return words;
}

std::string_view stripped(std::string_view text, std::string_view set) {
    text.remove_prefix(std::min(text.find_first_not_of(set), text.size()));
    return text.substr(0, text.find_last_not_of(set) + 1);
}

std::string joined(const std::vector<std::string_view>& words, std::string_view separator) {
    std::string text;
    for (const std::string_view word : words) {
        text += (text.empty() ? "" : std::string(separator)) + std::string(word);
    }
    return text;
}

}  // namespace connect4::reading
