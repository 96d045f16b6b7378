#include "reading/move_list.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "reading/plain_form.hpp"
#include "rules/notation.hpp"

namespace connect4::reading {
namespace {

constexpr std::string_view columnLetters = "abcdefghi";
constexpr std::size_t nowhere = std::string_view::npos;

/// Without "{so}", "(so)", and the rest of a line after # or //.
std::string withoutRemarks(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        std::size_t length = 0;
        if (text.starts_with('#') || text.starts_with("//")) {
            length = std::min(text.find('\n'), text.size());
        } else if (text.starts_with('{') || text.starts_with('(')) {
            // "(4, 4, 5, 3)" and "(d1)" hold moves.
            const std::size_t end = text.find(text.front() == '{' ? '}' : ')');
            const std::vector<std::string_view> words =
                wordsOf(text.substr(1, end - 1), " ,.!?'\"\n");
            const bool hasWord = std::ranges::any_of(words, [](std::string_view word) {
                return word.size() > 1 && isAllOf(word, letters);
            });
            const bool isObject = text.find("\":") < end || text.find("':") < end;
            length = end != nowhere && hasWord && !isObject ? end + 1 : 0;
        }
        kept += length > 0 ? ' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

/// The length of the "12." or "12)" that `word` starts with, or 0.
std::size_t moveNumberLength(std::string_view word) {
    const std::size_t end = word.find_first_not_of(digits);
    return end > 0 && end <= 2 && hasAnyOf(word.substr(end, 1), ".):")
               ? std::min(word.find_first_not_of(".):", end), word.size())
               : 0;
}

bool isCells(std::string_view word) {
    for (; word.size() >= 2; word.remove_prefix(2)) {
        if (!isAllOf(word.substr(0, 1), columnLetters) || !isAllOf(word.substr(1, 1), digits)) {
            return false;
        }
    }
    return word.empty();
}

/// The words of a list that name moves, and where its move numbers stood among them.
struct Words {
    struct Number {
        int value;
        std::size_t wordsBefore;
    };

    std::vector<std::string_view> moves;
    std::vector<Number> numbers;
    bool passedOverAMove = false;
};

class WordSorter {
public:
    explicit WordSorter(std::string_view text) : isNumbered_(leadingMoveNumber(text).has_value()) {
        for (const std::string_view line : piecesOf(text, "\n")) {
            inRemark_ = false;
            for (const std::string_view word : wordsOf(line, " \t,;[]{}(\"'`>")) {
                add(word);
            }
        }
    }

    const Words& words() const { return words_; }

private:
    void add(std::string_view word) {
        if (const std::size_t length = isNumbered_ ? moveNumberLength(word) : 0; length > 0) {
            words_.numbers.push_back({std::stoi(std::string(word)), words_.moves.size()});
            word.remove_prefix(length);
            inRemark_ = false;
        }
        constexpr std::array results{"1-0", "0-1", "1/2-1/2", "-"};
        const bool isHeading = words_.moves.empty() && word.ends_with(':');
        word.remove_suffix(word.size() > 1 && word.ends_with('.') ? 1 : 0);
        word = word.substr(0, word.find_last_not_of("!?+*)") + 1);
        if (word.empty() || isHeading ||
            ((isNumbered_ || hasCells() || word == "-" || hasAnyOf(word, "/")) &&
             std::ranges::count(results, word) > 0)) {
            return;
        }
        // Once moves are known to be cells or numbered, a word can't be a run of column letters.
        const bool mayRemark =
            hasCells() || (isNumbered_ && !words_.moves.empty() && word.size() > 1);
        inRemark_ = inRemark_ || (mayRemark && isAllOf(word, letters));
        if (inRemark_) {
            const bool isMove =
                isCells(word) || (word.size() == 1 && hasAnyOf(word, columnLetters));
            words_.passedOverAMove = words_.passedOverAMove || isMove;
        } else if (word.starts_with('-')) {
            words_.moves.push_back(word);  // A score, perhaps.
        } else {
            std::ranges::copy(wordsOf(word, "-"), std::back_inserter(words_.moves));
        }
    }

    bool hasCells() const { return !words_.moves.empty() && isCells(words_.moves.front()); }

    bool isNumbered_;
    bool inRemark_ = false;
    Words words_;
};

/// Numbers count the moves, or the pairs of moves. Either way they show one that is missing.
void checkNumbers(const Words& words) {
    const auto misfit = [&](std::size_t movesToANumber) {
        return std::ranges::find_if(words.numbers, [&](const Words::Number& number) {
            return std::cmp_not_equal(number.wordsBefore / movesToANumber + 1, number.value);
        });
    };
    if (const auto last = std::max(misfit(1), misfit(2)); last != words.numbers.end()) {
        throw std::invalid_argument("the move number " + std::to_string(last->value) +
                                    " comes after " + std::to_string(last->wordsBefore) +
                                    " moves, so some are missing or too many");
    }
}

/// "1 4 4" and then "2 5 3" may be six moves or four.
void refuseBareMoveNumbers(std::string_view text) {
    const std::vector<std::string_view> lines = wordsOf(text, "\n");
    const auto startsWith = [&](std::size_t line, std::string_view number) {
        const std::vector<std::string_view> words = wordsOf(lines[line], blanks);
        return words.size() >= 2 && words.size() <= 3 && words.front() == number;
    };
    if (lines.size() >= 2 && startsWith(0, "1") && startsWith(1, "2")) {
        throw std::invalid_argument(
            "the lines start with 1 and 2, which may be moves or their numbers; write numbers as "
            "1. and 2., or moves on one line");
    }
}

/// As R's "[1] 4 4", or a row number and a score round a list. A heading may have some.
bool hasDigitsBesideItsList(std::string_view text) {
    const std::size_t open = text.find('[');
    const std::size_t close = text.find(']');
    const std::string_view before = text.substr(0, open);
    return open < close && close != nowhere &&
           (hasAnyOf(before.substr(before.rfind(':') + 1), digits) ||
            hasAnyOf(text.substr(close), digits));
}

/// "62 26 41 6". Two groups alone are pairs only if the second can't be a score.
bool arePairs(const std::vector<std::string_view>& words, Size size) {
    const auto isPair = [](std::string_view word) {
        return word.size() == 2 && isAllOf(word, digits);
    };
    if (words.size() < 2 || !std::all_of(words.begin(), words.end() - 1, isPair) ||
        words.back().size() > 2 || !isAllOf(words.back(), digits)) {
        return false;
    }
    if (words.size() == 2 && std::stoi(std::string(words.back())) <= size.cells() / 2) {
        throw std::invalid_argument(
            "this is either the moves " + joined(words, "") +
            ", or moves followed by a score; give the moves alone, with no gap");
    }
    return true;
}

Game playDigits(std::string_view columns, Size size, bool fromZero) {
    Game game(size);
    for (const char digit : columns) {
        const int column = digit - '0' + (fromZero ? 1 : 0);
        if (fromZero && !size.hasColumn(column)) {
            throw badMove(game.moves().size() + 1, std::string("there is no column ") + digit +
                                                       " (with --from-zero, columns are 0 to " +
                                                       std::to_string(size.columns() - 1) + ")");
        }
        try {
            game.play(column);
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(
                std::string(error.what()) +
                (column == 0 ? "; if they count from 0, add --from-zero" : ""));
        }
    }
    return game;
}

/// "d d e", "dde" or "d1 d2 e1". A row must be the one in which the disc lands.
Game playLetters(std::string_view moves, Size size) {
    Game game(size);
    for (const char c : moves) {
        if (c >= 'a') {
            game.play(c - 'a' + 1);
        } else if (const Cell cell = *game.lastMove(); cell.row != c - '0') {
            const char letter = static_cast<char>('a' + cell.column - 1);
            throw badMove(game.moves().size(), std::string("a disc in column ") + letter +
                                                   " lands in row " + std::to_string(cell.row) +
                                                   ", not " + c);
        }
    }
    return game;
}

std::string digitsOf(const Words& words, Size size) {
    try {
        return moveDigits(joined(words.moves, arePairs(words.moves, size) ? "" : " "));
    } catch (const std::invalid_argument& error) {
        if (isAllOf(joined(words.moves, ""), "-0123456789")) {
            throw;
        }
        throw NotMoves(error);
    }
}

}  // namespace

Reading readMoveList(std::string_view text, const ReadingOptions& options) {
    const Size size = options.size.value_or(Size());
    if (isAllOf(text, digits)) {
        return {playDigits(text, size, options.fromZero)};
    }
    if (text.find("pos=") != nowhere) {
        return {Game::fromMoves(text, size)};
    }
    const std::string bare = withoutRemarks(withoutCall(text));
    const Words words = WordSorter(bare).words();
    if (std::ranges::count_if(bare, [](char c) { return c == '[' || c == '('; }) > 1 ||
        (words.numbers.empty() && hasDigitsBesideItsList(bare))) {
        throw NotMoves(std::invalid_argument("moves must be in one list, with nothing beside it"));
    }
    refuseBareMoveNumbers(bare);
    if (std::ranges::count(bare, '[') != std::ranges::count(bare, ']') ||
        (words.moves.empty() && std::ranges::count(bare, '(') != std::ranges::count(bare, ')'))) {
        throw NotMoves(std::invalid_argument("a bracket has no partner, so the list is cut short"));
    }
    if (words.moves.empty() && !text.empty() && !isAllOf(text, " \t\n[]()\"'")) {
        throw NotMoves(std::invalid_argument("there is no move in this"));
    }
    checkNumbers(words);
    const auto isLettered = [](std::string_view word) {
        return isAllOf(word, columnLetters) || isCells(word);
    };
    if (!words.moves.empty() && std::ranges::all_of(words.moves, isLettered)) {
        return {playLetters(joined(words.moves, ""), size), false,
                words.passedOverAMove
                    ? "something that could be a move was taken as part of a remark"
                    : ""};
    }
    const std::string columns = digitsOf(words, size);
    Reading reading{playDigits(columns, size, options.fromZero)};
    // Programs print such lists, and most of them count from 0.
    const bool isList = hasAnyOf(bare, "[({,") && words.numbers.empty() && !columns.empty();
    if (isList && !options.fromZero && !hasAnyOf(columns, std::to_string(size.columns()))) {
        reading.doubt =
            "the list was read as columns from 1; if they count from 0, add --from-zero";
    }
    return reading;
}

std::optional<int> leadingMoveNumber(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text, blanks);
    const auto first = std::ranges::find_if_not(words, [](std::string_view word) {
        return word.ends_with(':') && hasAnyOf(word, letters);
    });
    // In "4. 4. 5." they are columns, printed as fractions, and "1.455" is a thousand and more.
    const auto isOnlyANumber = [](std::string_view word) {
        return moveNumberLength(word) == word.size();
    };
    const bool isOneNumber = words.size() == 1 && !hasAnyOf(text, letters);
    if (first == words.end() || moveNumberLength(*first) == 0 || isOneNumber ||
        std::all_of(first, words.end(), isOnlyANumber)) {
        return std::nullopt;
    }
    return std::stoi(std::string(*first));
}

}  // namespace connect4::reading
