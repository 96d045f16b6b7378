#include <algorithm>
#include <array>

#include "reading/grid.hpp"

namespace connect4::reading {
namespace {

/// A range of characters. UTF-8 sorts as its code points do, so nothing needs to be decoded.
struct Replacement {
    std::string_view first;
    std::string_view last;
    std::string_view plain;
    /// The range stands for as many ASCII characters, from `plain` on.
    bool countsOn = false;
};

// The first range that fits is used.
constexpr std::array<Replacement, 18> replacements{{
    {"\u00A0", "\u00A0", " "},
    {"\u2000", "\u200A", " "},
    {"\u202F", "\u202F", " "},
    {"\u3000", "\u3000", " "},
    {"\u200B", "\u200F", ""},  // These have no width.
    {"\uFEFF", "\uFEFF", ""},
    {"\uFE0E", "\uFE0F", ""},  // These make a character an emoji,
    {"\u20E3", "\u20E3", ""},  // and a digit a key.
    {"\u2010", "\u2015", "-"},
    {"\u2212", "\u2212", "-"},
    {"\u2018", "\u201F", "\""},
    {"\u2026", "\u2026", "..."},
    {"\u2190", "\u21FF", " "},  // These are arrows.
    {"\u2502", "\u2503", "|"},
    {"\u2551", "\u2551", "|"},
    {"\u2500", "\u257F", "="},        // These are the rest of a drawn frame.
    {"\uFF01", "\uFF3F", "!", true},  // These are the full-width forms.
    {"\uFF40", "\uFF5E", "`", true},
}};

char inLowerCase(int c) {
    return static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/// What stands for a character beyond ASCII.
std::string replacementOf(std::string_view character) {
    const auto found = std::ranges::find_if(replacements, [&](const Replacement& range) {
        return character >= range.first && character <= range.last;
    });
    if (found != replacements.end() && found->countsOn) {
        return {inLowerCase(found->plain.front() + character.back() - found->first.back())};
    }
    return std::string(found == replacements.end() ? character : found->plain);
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
    for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
        length = firstCharacter(text).size();
        if (length > 1) {
            plain += replacementOf(text.substr(0, length));
        } else if (text[0] == '\r') {
            plain += text.starts_with("\r\n") ? "" : "\n";
        } else if (text[0] == '\x1b' && colorCodeLength(text) > 0) {
            length = colorCodeLength(text);
        } else {
            plain += inLowerCase(text[0]);
        }
    }
    return plain.find("np.") == std::string::npos ? plain : withoutScalarTypes(plain);
}

std::string_view firstCharacter(std::string_view text) {
    // In UTF-8 a longer character starts with a byte from C0, and goes on with bytes from 80 to BF.
    const auto continues = [](unsigned char byte) { return byte >= 0x80 && byte < 0xC0; };
    return static_cast<unsigned char>(text.front()) < 0xC0
               ? text.substr(0, 1)
               : std::string_view(text.begin(),
                                  std::find_if_not(text.begin() + 1, text.end(), continues));
}

}  // namespace connect4::reading
