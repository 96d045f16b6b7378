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

/// There will be no more answers.
class InputEnded : public std::exception {};

/// A conversation on standard input and output.
class Console {
public:
    explicit Console(Style style) : style_(style) {}

    const Style& style() const { return style_; }

    /// For prose: 78 columns, or less on a narrower terminal.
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
    /// Whenever there `isSomething` while ask() waits, it has that shown, and then asks again.
    void setAside(GiveUp isSomething, std::function<void()> show) {
        hasAside_ = std::move(isSomething);
        showAside_ = std::move(show);
    }

    /// The same, but it returns nothing, and takes the prompt away, if `giveUp` holds first. Half a
    /// line that was typed comes back at the next prompt.
    std::optional<std::string> askUnless(const GiveUp& giveUp, std::string_view prompt);

    /// Asks until the answer is yes or no, or is empty or `quit`, which give nothing.
    std::optional<bool> askYesOrNo(std::string_view prompt);

    /// Asks until the answer is one of `numbers`, and returns its index, or is empty.
    std::optional<std::size_t> askWhich(std::string_view question, const std::vector<int>& numbers);

private:
    void write(std::string_view text);
    /// Nothing if it gave up. Throws InputEnded.
    std::optional<InputLine> readLine(std::string_view prompt, const GiveUp& giveUp);

    Style style_;
    LineReader reader_;
    std::optional<LineEditor> editor_;
    bool blank_ = true;
    GiveUp hasAside_;
    std::function<void()> showAside_;
};

}  // namespace connect4::app
