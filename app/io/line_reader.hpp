#pragma once

#include <array>
#include <bit>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace connect4::app {

struct InputLine {
    /// Without the line end, a byte-order mark or the spaces round it.
    std::string text;
    /// The line had more bytes than its reader's limit, and `text` is only its start.
    bool tooLong = false;

    static InputLine from(std::string_view raw, bool tooLong);
};

/// Reads standard input or a file a line at a time, in constant memory. UTF-16 becomes UTF-8.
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
    /// The same with the spaces round it.
    std::optional<InputLine> nextUntrimmed();

    /// Whether next() has a line to return without waiting.
    bool hasWholeLine() const;
    /// Whether more input, or its end, comes within this time.
    bool goesOnWithin(std::chrono::milliseconds time) const;

private:
    /// Reads more if nothing is left unread.
    bool hasInput();
    void decode(std::string_view bytes);

    std::size_t longest_;
    int descriptor_ = 0;
    std::array<char, 65536> buffer_{};
    std::string_view unread_;
    bool afterCarriageReturn_ = false;
    bool isAtStart_ = true;
    std::optional<std::endian> utf16_;
    /// For UTF-16: what unread_ is part of, and the bytes of a character that is not yet whole.
    std::string decoded_;
    std::string undecoded_;
};

}  // namespace connect4::app
