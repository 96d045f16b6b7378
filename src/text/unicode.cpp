#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <utility>

#include "text/characters.hpp"
#include "text/pieces.hpp"

namespace connect4 {
namespace {

bool isControl(CodePoint point) {
    const auto c = point.value;
    const bool terminalCode = (c >= 0 && c < 0x20) || (c >= 0x7F && c <= 0x9F);
    const bool breaksOrReordersLine = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return terminalCode || breaksOrReordersLine;
}

bool isDirectionMark(std::int32_t c) {
    return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

bool isSpace(CodePoint point) {
    const auto c = point.value;
    return c < 0x80 ? c == ' ' || c == '\t' || c == '\r' || c == '\n'
                    : categoryOf(c) == Category::Space;
}

std::string inForm(std::string_view text, Form form) {
    return isValidUtf8(text) ? normalized(text, form) : std::string(text);
}

bool isLatinOrGreek(std::int32_t c) {
    return c < 0x250 || (c >= 0x370 && c < 0x400) || (c >= 0x1E00 && c < 0x2000);
}

/// Replaces the letters that Unicode does not decompose into a plain letter and an accent.
std::string_view plainLetter(std::string_view letter) {
    using Pair = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Pair, 9> plain{{{"ł", "l"},
                                         {"ø", "o"},
                                         {"đ", "d"},
                                         {"ð", "d"},
                                         {"ı", "i"},
                                         {"ħ", "h"},
                                         {"æ", "ae"},
                                         {"œ", "oe"},
                                         {"þ", "th"}}};
    const auto found = std::ranges::find(plain, letter, &Pair::first);
    return found == plain.end() ? letter : found->second;
}

}  // namespace

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool isValidUtf8(std::string_view text) {
    while (!text.empty()) {
        // Every line of a saved-games file comes here, so ASCII is passed eight bytes at a time.
        std::uint64_t eight = 0x80;
        if (text.size() >= sizeof eight) {
            std::memcpy(&eight, text.data(), sizeof eight);
        }
        if ((eight & 0x8080'8080'8080'8080) == 0) {
            text.remove_prefix(sizeof eight);
        } else if (!takeCodePoint(text).isValid()) {
            return false;
        }
    }
    return true;
}

bool hasControlCharacters(std::string_view text) {
    while (!text.empty()) {
        if (isControl(takeCodePoint(text))) {
            return true;
        }
    }
    return false;
}

std::string withoutDirectionMarks(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        kept += isDirectionMark(point.value) ? "" : point.bytes;
    }
    return kept;
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        safe += point.isValid() && !isControl(point) ? point.bytes : "?";
    }
    return safe;
}

std::string excerpt(std::string_view text, std::size_t limit) {
    std::string_view rest = text;
    for (std::size_t taken = 0; taken < limit && !rest.empty(); ++taken) {
        takeCodePoint(rest);
    }
    return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string_view trim(std::string_view text) {
    const auto isVisibleAscii = [](char c) { return c > ' ' && c <= '~'; };
    while (!text.empty() && !isVisibleAscii(text.front())) {
        std::string_view rest = text;
        if (!isSpace(takeCodePoint(rest))) {
            break;
        }
        text = rest;
    }
    if (text.empty() || isVisibleAscii(text.back())) {
        return text;
    }
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty();) {
        if (!isSpace(takeCodePoint(rest))) {
            length = text.size() - rest.size();
        }
    }
    return text.substr(0, length);
}

std::size_t findLineEnd(std::string_view text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    return end == text.end() ? std::string_view::npos
                             : static_cast<std::size_t>(end - text.begin());
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string encodeCodePoint(char32_t value) {
    std::string text;
    appendCodePoint(text, static_cast<std::int32_t>(value));
    return text;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    bool inWord = false;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        if (isSpace(point)) {
            inWord = false;
        } else if (inWord) {
            words.back() = {words.back().begin(), point.bytes.end()};
        } else {
            words.push_back(point.bytes);
            inWord = true;
        }
    }
    return words;
}

std::string joinWords(std::string_view text, std::string_view between) {
    return joined(splitWords(text), between);
}

std::string lowerAscii(std::string_view text) {
    constexpr int fullWidthOffset = 0xFF01 - '!';
    std::string lower;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        const bool fullWidth = point.value >= 0xFF01 && point.value <= 0xFF5E;
        const int c = fullWidth ? point.value - fullWidthOffset : point.value;
        if (c >= 0 && c < 0x80) {
            lower += static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
        } else {
            lower += point.bytes;
        }
    }
    return lower;
}

std::string keywordOf(std::string_view text) {
    return lowerAscii(joinWords(text, "-"));
}

std::string composed(std::string_view text) {
    return isAscii(text) ? std::string(text) : inForm(text, Form::Composed);
}

std::string caseFolded(std::string_view text) {
    return isAscii(text) ? lowerAscii(text) : inForm(text, Form::Folded);
}

std::string withoutAccents(std::string_view folded) {
    if (isAscii(folded)) {
        return std::string(folded);
    }
    const std::string decomposed = inForm(folded, Form::Decomposed);
    std::string plain;
    bool dropsMarks = false;
    for (std::string_view rest = decomposed; !rest.empty();) {
        const CodePoint point = takeCodePoint(rest);
        const bool isMark = point.isValid() && categoryOf(point.value) == Category::NonspacingMark;
        if (!isMark) {
            dropsMarks = isLatinOrGreek(point.value);
        }
        if (!isMark || !dropsMarks) {
            plain += plainLetter(point.bytes);
        }
    }
    return plain;
}

std::vector<std::string_view> splitCharacters(std::string_view text) {
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        std::size_t valid = 0;
        for (std::string_view rest = text; !rest.empty() && takeCodePoint(rest).isValid();) {
            valid = text.size() - rest.size();
        }
        const std::string_view run = text.substr(0, std::max<std::size_t>(valid, 1));
        std::ranges::copy(valid > 1 ? graphemesOf(run) : std::vector{run},
                          std::back_inserter(characters));
        text.remove_prefix(run.size());
    }
    return characters;
}

int displayWidth(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        const CodePoint point = takeCodePoint(text);
        // utf8proc gives no width to the vowel signs of Indic scripts, but terminals do.
        const bool takesOne = !point.isValid() || categoryOf(point.value) == Category::SpacingMark;
        width += takesOne ? 1 : columnsOf(point.value);
    }
    return width;
}

}  // namespace connect4
