#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "archive/lines.hpp"
#include "archive/saved_game.hpp"

namespace connect4 {

constexpr std::size_t maxLineBytes = 4096;

/// The comment that is left in place of a deleted record if the rest of the file depended on that
/// record. It ends an earlier record that has no "end", which could otherwise take in the lines
/// that follow. It also identifies a saved-games file that has no record left.
constexpr std::string_view gapMarker = "# connect4 saved games";

/// Whether `text` is "connect4 game v1", in any letter case, spacing and version.
bool isRecordHeader(std::string_view text);

/// Why a record can't be used, and the line to look at.
struct Damage {
    int line = 0;
    std::string reason;
};

struct Record {
    /// The game means nothing if there is damage. Its number is 0 for damage outside any record.
    NumberedGame entry;
    std::optional<Damage> damage;
    /// True if the record has no "end".
    bool isCutShort = false;
    /// The part of the file from the header to "end" and its line end.
    std::string_view text;
};

/// Reads the records in the text of a saved-games file, one at a time.
class RecordReader {
public:
    explicit RecordReader(std::string_view text) : lines_(text) {}

    /// The next record, which is valid until the next call, or null after the last.
    const Record* next();

private:
    struct Field {
        std::string_view name;
        std::string_view value;
        int line = 0;
    };

    void readRecord(const Line& headerLine, std::string_view header);
    bool isEnd(const Line& line) const;
    /// The part of `line` that starts another record, or "" if no part does.
    std::string_view nextRecordOn(const Line& line) const;
    void addField(const Line& line);
    bool has(std::string_view field) const;
    void noteDamage(int line, std::string reason);

    /// Fills in the game from the fields, and replays its moves. Throws std::invalid_argument.
    void readGame(SavedGame& saved);
    void readPlayer(Player& player, std::string_view nameField, std::string_view levelField);
    /// The field's value, or "" if it is missing. An error that follows is reported at its line.
    std::string_view valueOf(std::string_view field);
    std::string_view requiredValueOf(std::string_view field);

    LineCursor lines_;
    Record record_;
    int count_ = 0;
    std::vector<Field> fields_;
    int headerLine_ = 0;
    int errorLine_ = 0;
    /// Checking a name is slow, and a file has the same few names again and again.
    std::unordered_map<std::string_view, std::string> checkedNames_;
};

}  // namespace connect4
