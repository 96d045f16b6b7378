#include <algorithm>

#include "reading/position.hpp"
#include "rules/notation.hpp"

namespace connect4::reading {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// `text` without remarks in braces or round brackets, and without what follows # or // on a line.
std::string withoutRemarks(std::string_view text) {
    const auto isWord = [](auto word) { return word.size() > 1 && isAllOf(word, letters); };
    std::string kept;
    while (!text.empty()) {
        std::size_t length = 0;
        if (text.starts_with('#') || text.starts_with("//")) {
            length = std::min(text.find('\n'), text.size());
        } else if (text.starts_with('{') || text.starts_with('(')) {
            // "(4, 4, 5, 3)" and "(d1)" hold moves.
            const std::size_t end = text.find(text.front() == '{' ? '}' : ')');
            const std::string_view inside = end == nowhere ? "" : text.substr(1, end - 1);
            length = std::ranges::any_of(wordsOf(inside, " ,.!?'\"\n"), isWord) ? end + 1 : 0;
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

/// Whether the word is columns as letters, each of which may have its row: "dde" or "d1d2".
bool isLettered(std::string_view word) {
    return isAllOf(word.substr(0, 1), "abcdefghi") && isAllOf(word, "abcdefghi123456789");
}

/// The words that name moves. Move numbers may count the moves or the pairs of moves, and are
/// checked either way, so that a missing move is noticed.
std::vector<std::string_view> movesIn(std::string_view text, bool isNumbered) {
    std::vector<std::string_view> moves;
    bool countsMoves = true;
    bool countsPairs = true;
    for (std::string_view word : wordsOf(text, " \t\n,;[]{}(\"'`>")) {
        if (const std::size_t length = isNumbered ? moveNumberLength(word) : 0; length > 0) {
            const std::size_t number = std::stoul(std::string(word));
            countsMoves = countsMoves && number == moves.size() + 1;
            countsPairs = countsPairs && number == moves.size() / 2 + 1;
            if (!countsMoves && !countsPairs) {
                throw std::invalid_argument("the move number " + std::to_string(number) +
                                            " comes after " + std::to_string(moves.size()) +
                                            " moves, so some are missing or too many");
            }
            word.remove_prefix(length);
        }
        const bool isHeading = moves.empty() && word.ends_with(':');
        const bool isResult = (isNumbered || (!moves.empty() && isLettered(moves.front()))) &&
                              (word == "1-0" || word == "0-1" || word == "1/2-1/2");
        word = word.substr(0, word.find_last_not_of("!?+*).-") + 1);
        if (word.starts_with('-')) {
            moves.push_back(word);  // It may be a score, and is refused as one.
        } else if (!isHeading && !isResult) {
            std::ranges::copy(wordsOf(word, "-"), std::back_inserter(moves));
        }
    }
    return moves;
}

/// Refuses moves that may have row numbers or a score beside them, as R prints "[1] 4 4".
void requireMovesAlone(std::string_view text) {
    const std::string_view list = stripped(text.substr(text.rfind(':') + 1), " \t\n,;.\"'`");
    const bool isOneList = list.rfind('[') == 0 && list.find(']') + 1 == list.size();
    if ((hasAnyOf(list, "[]") && !isOneList) || std::ranges::count(list, '(') > 1) {
        throw unknownForm(
            "moves must be in one list, with both its brackets and nothing beside it");
    }
    const std::vector<std::string_view> lines = wordsOf(list, "\n");
    const std::vector<std::string_view> first = wordsOf(lines.size() > 1 ? lines[0] : "", blanks);
    if (first.size() > 1 && first[0] == "1" && stripped(lines[1], blanks).starts_with('2')) {
        throw std::invalid_argument(
            "the lines start with 1 and 2, which may be moves or their numbers; write numbers as "
            "1. and 2., or moves on one line");
    }
}

/// Whether the words are moves in pairs, as in "62 26 41 6". Two words alone are pairs only if the
/// second can't be a score.
bool arePairs(const std::vector<std::string_view>& words, Size size) {
    const auto isPair = [](std::string_view word) { return word.size() == 2; };
    return words.size() >= 2 && std::all_of(words.begin(), words.end() - 1, isPair) &&
           words.back().size() <= 2 && isAllOf(joined(words, ""), digits) &&
           (words.size() > 2 || std::stoi(std::string(words.back())) > size.cells() / 2);
}

Game playDigits(std::string_view columns, Size size, bool fromZero) {
    Game game(size);
    for (const char digit : columns) {
        const int column = digit - '0' + (fromZero ? 1 : 0);
        if (fromZero && !size.hasColumn(column)) {
            throw badMove(game.moves().size() + 1, std::string("there is no column ") + digit +
                                                       " (counted from 0, columns are 0 to " +
                                                       std::to_string(size.columns() - 1) + ")");
        }
        game.play(column);
    }
    return game;
}

/// Decides whether the columns count from 0 or 1. People write strings from 1, and programs print
/// a list either way.
Reading playNumbers(std::string_view columns, bool isList, const Context& context) {
    const ReadingOptions& options = context.options;
    const Size size = context.size();
    const bool fitsFromZero = !hasAnyOf(columns, digits.substr(std::size_t(size.columns())));
    if (options.fromZero || options.fromOne || columns.empty()) {
        return {playDigits(columns, size, options.fromZero)};
    }
    context.seen.hasPadding = context.seen.hasPadding || (isList && !fitsFromZero);
    if (fitsFromZero && hasAnyOf(columns, "0")) {
        const Game game = playDigits(columns, size, true);
        context.seen.hasZero = true;
        if (isList) {
            return {game};
        }
        throw badMove(columns.find('0') + 1,
                      "there is no column 0; if the columns count from 0, add --from-zero");
    }
    const Reading fromOne{playDigits(columns, size, false)};
    if (context.known.hasZero) {
        throw std::invalid_argument(
            "another row has a column 0, so these may count from 0; give --from-zero or "
            "--from-one");
    }
    if (isList && fitsFromZero) {
        throw AmbiguousPosition("this list may count its columns from 0 or from 1",
                                "--from-zero or --from-one",
                                {{"the left column is 1", fromOne},
                                 {"the left column is 0", {playDigits(columns, size, true)}}});
    }
    return fromOne;
}

/// Plays moves such as "dde" or "d1d2e1". A row must be the one in which the disc lands.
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

}  // namespace

Reading readMoveList(std::string_view text, const Context& context) {
    const Size size = context.size();
    if (isAllOf(text, digits)) {
        return playNumbers(text, false, context);
    }
    if (text.find("pos=") != nowhere) {
        return {Game::fromMoves(text, size)};
    }
    const std::string bare = withoutRemarks(text);
    const bool isNumbered = leadingMoveNumber(bare).has_value();
    const std::vector<std::string_view> moves = movesIn(bare, isNumbered);
    requireMovesAlone(isNumbered ? "" : bare);
    if (const std::string_view all = stripped(text, " \t\n\"'");
        moves.empty() && !all.empty() && all != "[]" && all != "()") {
        throw unknownForm("there is no move in this");
    }
    if (std::ranges::all_of(moves, isLettered)) {
        return {playLetters(joined(moves, ""), size)};
    }
    const bool isOneString = moves.size() == 1 && moves.front().size() > 1;
    const bool isList = hasAnyOf(bare, "[({,") && !isNumbered && !isOneString;
    std::string columns = joined(moves, !isList && arePairs(moves, size) ? "" : " ");
    try {
        columns = moveDigits(columns);
    } catch (const std::invalid_argument& error) {
        throw isAllOf(columns, " -0123456789") ? error : unknownForm(error.what());
    }
    return playNumbers(columns, isList, context);
}

std::optional<int> leadingMoveNumber(std::string_view text) {
    const std::vector<std::string_view> words =
        wordsOf(text.substr(text.starts_with("moves:") ? 6 : 0), blanks);
    // "4. 4. 5." is columns printed as fractions, and "1.455" has a thousands separator.
    const auto isOnlyANumber = [](std::string_view word) {
        return moveNumberLength(word) == word.size();
    };
    const bool isOneNumber = words.size() == 1 && !hasAnyOf(text, letters);
    const bool isNumbered = !words.empty() && moveNumberLength(words[0]) > 0 && !isOneNumber &&
                            !std::ranges::all_of(words, isOnlyANumber);
    return isNumbered ? std::optional(std::stoi(std::string(words[0]))) : std::nullopt;
}

}  // namespace connect4::reading
