#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "storage/descriptor.hpp"
#include "text/encoding.hpp"

namespace connect4::app {

/// Reads standard input or a file a line at a time, in constant memory, through a TextDecoder. A
/// line of more than `longest` bytes is cut there.
class LineReader {
public:
    /// Reads standard input.
    explicit LineReader(std::size_t longest) : longest_(longest) {}
    /// Throws std::system_error.
    LineReader(const std::filesystem::path& file, std::size_t longest);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    /// The next line without its line end, or nothing at the end of the input. Throws Interrupted,
    /// or std::system_error if the input can't be read.
    std::optional<std::string> next();

    /// True if a whole line has been read ahead, so that it can be returned without waiting.
    bool hasWholeLine() const;
    /// True if neither more input nor the end of the input has come.
    bool wouldWait() const;
    /// True if the input is an ordinary file, which never has to be waited for.
    bool isFile() const;

private:
    int descriptor() const { return file_.isOpen() ? file_.number() : STDIN_FILENO; }
    /// Reads more if nothing is left unread. Returns false at the end of the input.
    bool hasInput();

    std::size_t longest_;
    Descriptor file_;
    std::array<char, 65536> buffer_{};
    std::string_view unread_;
    bool afterCarriageReturn_ = false;
    TextDecoder decoder_;
    /// The text that `unread_` is part of.
    std::string decoded_;
};

}  // namespace connect4::app
