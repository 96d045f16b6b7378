#pragma once

// What the program is connected to, and what that can show.

#include <connect4/game.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace connect4::app {

/// The value of an environment variable; empty if it is not set.
std::string environmentValue(const char* name);

bool inputIsTerminal();

/// True if standard input and output are both a terminal, where tips and questions are welcome.
bool onTerminal();

/// Drops what has been typed and not yet read.
void discardTypedAhead();

/// The terminal's width in columns, or nothing if standard output is no terminal of known size.
std::optional<int> windowWidth();

/// `text` without the escape codes that Style adds.
std::string withoutColors(std::string_view text);

enum class ColorChoice { Auto, Always, Never };

/// The colours and characters that standard output may use. The default is plain ASCII.
struct Style {
    enum class Palette { None, Basic, Extended };

    Palette palette = Palette::None;
    /// Bold and reverse video are allowed. NO_COLOR leaves these on; `--color never` doesn't.
    bool emphasis = false;
    /// The output is a terminal. Without emphasis, marked cells are then put in brackets.
    bool watched = false;
    /// Unicode's box-drawing characters are allowed.
    bool lineDrawing = false;
    /// A screen reader is listening, so boards are told in sentences.
    bool spoken = false;

    static Style detect(ColorChoice choice);

    /// `text` in the colour of a side, and in reverse video if `marked`.
    std::string paint(std::string_view text, Side side, bool marked = false) const;
    std::string bold(std::string_view text) const;
    /// `text` in bold, and in green for a right answer or red for a wrong one.
    std::string judged(std::string_view text, bool isRight) const;
};

}  // namespace connect4::app
