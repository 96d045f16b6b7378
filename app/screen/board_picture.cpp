#include "screen/board_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "screen/block_art.hpp"
#include "text/unicode.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

/// What is drawn in one cell: a disc, or a mark in an empty hole.
struct Piece {
    int column = 0;
    /// The distance in cells from the row above the board, where a disc waits.
    double depth = 0;
    /// Whose piece it is, until piecesOf() changes this to the side whose colour it has.
    Side side = Side::First;
    std::string label;
    bool isDisc = true;
    /// True for a disc outside the lines that the words are about.
    bool dim = false;
    enum class Stress { None, LastMove, InFour, Threat } stress = Stress::None;
};

std::optional<Piece> pieceAt(const Diagram& diagram, Cell cell, const Players& players) {
    const char content = diagram.game.board().at(cell);
    const Mark* const mark = diagram.markAt(cell);
    const bool inFour = diagram.isInALine(cell);
    if (content == '.' && mark == nullptr && !inFour) {
        return std::nullopt;
    }
    Piece piece{cell.column, diagram.game.size().rows() + 1.0 - cell.row,
                content == discOf(Side::Second) ? Side::Second : Side::First, " ", content != '.'};
    if (mark != nullptr) {
        piece.side = mark->side;
        piece.label = diagram.labelOf(*mark, players);
        piece.isDisc = diagram.board().at(cell) != '.';
        piece.stress = mark->kind == Mark::Kind::Threat ? Piece::Stress::Threat : piece.stress;
    } else if (piece.isDisc) {
        piece.label = players[piece.side].symbol;
        piece.dim = !inFour && !diagram.lines.empty() && !diagram.isFaint;
    }
    piece.stress = inFour ? Piece::Stress::InFour : piece.stress;
    return piece;
}

std::vector<Piece> piecesOf(Diagram diagram, const Players& players, const BoardDetails& details) {
    const Game& game = diagram.game;
    const bool plain = diagram.marks.empty() && diagram.lines.empty();
    if (plain && details.fallen >= 1 && game.winner()) {
        for (const Four& four : foursThrough(game.size(), *game.lastMove())) {
            if (discsIn(game.board(), four, *game.winner()) == 4) {
                diagram.addLine(*game.winner(), four);
            }
        }
    }
    std::vector<Piece> pieces;
    for (int column = 1; column <= game.size().columns(); ++column) {
        for (Cell cell{column, 1}; cell.row <= game.size().rows(); ++cell.row) {
            std::optional<Piece> piece = pieceAt(diagram, cell, players);
            if (piece && plain && diagram.lines.empty() && cell == game.lastMove()) {
                piece->stress = details.fallen < 1 ? Piece::Stress::None : Piece::Stress::LastMove;
                piece->depth *= details.fallen * details.fallen;
            }
            if (piece) {
                pieces.push_back(*piece);
            }
        }
    }
    if (const std::optional<Side> side = details.waitingDisc; side && details.fallen >= 1) {
        pieces.push_back({details.aimedColumn, 0, *side, players[*side].symbol});
    }
    for (Piece& piece : pieces) {
        piece.side = players.colourOf(piece.side);
    }
    return pieces;
}

Color fillOf(const Piece& piece) {
    const Color dimmed = piece.side == Side::First ? Color::DimBlue : Color::DimYellow;
    return piece.dim ? dimmed : colorOf(piece.side);
}

Ink inkOf(const Piece& piece) {
    switch (piece.stress) {
    case Piece::Stress::LastMove:
        return {fillOf(piece), Color::Dark, true};
    case Piece::Stress::InFour:
        return {Color::Dark, Color::Light, true};
    case Piece::Stress::Threat:
        return discInk(piece.side);
    case Piece::Stress::None:
        break;
    }
    if (!piece.isDisc) {
        return {textColorOf(piece.side), Color::Default, true};
    }
    return {discInk(piece.side).foreground, fillOf(piece), !piece.dim && discInk(piece.side).bold};
}

/// Round discs behind a frame with holes. Lengths are in character widths.
class RoundBoard {
public:
    RoundBoard(const BoardPlace& place, Size size, const std::vector<Piece>& pieces)
        : place_(place), size_(size), pitch_(place.cellWidth()), pieces_(pieces) {
        for (const Piece& piece : pieces) {
            if (piece.isDisc) {
                discsIn_.at(static_cast<std::size_t>(piece.column)).push_back(&piece);
            }
        }
    }

