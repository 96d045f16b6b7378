#include "screen/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "screen/board_picture.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// Draws the parts of a panel, each under the one before.
class Panel {
public:
    Panel(Canvas& canvas, Area area, const Scene& scene)
        : canvas_(canvas),
          scene_(scene),
          x_(area.x),
          width_(area.width),
          y_(area.y),
          bottom_(area.y + area.height) {}

    void skipLine() { ++y_; }
    void write(std::string_view text, Ink ink, int mostLines = 1000) {
        y_ = canvas_.writeWrapped({x_, y_, width_, std::min(bottom_ - y_, mostLines)}, text, ink);
    }

    /// Each player with their wins, and who is to move.
    void tally(const play::Referee& referee) {
        const Score score = referee.score();
        const int right = x_ + width_;
        canvas_.write(right - 4, y_++, "Wins", mutedInk);
        for (const Side side : {Side::First, Side::Second}) {
            const bool toMove = !referee.isOver() && referee.game().turn() == side;
            const std::string_view you = scene_.you == side ? " (you)" : "";
            canvas_.write(x_ - 2, y_, toMove ? canvas_.choose("▸", ">") : "", boldInk);
            const int end = drawPlayer(canvas_, {x_, y_, width_ - 4 - displayWidth(you), 1},
                                       scene_.players, side, toMove ? boldInk : Ink());
            canvas_.write(end, y_, you, boldInk);
            canvas_.write(right - 3, y_++, fmt::format("{:3}", score.winsOf(side)));
        }
        if (score.ties > 0) {
            canvas_.write(right - 8, y_++, fmt::format("ties{:4}", score.ties), mutedInk);
        }
        skipLine();
    }

    /// The context, the progress bar, and a heading that takes a line even if it is empty.
    void heading() {
        write(scene_.context, mutedInk);
        for (int x = 0; scene_.progress && x < width_; ++x) {
            const bool isDone = x < *scene_.progress * width_;
            canvas_.write(x_ + x, y_, isDone ? canvas_.choose("━", "#") : canvas_.choose("─", "."),
                          isDone ? Ink{Color::Green} : mutedInk);
        }
        y_ += scene_.progress ? 1 : 0;
        const Step& step = scene_.step;
        const Ink answerInk{
            .foreground = step.tone == Step::Tone::Right ? Color::Green : Color::Red, .bold = true};
        write(step.heading.empty() ? "\n" : step.heading,
              step.tone == Step::Tone::Plain ? boldInk : answerInk, 3);
    }

    /// The current line of an analysis board and those next to it, move under move.
    void lines(const Variations& variations, int mostLines) {
        const int count = static_cast<int>(variations.lines().size());
        const int current = static_cast<int>(variations.lineIndex());
        const int step = variations.step();
        const int length = variations.line().moveCount();
        const std::string which =
            count > 1 ? fmt::format(", line {} of {}", current + 1, count) : "";
        canvas_.write(x_, y_++, fmt::format("Move {} of {}{}", step, length, which), mutedInk,
                      width_);
        const int shown = std::min(count, mostLines);
        const int firstLine = std::clamp(current - shown / 2, 0, count - shown);
        const int room = (width_ + 1) / 2;
        const int firstMove = std::max(std::min(step + 3, length) - room, 0);
        for (int number = firstLine; number < firstLine + shown; ++number, ++y_) {
            const Game& line = variations.lines()[static_cast<std::size_t>(number)];
            const int played = number == current ? step : 0;
            canvas_.write(x_ - 2, y_,
                          number == current && count > 1 ? canvas_.choose("▸", ">") : "", boldInk);
            for (int move = firstMove; move < std::min(line.moveCount(), firstMove + room);
                 ++move) {
                const Ink ink = move < played ? Ink{textColorOf(colourOfMove(move))} : mutedInk;
                canvas_.write(x_ + 2 * (move - firstMove), y_, columnOfMove(line, move),
                              move + 1 == played ? selectedInk : ink);
            }
        }
    }

