#include "screen/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

int linesOf(std::string_view text, int width) {
    return static_cast<int>(std::ranges::count(wrapped(text, width), '\n'));
}

/// After an empty line, if there is anything to say.
std::string legendOf(const Diagram& diagram, const Players& players, int width) {
    std::string text;
    if (!diagram.lines.empty()) {
        text += wrapped("Lit up: " + diagram.linesInWords(players), width);
    }
    for (const std::string& line : diagram.legend(players)) {
        text += wrapped(line, width);
    }
    return text.empty() ? "" : '\n' + text;
}

}  // namespace

int drawPlayer(Canvas& canvas, Area line, const Players& players, Side side, Ink ink) {
    const Player& player = players[side];
    const std::string& symbol = player.symbol;
    const int x =
        canvas.write(line.x, line.y, fmt::format(" {} ", symbol), discInk(players.colourOf(side)));
    const std::string name = player.name.empty() ? "Player " + symbol : player.name;
    return canvas.write(
        x + 1, line.y,
        player.level ? fmt::format("{}, level {}", name, player.levelAsShown()) : name, ink,
        line.width - 4);
}

int drawTally(Canvas& canvas, Area panel, const View& view) {
    const int right = panel.x + panel.width;
    canvas.write(right - 4, panel.y, "Wins", mutedInk);
    int y = panel.y + 1;
    for (const Side side : {Side::First, Side::Second}) {
        const bool toMove = view.toMove == side;
        const std::string_view you = view.you == side ? " (you)" : "";
        canvas.write(panel.x - 2, y, toMove ? canvas.choose("▸", ">") : "", boldInk);
        const int x = drawPlayer(canvas, {panel.x, y, panel.width - 4 - displayWidth(you), 1},
                                 view.board->players, side, toMove ? boldInk : Ink());
        canvas.write(x, y, you, boldInk);
        canvas.write(right - 3, y++, fmt::format("{:3}", view.score->winsOf(side)));
    }
    if (view.score->ties > 0) {
        canvas.write(right - 8, y++, fmt::format("ties{:4}", view.score->ties), mutedInk);
    }
    return y;
}

int drawLines(Canvas& canvas, Area area, const LinesView& view, const Players& players) {
    const int count = static_cast<int>(view.lines.size());
    const int length = (view.lines.begin() + view.current)->moveCount();
    canvas.write(
        area.x, area.y,
        fmt::format("Move {} of {}{}", view.step, length,
                    count > 1 ? fmt::format(", line {} of {}", view.current + 1, count) : ""),
        mutedInk, area.width);
    const int shown = std::min(count, area.height - 1);
    const int firstLine = std::clamp(view.current - shown / 2, 0, count - shown);
    const int room = (area.width + 1) / 2;
    const int firstMove = std::max(std::min(view.step + 3, length) - room, 0);
    for (int row = 0; row < shown; ++row) {
        const Game& line = *(view.lines.begin() + firstLine + row);
        const bool isCurrent = firstLine + row == view.current;
        canvas.write(area.x - 2, area.y + 1 + row,
                     isCurrent && count > 1 ? canvas.choose("▸", ">") : "", boldInk);
        for (int move = firstMove; move < std::min(line.moveCount(), firstMove + room); ++move) {
            const Side side = move % 2 == 0 ? Side::First : Side::Second;
            Ink ink =
                isCurrent && move < view.step ? Ink{textColorOf(players.colourOf(side))} : mutedInk;
            ink = isCurrent && move + 1 == view.step ? selectedInk : ink;
            canvas.write(area.x + 2 * (move - firstMove), area.y + 1 + row,
                         std::to_string(line.moves()[static_cast<std::size_t>(move)]), ink);
        }
    }
    return area.y + 1 + shown;
}

