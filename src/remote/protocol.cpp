#include "remote/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4::remote {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view protocolName = "connect4/";
constexpr std::string_view protocolVersion = "1";
constexpr std::string_view nothing = "-";

// Each in the order of its enumeration.
constexpr std::array sideWords{"first"sv, "second"sv};
constexpr std::array requestWords{"move"sv,   "undo"sv, "again"sv, "no"sv,
                                  "resign"sv, "say"sv,  "bye"sv};
constexpr std::array reasonWords{"game-over"sv,       "game-not-over"sv, "not-your-turn"sv,
                                 "no-such-column"sv,  "column-full"sv,   "nothing-to-undo"sv,
                                 "nothing-to-redo"sv, "no-help"sv,       "nothing-asked"sv,
                                 "friend-away"sv,     "out-of-date"sv,   "bad-chat"sv,
                                 "not-understood"sv};
static_assert(reasonWords.size() ==
              static_cast<std::size_t>(play::Refused::Reason::NotUnderstood) + 1);

[[noreturn]] void reject(std::string_view text) {
    throw std::invalid_argument(fmt::format("'{}' is not part of the protocol", excerpt(text, 30)));
}

template <class Enum>
std::string_view wordFor(Enum value, const auto& words) {
    return words.at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum meaningOf(std::string_view word, const auto& words) {
    const auto* const found = std::ranges::find(words, word);
    if (found == words.end()) {
        reject(word);
    }
    return static_cast<Enum>(found - words.begin());
}

/// Removes the part of `rest` up to the separator, and returns it.
std::string_view take(std::string_view& rest, char separator = ' ') {
    const std::string_view part = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
}

std::string_view requireDigits(std::string_view moves) {
    if (moves.empty() || moves.find_first_not_of("0123456789") != std::string_view::npos) {
        reject(moves);
    }
    return moves;
}

View readView(std::string_view rest) {
    View view;
    const Size size = Size::parse(take(rest));
    const std::string_view moves = take(rest);
    view.game = Game::fromMoves(moves == nothing ? "" : requireDigits(moves), size);
    view.guest = meaningOf<Side>(take(rest), sideWords);
    if (const std::string_view side = take(rest); side != nothing) {
        view.resigned = meaningOf<Side>(side, sideWords);
    }
    if (std::string_view proposal = take(rest); proposal != nothing) {
        const auto kind = meaningOf<Request::Kind>(take(proposal, ':'), requestWords);
        view.proposal = {kind, meaningOf<Side>(proposal, sideWords)};
    }
    view.players.setSymbols(take(rest, '\t'));
    for (const Side side : {Side::First, Side::Second}) {
        const std::string name = parseName(take(rest, '\t'));
        view.players[side].name = name == view.players[side].symbol ? "" : name;
    }
    const auto fitting = view.result().isOver() ? Request::Kind::Again : Request::Kind::Undo;
    if ((view.resigned && view.game.isOver()) ||
        (view.proposal && view.proposal->kind != fitting)) {
        throw std::invalid_argument("no game can stand like that");
    }
    return view;
}

}  // namespace

bool isFromProgram(std::string_view firstLine) {
    return firstLine.starts_with(protocolName);
}

bool isFromBrowser(std::string_view firstLine) {
    return !isFromProgram(firstLine) && firstLine.find(" HTTP/") != std::string_view::npos;
}

std::string format(const Hello& hello) {
    return fmt::format("{}{} {} {}", protocolName, protocolVersion, hello.code, hello.name);
}

Hello readHello(std::string_view line) {
    if (isFromBrowser(line)) {
        throw std::invalid_argument(
            "this is a game of Connect Four, not a web site; use connect4 join, or nc");
    }
    if (!isFromProgram(line)) {
        if (printable(line) != line) {
            throw std::invalid_argument("that is not a code");
        }
        return {false, std::string(line)};
    }
    line.remove_prefix(protocolName.size());
    if (const std::string_view version = take(line); version != protocolVersion) {
        throw std::invalid_argument(
            fmt::format("the host speaks version {} of the protocol and the guest version {}; "
                        "update the older connect4",
                        protocolVersion, excerpt(version, 9)));
    }
    const std::string_view code = take(line);
    return {true, std::string(code), line.empty() ? "" : parseName(line)};
}

std::string format(const Request& request) {
    const std::string_view word = wordFor(request.kind, requestWords);
    if (request.kind == Request::Kind::Move) {
        const bool isDigit = request.column >= 0 && request.column <= Size::maxSide;
        return fmt::format("{} {}{}", word, request.text, isDigit ? request.column : 0);
    }
    return request.text.empty() ? std::string(word) : fmt::format("{} {}", word, request.text);
}

Request readRequest(std::string_view line) {
    const auto kind = meaningOf<Request::Kind>(take(line), requestWords);
    if (kind == Request::Kind::Move) {
        requireDigits(line);
        return {kind, std::string(line.substr(0, line.size() - 1)), line.back() - '0'};
    }
    if (kind != Request::Kind::Say && !line.empty()) {
        reject(line);
    }
    return {kind, std::string(line)};
}

std::string format(const View& view) {
    const std::string moves = view.game.moveString();
    const std::string proposal =
        view.proposal ? fmt::format("{}:{}", wordFor(view.proposal->kind, requestWords),
                                    wordFor(view.proposal->side, sideWords))
                      : std::string(nothing);
    return fmt::format("game {} {} {} {} {} {}\t{}\t{}", view.game.size().toString(),
                       moves.empty() ? nothing : moves, wordFor(view.guest, sideWords),
                       view.resigned ? wordFor(*view.resigned, sideWords) : nothing, proposal,
                       view.players.symbols(), view.players.first.nameOrSymbol(),
                       view.players.second.nameOrSymbol());
}

std::string format(const play::Refused& refused) {
    return fmt::format("cannot {}", wordFor(refused.reason, reasonWords));
}

HostMessage readHostMessage(std::string_view line) {
    std::string_view rest = line;
    const std::string_view word = take(rest);
    if (word == "game") {
        return readView(rest);
    }
    if (word == "cannot") {
        return play::Refused{meaningOf<play::Refused::Reason>(rest, reasonWords)};
    }
    using enum Request::Kind;
    Request request = readRequest(line);
    if (request.kind != No && request.kind != Bye &&
        (request.kind != Say || !isChat(request.text))) {
        reject(line);
    }
    return request;
}

bool isChat(std::string_view text) {
    constexpr std::size_t longestChat = 200;
    return !trim(text).empty() && printable(text) == text && excerpt(text, longestChat) == text;
}

}  // namespace connect4::remote
