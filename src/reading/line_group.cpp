#include "reading/line_group.hpp"

#include <algorithm>
#include <string>

#include "reading/grid.hpp"
#include "reading/move_list.hpp"
#include "reading/plain_form.hpp"
#include "reading/position.hpp"

namespace connect4::reading {
namespace {

std::ptrdiff_t bracketsOpenedBy(std::string_view line) {
    return std::ranges::count(line, '[') - std::ranges::count(line, ']');
}

}  // namespace

LineGroup::LineGroup(std::string_view firstLine, const ReadingOptions& options) {
    // Most lines are moves. The only digits that start a picture are its labels, or a whole row.
    if (isAllOf(firstLine, digits) &&
        std::ssize(firstLine) != options.size.value_or(Size()).columns()) {
        return;
    }
    const std::string plain = plainForm(firstLine);
    const BoardPart part = boardPartOf(plain);
    openBrackets_ = bracketsOpenedBy(plain);
    if (openBrackets_ > 0) {
        kind_ = Kind::Array;
    } else if (leadingMoveNumber(plain) == 1 && part != BoardPart::RowWithEmptyCell) {
        kind_ = Kind::NumberedMoves;
    } else if (part == BoardPart::ColumnLabels) {
        kind_ = Kind::Labels;
    } else if (part == BoardPart::Frame ||
               (part == BoardPart::RowWithEmptyCell && !isPosition(plain, options))) {
        kind_ = Kind::Picture;
    }
}

bool LineGroup::mayGoOn() const {
    constexpr std::size_t mostLines = 120;
    return kind_ != Kind::Line && lines_ < mostLines && (kind_ != Kind::Array || openBrackets_ > 0);
}

bool LineGroup::add(std::string_view line) {
    const std::string plain = plainForm(line);
    const BoardPart part = boardPartOf(plain);
    bool belongs = part != BoardPart::None;
    if (kind_ == Kind::NumberedMoves) {
        belongs = leadingMoveNumber(plain) > 1;
    } else if (kind_ == Kind::Labels) {
        belongs = part == BoardPart::Frame || part == BoardPart::RowWithEmptyCell;
    } else if (kind_ == Kind::Array) {
        belongs = !cellsOf(plain).empty() || hasAnyOf(plain, "[]");
    }
    // A caption, such as "Yellow to move".
    belongs = belongs || (kind_ == Kind::Picture && lines_ >= Size::minSide &&
                          wordsOf(plain, blanks).size() > 1 &&
                          isAllOf(plain, std::string(letters) + " .:'") && !isPosition(plain, {}));
    if (belongs) {
        kind_ = kind_ == Kind::Labels ? Kind::Picture : kind_;
        openBrackets_ += bracketsOpenedBy(plain);
        ++lines_;
    }
    return belongs;
}

bool LineGroup::isOnePosition() const {
    return kind_ == Kind::Picture ? lines_ >= Size::minSide
                                  : kind_ != Kind::Array || openBrackets_ <= 0;
}

}  // namespace connect4::reading