    /// The latest moves that fit, each in its side's colour.
    void moves(const Game& game, bool isTall) {
        canvas_.write(x_, y_++, fmt::format("Moves: {}", game.moveCount()), mutedInk);
        const bool isRoomy = isTall && width_ >= 40;
        const int pitch = isRoomy ? 4 : 2;
        const int perLine = (width_ + 1) / pitch / 2 * 2;
        const int count = std::max((game.moveCount() + perLine - 1) / perLine, 1);
        const int firstLine = std::max(count - (isTall ? 6 : 3), 0);
        for (int move = firstLine * perLine; move < game.moveCount(); ++move) {
            const Side side = colourOfMove(move);
            const Ink plain{.foreground = textColorOf(side), .bold = side == Side::First};
            canvas_.write(x_ + move % perLine * pitch, y_ + move / perLine - firstLine,
                          fmt::format("{:^{}}", columnOfMove(game, move), pitch - 1),
                          isRoomy ? discInk(side) : plain);
        }
        y_ += count - firstLine + 1;
    }

    /// The step's words and the legend of its marks, which scroll if they don't fit.
    void text(int& scroll) {
        const Diagram& diagram = scene_.step.diagram;
        std::string legend =
            diagram.lines.empty() ? "" : "\nLit up: " + diagram.linesInWords(scene_.players);
        for (const std::string& line : diagram.legend(scene_.players)) {
            legend += '\n' + line;
        }
        const std::string words = wrapped(scene_.step.text, width_);
        const std::vector<std::string> all = wrappedLines(words + legend, width_);
        const int count = static_cast<int>(all.size());
        const int room = count > bottom_ - y_ ? bottom_ - y_ - 1 : count;
        scroll = std::clamp(scroll, 0, count - room);
        for (int line = scroll; line < scroll + room; ++line) {
            canvas_.write(x_, y_++, all[static_cast<std::size_t>(line)],
                          line < std::ranges::count(words, '\n') ? Ink() : mutedInk);
        }
        if (count > room) {
            write(scroll + room < count ? "(Page Down for more)" : "(Page Up for the start)",
                  mutedInk);
        }
    }

    /// The latest chat and news that fit, and the line that is being typed.
    void chat() {
        std::string said;
        for (const std::string& line : scene_.chat) {
            said += wrapped(line, width_);
        }
        const std::vector<std::string> all = wrappedLines(
            scene_.typedChat ? said + "Say: " + *scene_.typedChat + '_' : said, width_);
        const int count = static_cast<int>(all.size());
        y_ += scene_.step.text.empty() ? 0 : 1;
        for (int line = std::max(count - std::min(bottom_ - y_, 10), 0); line < count; ++line) {
            canvas_.write(x_, y_++, all[static_cast<std::size_t>(line)],
                          line < std::ranges::count(said, '\n') ? Ink() : boldInk);
        }
    }

    /// At the bottom, if there is room: a bar for each move, which goes up by the first player's
    /// chance and down by the second's.
    void graph(const Story& story) {
        const int barHeight = std::min((bottom_ - y_ - 5) / 2, canvas_.height() >= 40 ? 3 : 1);
        if (barHeight < 1) {
            return;
        }
        const Players& players = scene_.players;
        const int count = static_cast<int>(story.review.moves.size());
        const int pitch = std::clamp((width_ - 2) / count, 1, 3);
        const int visible = std::min(count, width_ - 2);
        const int first = std::clamp(scene_.movesShown - visible / 2, 0, count - visible);
        const int axis = bottom_ - 3 - barHeight;
        canvas_.write(x_, axis - barHeight - 1, "Winning chance", mutedInk);
        canvas_.write(x_, axis - 1, players.first.symbol, discInk(colourOfMove(0)));
        canvas_.write(x_, axis + 1, players.second.symbol, discInk(colourOfMove(1)));
        for (int index = first; index < first + visible; ++index) {
            const ReviewedMove& move = story.review.moves[static_cast<std::size_t>(index)];
            const int x = x_ + 2 + (index - first) * pitch;
            for (int part = 0; part < pitch; ++part) {
                canvas_.write(x + part, axis, canvas_.choose("─", "-"), mutedInk);
                bar(x + std::min(part, std::max(pitch - 2, 0)), axis, barHeight,
                    move.firstPlayersChance());
            }
            const bool isMistake = story.isMarked(move);
            const Ink ink = isMistake ? boldInk : mutedInk;
            canvas_.write(x, axis, isMistake ? "x" : canvas_.choose("─", "-"),
                          index == scene_.movesShown ? selectedInk : ink);
            if ((index + 1) % 5 == 0 || index == 0) {
                canvas_.write(x, bottom_ - 2, std::to_string(index + 1), mutedInk);
            }
        }
        canvas_.write(x_, bottom_ - 1, "by move; x is a mistake", mutedInk);
        bottom_ = axis - barHeight - 1;
    }

