#pragma once

// Text from outside, made safe to show and easy to compare. Every function takes any bytes.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool isAscii(std::string_view text);
bool isValidUtf8(std::string_view text);

/// Whether `text` holds anything that moves the cursor, drives a terminal or reorders a line.
bool hasControlCharacters(std::string_view text);

/// `text` without Unicode's Bidi_Control characters, which phones and chats copy along invisibly.
std::string withoutDirectionMarks(std::string_view text);

/// `text` with a question mark for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

/// The start of printable(text), with "..." if it has over `limit` code points.
std::string excerpt(std::string_view text, std::size_t limit = 60);

/// `text` without the white space, of any script, at its ends.
std::string_view trim(std::string_view text);

/// The index of the first CR or LF, or npos.
std::size_t findLineEnd(std::string_view text);

/// The lines of text whose line ends are LF. The last needs none.
std::vector<std::string_view> splitLines(std::string_view text);

/// The code point in UTF-8.
std::string encodeCodePoint(char32_t value);

/// The runs of `text` between white space of any script.
std::vector<std::string_view> splitWords(std::string_view text);

/// The words of `text`, with `between` in place of the white space that separates them.
std::string joinWords(std::string_view text, std::string_view between);

/// Prepares a keyword or a number to be read. Full-width letters and digits, as East Asian
/// keyboards type them, become ASCII, and ASCII becomes lower case.
std::string lowerAscii(std::string_view text);

/// lowerAscii(text) with a dash between its words, so that "Two threats" is "two-threats".
std::string keywordOf(std::string_view text);

/// The composed form (NFC) of valid UTF-8.
std::string composed(std::string_view text);

/// Valid UTF-8 with the differences of letter case and Unicode form removed.
std::string caseFolded(std::string_view text);

/// Case-folded text with Latin and Greek letters in their plain forms: é is e, ø is o, æ is ae.
/// Other scripts keep their marks, which there can be all that tells two names apart.
std::string withoutAccents(std::string_view folded);

/// `text` split into what a reader would call characters: a letter and its accents are one.
std::vector<std::string_view> splitCharacters(std::string_view text);

/// How many terminal columns `text` takes.
int displayWidth(std::string_view text);

}  // namespace connect4
