#pragma once

#include <connect4/position.hpp>

#include <cstddef>
#include <string_view>

namespace connect4::reading {

/// Finds the end of a position that is written over several lines, given a line at a time.
class LineGroup {
public:
    LineGroup(std::string_view firstLine, const ReadingOptions& options);

    /// Whether the next line could belong to it.
    bool mayGoOn() const;
    /// What there is so far is no position, or may be only the top of one.
    bool needsMore() const { return kind_ == Kind::Array || kind_ == Kind::Picture; }

    /// Returns false, and does nothing, if the line is not part of it.
    bool add(std::string_view line);

    /// Otherwise each line is to be read alone.
    bool isOnePosition() const;

private:
    /// `Labels` are a list of moves too, unless a picture follows.
    enum class Kind { Line, Labels, Picture, Array, NumberedMoves };

    Kind kind_ = Kind::Line;
    std::size_t lines_ = 1;
    std::ptrdiff_t openBrackets_ = 0;
};

}  // namespace connect4::reading
