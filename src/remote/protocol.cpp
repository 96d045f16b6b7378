#include "remote/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "players/name.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::remote {
namespace {

constexpr std::string_view protocolName = "connect4/";
constexpr std::string_view protocolVersion = "1";
constexpr std::string_view nothing = "-";
constexpr std::string_view claimedWord = "claimed";

using Kind = Request::Kind;
using Why = play::Refused::Reason;

const std::map<Side, std::string_view> sideWords{{Side::First, "first"}, {Side::Second, "second"}};
const std::map<Kind, std::string_view> requestWords{
    {Kind::Move, "move"},     {Kind::Undo, "undo"}, {Kind::Again, "again"}, {Kind::No, "no"},
    {Kind::Resign, "resign"}, {Kind::Say, "say"},   {Kind::Bye, "bye"}};
const std::map<Why, std::string_view> reasonWords{
    {Why::GameOver, "game-over"},         {Why::GameNotOver, "game-not-over"},
    {Why::NotYourTurn, "not-your-turn"},  {Why::NoSuchColumn, "no-such-column"},
    {Why::ColumnFull, "column-full"},     {Why::NothingToUndo, "nothing-to-undo"},
    {Why::NothingAsked, "nothing-asked"}, {Why::OutOfDate, "out-of-date"},
    {Why::BadChat, "bad-chat"},           {Why::NotUnderstood, "not-understood"}};

[[noreturn]] void reject(std::string_view text) {
    throw std::invalid_argument(fmt::format("'{}' is not part of the protocol", excerpt(text, 30)));
}

template <class Enum>
Enum meaningOf(std::string_view word, const std::map<Enum, std::string_view>& words) {
    for (const auto& [meaning, known] : words) {
        if (known == word) {
            return meaning;
        }
    }
    reject(word);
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

SharedGame readGame(std::string_view rest) {
    SharedGame shared;
    const Size size = Size::parse(take(rest));
    const std::string_view moves = take(rest);
    shared.game = Game::fromMoves(moves == nothing ? "" : requireDigits(moves), size);
    shared.guest = meaningOf(take(rest), sideWords);
    if (const std::string_view side = take(rest); side != nothing) {
        shared.concession = Result::resignationOf(meaningOf(side, sideWords));
    }
    if (std::string_view proposal = take(rest); proposal != nothing) {
        const auto kind = meaningOf(take(proposal, ':'), requestWords);
        shared.proposal = {kind, meaningOf(proposal, sideWords)};
    }
    shared.players.setSymbols(take(rest, '\t'));
    for (const Side side : {Side::First, Side::Second}) {
        const std::string name = parseName(take(rest, '\t'));
        shared.players[side].name = name == shared.players[side].symbol ? "" : name;
    }
    if (take(rest, '\t') == claimedWord && shared.concession) {
        shared.concession->ending = Result::Ending::Forfeit;
    }
    shared.opening =
        std::min(parseWholeNumber(take(rest, '\t')).value_or(0), shared.game.moveCount());
    const auto fitting = shared.result().isOver() ? Request::Kind::Again : Request::Kind::Undo;
    if ((shared.concession && shared.game.isOver()) ||
        (shared.proposal && shared.proposal->kind != fitting)) {
        throw std::invalid_argument("no game can stand like that");
    }
    return shared;
}

class ProtocolDialect final : public Dialect {
public:
    bool isProgram() const override { return true; }
    std::string refusal(std::string_view reason) const override {
        return fmt::format("{}{}\n", refusalWord, reason);
    }
    Request read(std::string_view line) override { return readRequest(line); }
    std::string write(const HostMessage& message) override {
        return std::visit([](const auto& which) { return format(which); }, message) + '\n';
    }
};

}  // namespace

bool isFromProgram(std::string_view firstLine) {
    return firstLine.starts_with(protocolName);
}

std::string format(const Hello& hello) {
    return fmt::format("{}{} {} {}", protocolName, protocolVersion, hello.code, hello.name);
}

Hello readHello(std::string_view line) {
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
    return {true, std::string(code), parseNameIfAny(line)};
}

std::string format(const Request& request) {
    const std::string_view word = requestWords.at(request.kind);
    if (request.kind == Request::Kind::Move) {
        const bool isDigit = request.column >= 0 && request.column <= Size::maxSide;
        return fmt::format("{} {}{}", word, request.text, isDigit ? request.column : 0);
    }
    return request.text.empty() ? std::string(word) : fmt::format("{} {}", word, request.text);
}

Request readRequest(std::string_view line) {
    const auto kind = meaningOf(take(line), requestWords);
    if (kind == Request::Kind::Move) {
        requireDigits(line);
        return {kind, std::string(line.substr(0, line.size() - 1)), line.back() - '0'};
    }
    if (kind != Request::Kind::Say && !line.empty()) {
        reject(line);
    }
    return {kind, std::string(line)};
}

std::string format(const SharedGame& shared) {
    const std::string moves = shared.game.moveString();
    const std::string proposal = shared.proposal
                                     ? fmt::format("{}:{}", requestWords.at(shared.proposal->kind),
                                                   sideWords.at(shared.proposal->side))
                                     : std::string(nothing);
    const std::optional<Side> winner = shared.concession.value_or(Result()).winner;
    const bool isClaimed = shared.result().ending == Result::Ending::Forfeit;
    std::string extras = isClaimed ? fmt::format("\t{}", claimedWord) : "";
    if (shared.opening > 0) {
        extras += fmt::format("{}\t{}", isClaimed ? "" : "\t", shared.opening);
    }
    return fmt::format("game {} {} {} {} {} {}\t{}\t{}{}", shared.game.size().toString(),
                       moves.empty() ? nothing : moves, sideWords.at(shared.guest),
                       winner ? sideWords.at(opponent(*winner)) : nothing, proposal,
                       shared.players.symbols(), shared.players.first.nameOrSymbol(),
                       shared.players.second.nameOrSymbol(), extras);
}

std::string format(const play::Refused& refused) {
    return fmt::format("cannot {}", reasonWords.at(refused.reason));
}

HostMessage readHostMessage(std::string_view line) {
    std::string_view rest = line;
    const std::string_view word = take(rest);
    if (word == "game") {
        return readGame(rest);
    }
    if (word == "cannot") {
        return play::Refused{meaningOf(rest, reasonWords)};
    }
    using enum Request::Kind;
    Request request = readRequest(line);
    if (request.kind != No && request.kind != Bye &&
        (request.kind != Say || !isChat(request.text))) {
        reject(line);
    }
    return request;
}

std::shared_ptr<Dialect> protocolDialect() {
    static const auto dialect = std::make_shared<ProtocolDialect>();
    return dialect;
}

}  // namespace connect4::remote
