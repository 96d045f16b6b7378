#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/line_editor.hpp"
#include "io/line_reader.hpp"
#include "io/terminal.hpp"

namespace connect4::app {

/// Standard input has ended, so there will be no more answers.
class InputEnded : public std::exception {};

/// A conversation on standard input and output.
class Console {
public:
    explicit Console(Style style) : style_(style) {}

    const Style& style() const { return style_; }

    /// The width to wrap prose at: 78 columns, or less on a narrower terminal.
    static int width();

    /// Prints `text` and a line end.
    void say(std::string_view text);

    /// Sets what follows apart from what came before, if anything did, with an empty line.
    void startParagraph();

    /// Prints `text`, which ends in a line end, as a new paragraph.
    void showParagraph(std::string_view text);

    /// Prints `prompt` and reads the answer, echoing it if no terminal does. A line that is too
    /// long is refused as a whole: its answer matches no keyword, number or name.
    /// Throws InputEnded and Interrupted.
    std::string ask(std::string_view prompt);
    /// A second conversation that goes on at every ask(), such as the chat with a friend.
    struct Aside {
        /// Whenever `hasNews` holds while ask() waits, ask() calls `showNews` and prompts again.
        GiveUp hasNews;
        std::function<void()> showNews;
        /// Returns true if the line was meant for this conversation. ask() then prompts again.
        std::function<bool(const std::string&)> takeLine;
    };
    void setAside(Aside aside) { aside_ = std::move(aside); }

    /// Like ask(), but it returns nothing, and erases the prompt, if `giveUp` holds first. A line
    /// that was half typed comes back at the next prompt.
    std::optional<std::string> askUnless(const GiveUp& giveUp, std::string_view prompt);

    /// Asks until the answer is yes or no. An empty answer or `quit` returns nothing.
    std::optional<bool> askYesOrNo(std::string_view prompt);

    /// Asks until the answer is one of `numbers`, and returns its index. An empty answer or `quit`
    /// returns nothing.
    std::optional<std::size_t> askWhich(std::string_view question, const std::vector<int>& numbers);

private:
    static constexpr std::size_t longestAnswer = 4096;

    void write(std::string_view text);
    /// Returns nothing if it gave up. Throws InputEnded.
    std::optional<std::string> readLine(std::string_view prompt, const GiveUp& giveUp);

    Style style_;
    /// It reads one byte more than an answer may have, which shows that a line is too long.
    LineReader reader_{longestAnswer + 1};
    std::optional<LineEditor> editor_;
    /// True if no empty line is needed before the next paragraph.
    bool blank_ = true;
    Aside aside_;
};

}  // namespace connect4::app