    void draw(Canvas& canvas) const {
        const Area& area = place_.area;
        paintBlocks(canvas, {area.x, area.y, area.width, area.height - 2},
                    [this](double x, double y) { return colorAt(x, y); });
        for (const Piece& piece : pieces_) {
            if (piece.depth == std::floor(piece.depth)) {
                drawLabel(canvas, piece);
            }
        }
    }

private:
    /// A label with its own background gets a margin of half a character, where there is room.
    void drawLabel(Canvas& canvas, const Piece& piece) const {
        const Ink ink = inkOf(piece);
        const int width = displayWidth(piece.label);
        const int x = place_.area.x + 1 + (piece.column - 1) * pitch_ + (pitch_ - width) / 2 -
                      (width + 1) % 2;
        const int y =
            place_.area.y + static_cast<int>(piece.depth) * place_.scale + (place_.scale - 1) / 2;
        const Color around = piece.isDisc ? fillOf(piece) : Color::Default;
        canvas.write(x, y, piece.label, ink);
        if (ink.background != around && width + 2 < pitch_) {
            const bool even = width % 2 == 0;
            canvas.write(x - 1, y, "▐", {ink.background, around});
            canvas.write(x + width, y, even ? " " : "▌",
                         {ink.background, even ? ink.background : around});
        }
    }

    /// A tile is three characters wide, which is too few for a curve. It starts at the top of its
    /// letter's row, so the frame around it starts in the row above.
    bool hasTiles() const { return place_.scale == 2; }

    bool isInDisc(double across, double down) const {
        const double radius = place_.scale * 0.94 - 0.2;
        return hasTiles() ? std::max(std::abs(across), std::abs(down + 0.5)) < 1.5
                          : across * across + down * down <= radius * radius;
    }

    Color colorAt(double x, double y) const {
        const int column = std::clamp(static_cast<int>((x - 0.5) / pitch_) + 1, 1, size_.columns());
        const auto covers = [&](double depth) {
            return isInDisc(x - 0.5 - (column - 0.5) * pitch_, y - (depth + 0.5) * pitch_);
        };
        const int row = static_cast<int>(y / pitch_);
        const int framedRow = hasTiles() ? static_cast<int>((y + 1) / pitch_) : row;
        const bool seeThrough = framedRow == 0 || covers(row);
        for (const Piece* const disc : discsIn_[static_cast<std::size_t>(column)]) {
            if (seeThrough && covers(disc->depth)) {
                return fillOf(*disc);
            }
        }
        return seeThrough ? Color::Default : Color::Frame;
    }

    const BoardPlace& place_;
    Size size_;
    /// The distance from one cell to the next.
    int pitch_;
    const std::vector<Piece>& pieces_;
    std::array<std::vector<const Piece*>, Size::maxSide + 1> discsIn_;
};

void drawTextBoard(Canvas& canvas, const BoardPlace& place, Size size,
                   const std::vector<Piece>& pieces) {
    const Area& area = place.area;
    const int width = place.cellWidth();
    const int bottom = area.y + area.height - 3;
    const auto put = [&](int column, int depth, std::string_view text, Ink ink) {
        canvas.writeCentred(area.x + 1 + (column - 1) * width, area.y + depth * place.scale,
                            std::max(width - 1, 3), text, ink);
    };
    for (int y = area.y + place.scale; y <= bottom; ++y) {
        canvas.write(area.x, y, y < bottom ? canvas.choose("│", "|") : canvas.choose("└", "+"));
        canvas.write(area.x + area.width - 1, y,
                     y < bottom ? canvas.choose("│", "|") : canvas.choose("┘", "+"));
    }
    for (int x = area.x + 1; x < area.x + area.width - 1; ++x) {
        canvas.write(x, bottom, canvas.choose("─", "-"));
    }
    for (int cell = 0; cell < size.cells(); ++cell) {
        put(cell % size.columns() + 1, cell / size.columns() + 1, ".", mutedInk);
    }
    for (const Piece& piece : pieces) {
        const bool hasBrackets = piece.isDisc && displayWidth(piece.label) == 1;
        const std::string bracketed =
            piece.side == Side::First ? '(' + piece.label + ')' : '[' + piece.label + ']';
        // Yellow letters alone would be faint on a light background.
        Ink ink = piece.isDisc ? discInk(piece.side) : inkOf(piece);
        if (piece.stress == Piece::Stress::InFour || piece.stress == Piece::Stress::LastMove) {
            ink = selectedInk;
        }
        put(piece.column, static_cast<int>(piece.depth), hasBrackets ? bracketed : piece.label,
            ink);
    }
}

