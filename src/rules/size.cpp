#include <connect4/size.hpp>

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace connect4 {
namespace {

constexpr const char* sizeRule = "a size is columns by rows, each from 4 to 9, as in 7x6";

}  // namespace

Size::Size(int columns, int rows) : columns_(columns), rows_(rows) {
    if (std::min(columns, rows) < minSide || std::max(columns, rows) > maxSide) {
        throw std::invalid_argument(sizeRule);
    }
}

Size Size::parse(std::string_view text) {
    std::string compact;
    std::ranges::remove_copy(text, std::back_inserter(compact), ' ');
    if (compact.size() >= 3) {
        const std::string by = compact.substr(1, compact.size() - 2);
        if (by == "x" || by == "X" || by == "×") {
            return Size(compact.front() - '0', compact.back() - '0');
        }
    }
    throw std::invalid_argument(sizeRule);
}

std::string Size::toString() const {
    return std::to_string(columns_) + 'x' + std::to_string(rows_);
}

}  // namespace connect4
