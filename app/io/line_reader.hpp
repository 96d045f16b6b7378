#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace connect4::app {

struct InputLine {
    /// Without the line end, a byte-order mark or the spaces round it.
    std::string text;
    /// The line had over LineReader::maxLineBytes, and `text` is only its start.
    bool tooLong = false;

    static InputLine from(std::string_view raw, bool tooLong);
};

/// Reads standard input a line at a time, in constant memory.
class LineReader {
public:
    static constexpr std::size_t maxLineBytes = 4096;

    LineReader() = default;
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    /// Nothing at the end of the input. Throws Interrupted, or std::system_error if it can't be
    /// read.
    std::optional<InputLine> next();

    /// Whether next() has a line to return without waiting.
    bool hasWholeLine() const;

private:
    /// Reads more if nothing is left unread.
    bool hasInput();

    std::array<char, 65536> buffer_{};
    std::string_view unread_;
    bool afterCarriageReturn_ = false;
};

}  // namespace connect4::app