/// The verdict under a column: "win 5", or "W5" where there is less room.
std::string shortVerdict(const Analysis& analysis, int column, int width) {
    const std::optional<Verdict>& verdict = analysis.column(column);
    std::string word = columnLabel(analysis, column)[0];
    if (!verdict || verdict->moves == 0) {
        if (displayWidth(word) <= width) {
            return word;
        }
        if (!verdict) {
            return "-";
        }
        return verdict->kind == Verdict::Kind::Draw ? "=" : "?";
    }
    if (width < 3 && verdict->moves > 9) {
        return verdict->kind == Verdict::Kind::Win ? "W" : "L";
    }
    return width >= 7 ? fmt::format("{} {}", word, verdict->moves)
                      : fmt::format("{}{}", verdict->kind == Verdict::Kind::Win ? 'W' : 'L',
                                    verdict->moves);
}

}  // namespace

BoardPlace BoardPlace::fit(Size size, Area room) {
    BoardPlace place;
    place.scale = std::max(
        std::min((room.height - 2) / (size.rows() + 1), (room.width - 1) / (2 * size.columns())),
        1);
    const int smallest = place.scale == 1 ? 1 : 0;
    const int width = place.cellWidth() * size.columns() + 1 + smallest;
    const int height = place.scale * (size.rows() + 1) + 2 + smallest;
    place.area = {room.x + std::max(room.width - width, 0) / 2,
                  room.y + std::max(room.height - height, 0) / 2, width, height};
    return place;
}

std::optional<int> BoardPlace::columnAt(int x, int y) const {
    if (!area.contains(x, y)) {
        return std::nullopt;
    }
    return std::clamp((x - area.x - 1) / cellWidth() + 1, 1, (area.width - 1) / cellWidth());
}

void drawBoardPicture(Canvas& canvas, const BoardPlace& place, const Diagram& diagram,
                      const Players& players, const BoardDetails& details) {
    const Game& game = diagram.game;
    const Abilities& abilities = canvas.abilities();
    const std::vector<Piece> pieces = piecesOf(diagram, players, details);
    const bool round = abilities.unicode && abilities.color && abilities.blocks && place.scale > 1;
    if (round) {
        RoundBoard(place, game.size(), pieces).draw(canvas);
    } else {
        drawTextBoard(canvas, place, game.size(), pieces);
    }
    for (int row = 1; details.numbersRows && row <= game.size().rows(); ++row) {
        canvas.write(place.area.x - 1,
                     place.area.y + (game.size().rows() + 1 - row) * place.scale +
                         (round ? (place.scale - 1) / 2 : 0),
                     std::to_string(row), mutedInk);
    }
    const int width = std::max(place.cellWidth() - 1, 3);
    const int y = place.area.y + place.area.height - 2;
    for (int column = 1; column <= game.size().columns(); ++column) {
        const int x = place.area.x + 1 + (column - 1) * place.cellWidth();
        canvas.writeCentred(
            x, y, width, std::to_string(column),
            details.waitingDisc && details.aimedColumn == column ? boldInk : mutedInk);
        if (details.verdicts != nullptr) {
            const bool best = !columnLabel(*details.verdicts, column)[2].empty();
            canvas.writeCentred(x, y + 1, width,
                                shortVerdict(*details.verdicts, column, place.cellWidth() - 1),
                                best ? selectedInk : Ink());
        }
    }
}

int drawPlayer(Canvas& canvas, Area line, const Players& players, Side side, Ink ink) {
    const Player& player = players[side];
    const int x =
        canvas.write(line.x, line.y, ' ' + player.symbol + ' ', discInk(players.colourOf(side)));
    std::string name = player.name.empty() ? "Player " + player.symbol : player.name;
    name += player.level ? fmt::format(", level {}", player.levelAsShown()) : "";
    return canvas.write(x + 1, line.y, name, ink, line.width - 4);
}

}  // namespace connect4::app