    /// At the bottom of a tall window, if they all fit: the keys with what they do.
    void keyList(const Keys& keys) {
        constexpr int keyWidth = 13;
        int y = bottom_ - 1;
        for (const Binding& binding : keys) {
            y -= static_cast<int>(wrappedLines(binding.help, width_ - keyWidth).size());
        }
        if (y <= y_ || canvas_.height() < 36) {
            return;
        }
        for (const Binding& binding : keys) {
            canvas_.write(x_, y, binding.key);
            y = canvas_.writeWrapped({x_ + keyWidth, y, width_ - keyWidth, bottom_ - y},
                                     binding.help, mutedInk);
        }
    }

private:
    /// `move` counts from 0 in both of these.
    Side colourOfMove(int move) const {
        return scene_.players.colourOf(move % 2 == 0 ? Side::First : Side::Second);
    }
    static std::string columnOfMove(const Game& game, int move) {
        return std::to_string(game.moves()[static_cast<std::size_t>(move)]);
    }

    void bar(int x, int axis, int height, double chance) {
        const auto halves = std::lround(std::abs(chance - 0.5) * 4 * height + 0.3);
        const bool up = chance > 0.5;
        const std::string_view half = canvas_.choose(up ? "▄" : "▀", ":");
        for (int row = 1; 2 * row - 1 <= halves && row <= height; ++row) {
            canvas_.write(x, up ? axis - row : axis + row,
                          2L * row <= halves ? canvas_.choose("█", "#") : half,
                          {colorOf(colourOfMove(up ? 0 : 1))});
        }
    }

    Canvas& canvas_;
    const Scene& scene_;
    int x_;
    int width_;
    /// The rows from `y_` up to `bottom_` are still free.
    int y_;
    int bottom_;
};

}  // namespace

void drawPanel(Canvas& canvas, Area area, const Scene& scene, Keys keys, int& scroll) {
    Panel panel(canvas, area, scene);
    const bool isTall = area.height >= 30;
    const bool isGame = scene.referee != nullptr;
    if (isGame) {
        panel.tally(*scene.referee);
    }
    panel.heading();
    if (scene.variations != nullptr) {
        panel.lines(*scene.variations, isTall ? 7 : 2);
    }
    panel.skipLine();
    // In a small window an explanation takes the place of the moves.
    if (isGame && (isTall || scene.step.diagram.cells().empty())) {
        panel.moves(scene.step.diagram.game, isTall);
    }
    // The friend's news comes first, so that a long text can't push it out of view.
    panel.write(scene.missedNews.empty() ? "" : scene.missedNews + "\n\n", boldInk);
    panel.text(scroll);
    if (scene.you || !scene.chat.empty()) {
        panel.chat();
    }
    if (scene.graph != nullptr) {
        panel.graph(*scene.graph);
    }
    // A game has too many keys to list, so only its main ones are.
    std::erase_if(keys,
                  [&](const Binding& key) { return (isGame ? key.label : key.help).empty(); });
    panel.keyList(keys);
}

}  // namespace connect4::app
