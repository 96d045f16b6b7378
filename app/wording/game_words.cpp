#include "wording/game_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <utility>
#include <vector>

#include "players/level.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

/// The parts of a word between which a line may end. A word is split only if it is longer than a
/// line: after each slash of a path, and as a last resort anywhere.
std::vector<std::string_view> piecesOf(std::string_view word, int lineWidth) {
    if (displayWidth(word) <= lineWidth) {
        return {word};
    }
    std::vector<std::string_view> pieces;
    while (!word.empty()) {
        const std::string_view part = word.substr(0, std::min(word.find('/'), word.size() - 1) + 1);
        std::ranges::copy(
            displayWidth(part) <= lineWidth ? std::vector{part} : splitCharacters(part),
            std::back_inserter(pieces));
        word.remove_prefix(part.size());
    }
    return pieces;
}

}  // namespace

std::string addressOf(const Player& player, std::string_view symbol) {
    return player.name.empty() ? fmt::format("Player {}", symbol)
                               : fmt::format("{} ({})", player.name, symbol);
}

std::string lastMoveInWords(const Game& game, const Players& players) {
    return fmt::format("{} plays column {}.", players[opponent(game.turn())].nameOrSymbol(),
                       game.moves().back());
}

std::string announcement(const Result& result, const Players& players) {
    if (!result.winner) {
        return "The game is a tie!";
    }
    const std::string& loser = players[opponent(*result.winner)].nameOrSymbol();
    return fmt::format("{}{}The winner is {}!",
                       result.ending == Result::Ending::Resigned ? loser + " resigns. " : "",
                       result.ending == Result::Ending::Forfeit ? loser + " forfeits. " : "",
                       players[*result.winner].nameOrSymbol());
}

std::string forfeitInWords(std::string_view name, const play::Forfeit& forfeit) {
    std::string text = fmt::format("{} {}.", name, forfeit.reason);
    text += forfeit.errorOutput.empty() ? "" : " Its error output ends:";
    for (const std::string_view line : splitLines(forfeit.errorOutput)) {
        text += fmt::format("\n    {}", line);
    }
    return text;
}

std::string scoreInWords(const Score& score, const Players& players) {
    return fmt::format("Wins so far: {} {}, {} {}.{}", players.first.nameOrSymbol(), score.first,
                       players.second.nameOrSymbol(), score.second,
                       score.ties > 0 ? fmt::format(" Ties: {}.", score.ties) : "");
}

std::string refusalInWords(const play::Refused& refused) {
    using enum play::Refused::Reason;
    switch (refused.reason) {
    case GameOver:
        return "The game is over.";
    case GameNotOver:
        return "This game is not over yet.";
    case NotYourTurn:
        return "It is not your turn.";
    case NoSuchColumn:
        return fmt::format("There is no column {}.", refused.column);
    case ColumnFull:
        return fmt::format("Column {} is full.", refused.column);
    case NothingToUndo:
        return "There is no move to undo.";
    case NothingToRedo:
        return "There is no move to redo.";
    case NoFriend:
        return "That is for a game with a friend on another machine.";
    case NotWithFriend:
        return "That is not for a game with a friend on another machine.";
    case NoHelp:
        return "Help is off until this game is over.";
    case NothingAsked:
        return "Nothing has been asked.";
    case FriendAway:
        return "Your friend is not connected.";
    case TooSoonToClaim:
        return "You can claim the game once your friend has left, or has been away for two "
               "minutes.";
    case OutOfDate:
        return "The board had changed, so that was not played.";
    case BadChat:
        return "A line of chat is 1 to 200 characters, with no control codes.";
    case TooMuchChat:
        return "That is too much chat at once. Wait a moment, and send it again.";
    case OnlyWatching:
        return "You are watching, so only the two players can do that.";
    case SeatTaken:
        return "There is no empty seat for you to take.";
    case LastGame:
        break;
    }
    return "A room holds 100 games. To play on, send a new invitation.";
}

std::string refusalInDialogue(const play::Refused& refused) {
    using enum play::Refused::Reason;
    return refused.reason == NoSuchColumn || refused.reason == ColumnFull
               ? std::string(columnRefusal)
               : refusalInWords(refused);
}

std::string columnPrompt(const Player& player, std::string_view symbol, Size size) {
    return fmt::format("{}, which column do you want to try? (1-{}) ", addressOf(player, symbol),
                       size.columns());
}

