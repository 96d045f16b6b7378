#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "archive/lines.hpp"
#include "archive/record_fields.hpp"
#include "archive/saved_game.hpp"

namespace connect4 {

constexpr std::size_t maxLineBytes = 4096;

/// Stands where a deleted record mattered to what is left: it ends a record that is cut short,
/// which could otherwise take in the lines that follow, and it shows that a file with no record is
/// ours.
constexpr std::string_view gapMarker = "# connect4 saved games";

struct Record {
    /// `saved` means nothing if there is damage. The number is 0 for damage outside any record.
    NumberedGame entry;
    std::optional<Damage> damage;
    bool cutShort = false;
    /// The part of the file from the header to "end" and its line end.
    std::string_view text;
};

/// Finds the records in the text of a saved-games file, one at a time.
class RecordReader {
public:
    explicit RecordReader(std::string_view text) : lines_(text) {}

    /// Null after the last. The record lasts until the next call.
    const Record* next();

private:
    void readRecord(const Line& headerLine, Header header);
    void readField(const Line& line);
    std::optional<std::string_view> nextRecordOn(const Line& line) const;
    bool isEnd(const Line& line) const;
    bool fieldsOrEndFollow() const;
    void noteDamage(int line, std::string reason);

    LineCursor lines_;
    RecordFields fields_;
    Record record_;
    int count_ = 0;
};

}  // namespace connect4
