#include "archive/record_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "archive/lines.hpp"
#include "players/level.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

const std::map<Field, std::string_view> fieldNames{{Field::Day, "date"},
                                                   {Field::Time, "time"},
                                                   {Field::First, "first"},
                                                   {Field::Second, "second"},
                                                   {Field::Moves, "moves"},
                                                   {Field::Result, "result"},
                                                   {Field::Size, "size"},
                                                   {Field::Symbols, "symbols"},
                                                   {Field::FirstLevel, "first-level"},
                                                   {Field::SecondLevel, "second-level"},
                                                   {Field::Assisted, "assisted"},
                                                   {Field::AutoLevel, "auto-level"},
                                                   {Field::Opening, "opening"},
                                                   {Field::ForfeitReason, "forfeit-reason"},
                                                   {Field::RoomGame, "room-game"}};

std::size_t indexOf(Field field) {
    return static_cast<std::size_t>(field);
}

bool parseYesOrNo(std::string_view text) {
    const std::string word = lowerAscii(text);
    if (word != "yes" && word != "no" && !word.empty()) {
        throw std::invalid_argument("'assisted' must be yes or no");
    }
    return word == "yes";
}

bool isCountOfMoves(std::string_view text) {
    const std::optional<int> count = parseWholeNumber(text);
    return count && *count <= Size::maxSide * Size::maxSide;
}

/// The concession that `text` names, if any. It must agree with the moves.
std::optional<Result> readResult(std::string_view text, const Game& game) {
    const std::string words = fmt::to_string(fmt::join(splitWords(lowerAscii(text)), " "));
    const std::string_view byMoves = resultWord(Result::of(game));
    if (words.empty() || (words == "tie" ? "draw" : words) == byMoves) {
        return std::nullopt;
    }
    for (const Side side : {Side::First, Side::Second}) {
        for (const Result concession : {Result::resignationOf(side), Result::forfeitOf(side)}) {
            if (!game.isOver() && words == resultField(concession)) {
                return concession;
            }
        }
    }
    throw std::invalid_argument(
        fmt::format("the result is '{}', but the moves give '{}'", excerpt(text), byMoves));
}

}  // namespace

std::optional<FieldLine> splitField(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view name = trim(text.substr(0, colon));
    const auto known = std::ranges::find_if(fieldNames, [&](const auto& field) {
        return field.second.size() == name.size() && startsWithIgnoringCase(name, field.second);
    });
    const std::string_view value = trim(text.substr(colon + 1));
    // People add notes of their own to a record, and "opening: the centre" is a likely one.
    const bool isNote =
        known == fieldNames.end() || (known->first == Field::Opening && !isCountOfMoves(value));
    return FieldLine{isNote ? Field::Unknown : known->first, value};
}

void RecordFields::start(int headerLine) {
    headerLine_ = headerLine;
    for (Value& value : values_) {
        value.text.clear();
        value.line = 0;
    }
}

bool RecordFields::has(Field field) const {
    return values_[indexOf(field)].line != 0;
}

std::optional<Damage> RecordFields::add(FieldLine line, int lineNumber) {
    if (has(line.field)) {
        return Damage{lineNumber, fmt::format("'{}' is given twice", fieldNames.at(line.field))};
    }
    Value& value = values_[indexOf(line.field)];
    value.text = line.value;
    value.line = lineNumber;
    return std::nullopt;
}

std::optional<Damage> RecordFields::interpret(SavedGame& saved) {
    try {
        saved.date = parseFixedDate(readRequired(Field::Day));
        saved.time = printable(read(Field::Time));
        saved.players = Players();
        if (const std::string_view symbols = read(Field::Symbols); !symbols.empty()) {
            saved.players.setSymbols(symbols);
        }
        readPlayer(saved.players.first, Field::First, Field::FirstLevel);
        readPlayer(saved.players.second, Field::Second, Field::SecondLevel);
        const std::string_view sizeText = read(Field::Size);
        const Size size = sizeText.empty() ? Size() : Size::parse(sizeText);
        saved.game = Game::fromMoves(readRequired(Field::Moves), size);
        saved.opening = parseWholeNumber(read(Field::Opening)).value_or(0);
        if (saved.opening > saved.game.moveCount()) {
            // This is no count, but someone's note of the opening's columns.
            saved.otherLines += fmt::format("opening: {}\n", std::exchange(saved.opening, 0));
        }
        saved.concession = readResult(read(Field::Result), saved.game);
        saved.forfeitReason = printable(read(Field::ForfeitReason));
        saved.roomGame = printable(read(Field::RoomGame));
        saved.assisted = parseYesOrNo(read(Field::Assisted));
        return std::nullopt;
    } catch (const std::invalid_argument& error) {
        return Damage{currentLine_, error.what()};
    }
}

std::string_view RecordFields::read(Field field) {
    const Value& value = values_[indexOf(field)];
    currentLine_ = has(field) ? value.line : headerLine_;
    return value.text;
}

std::string_view RecordFields::readRequired(Field field) {
    const std::string_view text = read(field);
    if (!has(field)) {
        throw std::invalid_argument(fmt::format("'{}' is missing", fieldNames.at(field)));
    }
    return text;
}

void RecordFields::readPlayer(Player& player, Field name, Field level) {
    const std::string written(readRequired(name));
    auto checked = checkedNames_.find(written);
    if (checked == checkedNames_.end()) {
        checked = checkedNames_.emplace(written, parseStoredName(written)).first;
    }
    // An unnamed player is saved under their symbol.
    player.name = checked->second == player.symbol ? "" : checked->second;
    if (const std::string_view text = read(level); !text.empty()) {
        player.level = parseLevel(text);
        if (const std::string_view fine = read(Field::AutoLevel); !fine.empty()) {
            player.fitTo(FineLevel::parse(fine));
        }
    }
}

}  // namespace connect4
