#pragma once

// The text of a whole saved-games file: whether it is one, and edits that touch nothing else.

#include <string>
#include <string_view>

#include "archive/saved_game.hpp"

namespace connect4 {

/// The bytes of a whole file, through a TextDecoder.
std::string decodeText(std::string bytes);

/// The same. Throws std::invalid_argument, with words to follow the file's name, if it is plainly
/// no saved-games file.
std::string decodeArchive(std::string bytes);

void appendRecord(std::string& text, const SavedGame& saved);

/// `record` is the text of a good Record read from `text`.
void replaceRecord(std::string& text, std::string_view record, const SavedGame& saved);

/// As replaceRecord. Comments inside the record stay.
void removeRecord(std::string& text, std::string_view record);
/// Puts a removed game before the record `next`, or at the end if that is empty. Its comments are
/// left out, because they stayed in the text.
void restoreRecord(std::string& text, std::string_view next, SavedGame saved);

}  // namespace connect4