std::string newsInWords(const play::FriendNews& news) {
    using enum play::FriendNews::Kind;
    const std::string& name = news.name;
    const auto either = [&](const std::string& ifOwn, std::string_view afterName) {
        return news.isOwn ? ifOwn : name + std::string(afterName);
    };
    switch (news.kind) {
    case Connected:
        return fmt::format("Connected to {}.", name);
    case Lost:
        return fmt::format("The connection to {} is lost. The game goes on when it is back.", name);
    case Left:
        return name + " has left.";
    case MayClaim:
        return fmt::format("You may claim the game, or wait for {} to come back.", name);
    case TookSeat:
        return fmt::format(
            "Someone has taken {0}'s seat from a new device or program. If it is not "
            "{0}, the real {0} gets it back by returning.",
            name);
    case TookSeatBack:
        return either("You have your seat back. Someone else had taken it.",
                      " has taken their seat back.");
    case Said:
        return either("You say: ", " says: ") + news.text;
    case AsksToUndo:
        return either(name + " has been asked.", " asks to take back their last move.");
    case AsksToPlayAgain:
        return either(name + " has been asked.", " asks to play again.");
    case Undone:
        return either("You agree", " agrees") + ", and the move is taken back.";
    case PlaysAgain:
        return either("You agree", " agrees") + " to play again.";
    case Declined:
        return either("You said no.", " would rather not.");
    case Unkept:
        return "This game could not be written to disk, so it may not outlast a restart.";
    case Invited:
        return "The invitation is open.";
    case Absent:
        return name + " is not connected.";
    case Reconnected:
        return "The connection is back.";
    case Watching:
        return "Someone else has the seat, so you are watching.";
    case Seated:
        return "You have the seat.";
    case Renamed:
        return fmt::format("You play as {} here, and your friend is {}.", news.text, name);
    case Held:
        return "That waits for the connection. A move is dropped if the board has changed by then.";
    case Failed:
        break;
    }
    return asSentence(news.text);
}

std::string computerInWords(const Players& players, Size size) {
    const Player& computer = players[players.onlyComputer().value()];
    if (computer.fitted) {
        return fmt::format("The computer plays {} at level {} of 10, fitted to you.",
                           computer.symbol, computer.fitted->toString());
    }
    return computer.level ? fmt::format("The computer plays {} at level {} ({}).", computer.symbol,
                                        *computer.level, levelName(*computer.level, size))
                          : fmt::format("Your bot plays {}.", computer.symbol);
}

std::string levelChangeInWords(const play::LevelFitted& fitted) {
    if (fitted.next == fitted.before) {
        return fmt::format("The computer stays at level {}.", fitted.next.toString());
    }
    return fmt::format("The computer goes {} to level {}.",
                       fitted.next > fitted.before ? "up" : "down", fitted.next.toString());
}

std::string invitationInWords(const std::vector<Invitation>& invitations) {
    std::string text = invitations.size() > 1 ? "Your friend types the first of these that works:\n"
                                              : "Your friend types:\n";
    for (const Invitation& invitation : invitations) {
        text += fmt::format("  connect4 join {}\n", invitation.toString());
    }
    const Invitation& first = invitations.front();
    text += "Or opens this in a browser, with nothing installed:\n";
    for (const Invitation& invitation : invitations) {
        text += fmt::format("  {}\n", invitation.link());
    }
    return text + (first.isOnLoopback()
                       ? "Only this machine can reach that address. Through a tunnel or a "
                         "proxy,\nyour friend uses its address, and this code.\n"
                       : "");
}

std::string wrapped(std::string_view text, int lineWidth) {
    std::string lines;
    for (const std::string_view paragraph : splitLines(text)) {
        int used = 0;
        for (const std::string_view word : splitWords(paragraph)) {
            std::string_view gap = used > 0 ? " " : "";
            for (const std::string_view piece : piecesOf(word, lineWidth)) {
                if (used > 0 && used + displayWidth(gap) + displayWidth(piece) > lineWidth) {
                    gap = "\n";
                }
                used = (gap == "\n" ? 0 : used + displayWidth(gap)) + displayWidth(piece);
                lines.append(std::exchange(gap, "")).append(piece);
            }
        }
        lines += '\n';
    }
    return lines;
}

std::string capitalised(std::string words) {
    words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
    return words;
}

std::string asSentence(std::string_view reason) {
    return capitalised(std::string(reason) + '.');
}

std::string notRememberedInWords(std::string_view reason) {
    return fmt::format("This could not be remembered: {}.", reason);
}

std::string orderInWords(const Game& game) {
    return game.moves().empty()
               ? "That is the empty board."
               : fmt::format("One order of moves that reaches that board: {}", game.moveString());
}

std::string readingInWords(const Reading& reading) {
    return reading.isBoard ? orderInWords(reading.game) : "";
}

}  // namespace connect4::app
