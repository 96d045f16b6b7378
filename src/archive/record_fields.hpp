#pragma once

// The `field: value` lines of one record, and the game that they describe.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "archive/saved_game.hpp"

namespace connect4 {

/// Why a record can't be used, and the line to look at.
struct Damage {
    int line = 0;
    std::string reason;
};

enum class Field {
    Day,
    Time,
    First,
    Second,
    Moves,
    Result,
    Size,
    Symbols,
    FirstLevel,
    SecondLevel,
    Assisted,
    AutoLevel,
    Opening,
    ForfeitReason,
    RoomGame,
    Unknown
};

struct FieldLine {
    Field field = Field::Unknown;
    std::string_view value;
};

/// Nothing if `text` is not of the form `field: value`.
std::optional<FieldLine> splitField(std::string_view text);

class RecordFields {
public:
    /// Forgets the record before.
    void start(int headerLine);

    bool has(Field field) const;

    /// Takes a known field, in UTF-8. Returns the damage if it was given before.
    std::optional<Damage> add(FieldLine line, int lineNumber);

    /// Replays the moves and checks the rest against them. Fills `saved` or returns the damage.
    std::optional<Damage> interpret(SavedGame& saved);

private:
    struct Value {
        std::string text;
        int line = 0;
    };

    /// Also makes this field's line the one that any damage is reported at.
    std::string_view read(Field field);
    std::string_view readRequired(Field field);
    void readPlayer(Player& player, Field name, Field level);

    /// The last, for Unknown, stays empty.
    std::array<Value, static_cast<std::size_t>(Field::Unknown) + 1> values_;
    int headerLine_ = 0;
    int currentLine_ = 0;
    /// Checking a name is slow, and a file has the same few again and again.
    std::unordered_map<std::string, std::string> checkedNames_;
};

}  // namespace connect4