int drawLog(Canvas& canvas, Area area, const View& view) {
    std::string text;
    for (const std::string& line : view.log) {
        text += wrapped(line, area.width);
    }
    const auto logged = std::ssize(splitLines(text));
    text +=
        view.field ? wrapped(view.field->label + ": " + view.field->text + '_', area.width) : "";
    const std::vector<std::string_view> lines = splitLines(text);
    int y = area.y;
    for (auto line = std::max<std::ptrdiff_t>(std::ssize(lines) - area.height, 0);
         line < std::ssize(lines); ++line) {
        canvas.write(area.x, y++, lines[static_cast<std::size_t>(line)],
                     line < logged ? Ink() : boldInk);
    }
    return y;
}

int drawMoves(Canvas& canvas, Area area, const Game& game, const Players& players) {
    canvas.write(area.x, area.y, fmt::format("Moves: {}", game.moveCount()), mutedInk);
    const bool roomy = area.width >= 40 && area.height > 4;
    const int pitch = roomy ? 4 : 2;
    const int perLine = (area.width + 1) / pitch / 2 * 2;
    const int lines = std::max((game.moveCount() + perLine - 1) / perLine, 1);
    const int firstLine = std::max(lines - (area.height - 1), 0);
    for (int move = firstLine * perLine; move < game.moveCount(); ++move) {
        const Side side = players.colourOf(move % 2 == 0 ? Side::First : Side::Second);
        canvas.write(
            area.x + move % perLine * pitch, area.y + 1 + move / perLine - firstLine,
            fmt::format("{:^{}}", game.moves()[static_cast<std::size_t>(move)], pitch - 1),
            roomy ? discInk(side) : Ink{textColorOf(side), Color::Default, side == Side::First});
    }
    return area.y + 1 + lines - firstLine;
}

void drawProblem(Canvas& canvas, std::string_view problem) {
    const std::string text = wrapped(problem, canvas.width() - 2);
    const std::vector<std::string_view> lines = splitLines(text);
    for (int y = canvas.height() - 1 - static_cast<int>(lines.size());
         const std::string_view line : lines) {
        canvas.write(0, y++, fmt::format(" {:{}}", line, canvas.width() - 1), selectedInk);
    }
}

void drawKeyList(Canvas& canvas, Area area, const std::vector<KeyHelp>& keys) {
    constexpr int keyWidth = 13;
    int y = area.y + area.height - 1;
    for (const KeyHelp& help : keys) {
        y -= linesOf(help.explanation, area.width - keyWidth);
    }
    if (y <= area.y || canvas.height() < 36) {
        return;
    }
    for (const KeyHelp& help : keys) {
        canvas.write(area.x, y, help.key);
        y = canvas.writeWrapped({area.x + keyWidth, y, area.width - keyWidth, area.height},
                                help.explanation, mutedInk);
    }
}

int Caption::draw(Canvas& canvas, Area area, const Step& illustration, const Players& players) {
    if (std::exchange(text_, illustration.text) != illustration.text) {
        top_ = 0;
    }
    std::string text = wrapped(text_, area.width);
    const auto ownLines = std::ssize(splitLines(text));
    text += legendOf(illustration.diagram, players, area.width);
    const std::vector<std::string_view> lines = splitLines(text);
    const int count = static_cast<int>(lines.size());
    const int room = count > area.height ? area.height - 1 : area.height;
    top_ = std::clamp(top_, 0, std::max(count - room, 0));
    int y = area.y;
    for (int line = top_; line < std::min(count, top_ + room); ++line) {
        canvas.write(area.x, y++, lines[static_cast<std::size_t>(line)],
                     line < ownLines ? Ink() : mutedInk);
    }
    if (count > room) {
        canvas.write(area.x, y++,
                     top_ + room < count ? "(Page Down for more)" : "(Page Up for the start)",
                     mutedInk);
    }
    return y;
}

bool Caption::scroll(const Input& input) {
    constexpr int linesAtOnce = 8;
    top_ += input.pages() * linesAtOnce;
    return input.pages() != 0;
}

}  // namespace connect4::app
