#pragma once

// The lines of our text files, in whatever state an editor has left them.

#include <optional>
#include <string_view>

namespace connect4 {

struct Line {
    /// The line as it is in the file, with its indentation but without its line end.
    std::string_view raw;
    /// The line without byte-order marks and surrounding spaces.
    std::string_view text;
    int number = 0;

    bool isComment() const { return text.starts_with('#'); }
};

/// Walks through text whose lines end in LF, CRLF or CR.
class LineCursor {
public:
    explicit LineCursor(std::string_view text) : rest_(text) {}

    /// The next line that is not blank.
    std::optional<Line> next();

    /// The text of the next line that is neither blank nor a comment; empty if there is none.
    std::string_view peek() const;

    /// Where the next line starts.
    std::string_view::iterator position() const { return rest_.begin(); }

    /// Makes `tail`, the last part of the latest line, the next line.
    void putBack(std::string_view tail);

private:
    std::string_view rest_;
    int number_ = 0;
};

bool startsWithIgnoringCase(std::string_view text, std::string_view lowerCasePrefix);

}  // namespace connect4
