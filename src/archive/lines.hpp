#pragma once

// The lines of a saved-games file, as editors leave them.

#include <cstddef>
#include <optional>
#include <string_view>

namespace connect4 {

struct Line {
    /// As it is in the file, with its indentation but not its line end.
    std::string_view raw;
    /// Without byte-order marks and spaces round it.
    std::string_view text;
    int number = 0;

    bool isComment() const { return text.starts_with('#'); }
};

/// Walks text whose lines end in LF, CRLF or CR. A copy looks ahead.
class LineCursor {
public:
    explicit LineCursor(std::string_view text) : rest_(text) {}

    /// The next line that is not blank.
    std::optional<Line> next();

    /// The text of the next line that is neither blank nor a comment; empty if there is none.
    std::string_view peek() const;

    /// Where the next line starts.
    const char* position() const { return rest_.data(); }

    /// Makes `tail`, the last part of the latest line, the next line.
    void putBack(std::string_view tail);

private:
    std::string_view rest_;
    int number_ = 0;
};

/// "connect4 game v1" in any letter case and spacing, as the last thing on a line.
struct Header {
    std::string_view text;
    /// The digits after the "v".
    std::string_view version;
};

std::optional<Header> headerEnding(std::string_view text);
bool isHeader(std::string_view text);

bool startsWithIgnoringCase(std::string_view text, std::string_view lowerCasePrefix);

}  // namespace connect4
