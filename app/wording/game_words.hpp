#pragma once

// How a game and its players are put into words.

#include <connect4/game.hpp>
#include <connect4/position.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "play/messages.hpp"
#include "play/scoreboard.hpp"
#include "players/players.hpp"

namespace connect4::app {

/// "Player B", or "Ann (B)". `symbol` is the player's symbol as it should appear.
std::string addressOf(const Player& player, std::string_view symbol);

/// "Ann plays column 4." There must be a move.
std::string lastMoveInWords(const Game& game, const Players& players);

/// "The winner is Ann!" or "The game is a tie!", after any concession. The game must be over.
std::string announcement(const Result& result, const Players& players);

/// "Bot played column 4, which is full.", and the end of its error output.
std::string forfeitInWords(std::string_view name, const play::Forfeit& forfeit);

/// "Wins so far: Ann 2, Bo 1. Ties: 1."
std::string scoreInWords(const Score& score, const Players& players);

std::string refusalInWords(const play::Refused& refused);

/// A refusal for the line game, where a bad column gets the classic answer.
std::string refusalInDialogue(const play::Refused& refused);

/// "Ann (B), which column do you want to try? (1-7) "
std::string columnPrompt(const Player& player, std::string_view symbol, Size size);

std::string newsInWords(const play::FriendNews& news);

/// "The computer plays Y at level 4 (steady)." Exactly one side must be the computer or a bot.
std::string computerInWords(const Players& players, Size size);

std::string levelChangeInWords(const play::LevelFitted& fitted);

/// Tells a host how their friend can join, with each command or link on a line of its own.
std::string invitationInWords(const std::vector<Invitation>& invitations);

constexpr std::string_view agreementPrompt = "Do you agree? (yes or no) ";

/// What the classic dialogue says to anything but a free column.
constexpr std::string_view columnRefusal =
    "Sorry, the column you chose is not a valid choice; try again.";

/// `text` in lines of at most `lineWidth` columns, each with its line end. Its own line ends stay.
std::string wrapped(std::string_view text, int lineWidth = 78);

/// An error's reason as a sentence: a capital letter first and a period last.
std::string asSentence(std::string_view reason);
std::string capitalised(std::string words);

std::string notRememberedInWords(std::string_view reason);

/// Says which order of moves was found for a game that was made from a board.
std::string orderInWords(const Game& game);

/// orderInWords() if a board was read, and "" if moves were.
std::string readingInWords(const Reading& reading);

}  // namespace connect4::app
