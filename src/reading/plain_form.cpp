#include <algorithm>
#include <array>

#include "reading/grid.hpp"

namespace connect4::reading {
namespace {

/// A range of characters and its plain form. UTF-8 sorts as code points do, so it is not decoded.
struct Replacement {
    std::string_view first;
    std::string_view last;
    std::string_view plain;
    /// True if the range maps, one to one, to the ASCII characters from `plain` on.
    bool isSequence = false;
};

// The first range that fits is used.
constexpr std::array<Replacement, 18> replacements{{
    {"\u00A0", "\u00A0", " "},
    {"\u2000", "\u200A", " "},
    {"\u202F", "\u202F", " "},
    {"\u3000", "\u3000", " "},
    {"\u200B", "\u200F", ""},  // These have no width.
    {"\uFEFF", "\uFEFF", ""},
    {"\uFE0E", "\uFE0F", ""},  // These make a character an emoji.
    {"\u20E3", "\u20E3", ""},  // This makes a digit a keycap.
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
    if (found != replacements.end() && found->isSequence) {
        return {inLowerCase(found->plain.front() + character.back() - found->first.back())};
    }
    return std::string(found == replacements.end() ? character : found->plain);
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
        } else if (text[0] == '\x1b' && text.size() > 2 &&
                   stripped(text.substr(2, 30), "0123456789;:").starts_with('m')) {
            length = text.find('m') + 1;  // This is a colour code.
        } else if (text[0] == 'n' && text.starts_with("np.") &&
                   text.substr(0, 30).find(')') < text.substr(0, 30).find('[')) {
            // NumPy prints a number in a list as "np.int64(0)".
            length = text.find(')') + 1;
            plain += plainForm(piecesOf(text.substr(0, length - 1), "(").back());
        } else {
            plain += inLowerCase(text[0]);
        }
    }
    return plain;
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
