#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "text/encoding.hpp"

namespace connect4::app {

struct InputLine {
    /// Without the line end, a byte-order mark or the spaces round it.
    std::string text;
    /// The line had more bytes than its reader's limit, and `text` is only its start.
    bool tooLong = false;

    static InputLine from(std::string_view raw, bool tooLong);
};

/// Reads standard input or a file a line at a time, in constant memory, through a TextDecoder.
class LineReader {
public:
    static constexpr std::size_t maxLineBytes = 4096;

    explicit LineReader(std::size_t longest = maxLineBytes) : longest_(longest) {}
    /// Throws std::system_error.
    LineReader(const std::filesystem::path& file, std::size_t longest);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// Nothing at the end of the input. Throws Interrupted, or std::system_error if it can't be
    /// read.
    std::optional<InputLine> next();
    /// The same with the spaces round it. A line over the limit is cut there.
    std::optional<std::string> nextUntrimmed();

    /// Whether next() has a line to return without waiting.
    bool hasWholeLine() const;
    /// Whether neither more input nor its end has come.
    bool wouldWait() const;
    /// Whether the input is an ordinary file, which never has to be waited for.
    bool isFile() const;

private:
    /// Reads more if nothing is left unread.
    bool hasInput();

    std::size_t longest_;
    int descriptor_ = 0;
    std::array<char, 65536> buffer_{};
    std::string_view unread_;
    bool afterCarriageReturn_ = false;
    bool wasTooLong_ = false;
    TextDecoder decoder_;
    /// The text that `unread_` is part of.
    std::string decoded_;
};

}  // namespace connect4::app
