// The room as its requests find it: seats, watchers, time and limits.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "room/room_folder.hpp"
#include "room/simulated_network.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace connect4::test {
namespace {

using room::Action;
using room::Presence;
using Why = play::Refused::Reason;

std::string tokenNumbered(int number) {
    return fmt::format("{:032}", number);
}

/// A club's room, which Ann has made and Bo has joined.
struct ARoom : testing::Test, SimulatedServer {
    const std::string ann = tokenNumbered(1);
    const std::string bo = tokenNumbered(2);
    const std::string cy = tokenNumbered(3);

    ARoom() {
        usesJson = true;
        startClub();
        code =
            rooms->take({.action = Action::Open, .text = "Ann", .token = ann}, "", now).room.code;
        send(bo, {Action::Sit, "Bo"});
    }

    /// The sender has seen the room as it stands, unless the request says otherwise.
    room::View send(const std::string& token, room::Request request = {}) {
        request.code = code;
        request.token = token;
        if (request.action != Action::Look && !request.seen) {
            request.seen = room().version;
        }
        return answer(request);
    }

    std::optional<Why> refusalOf(const std::string& token, const room::Request& request) {
        const std::optional<play::Refused> refusal = send(token, request).refusal;
        return refusal ? std::optional(refusal->reason) : std::nullopt;
    }

    std::optional<room::Denial::Kind> denialOf(const room::Request& request,
                                               const std::string& address = "") {
        try {
            rooms->take(request, address, now);
            return std::nullopt;
        } catch (const room::Denial& denial) {
            return denial.kind;
        }
    }

    void wait(room::Time::duration time) { rooms->tick(now += time); }

    static std::string chatIn(const room::View& view) {
        std::string chat;
        for (const room::Note& note : view.notes) {
            chat += note.text;
        }
        return chat;
    }
};

TEST_F(ARoom, LetsAThirdPersonWatchButNotReadOrPlay) {
    send(ann, {Action::Say, "secret"});
    send(ann, {Action::Move, "", 4});
    const room::View view = send(cy, {Action::Sit, "Cy"});
    EXPECT_EQ(view.you, std::nullopt);
    EXPECT_EQ(view.table.present().game.moveString(), "4");
    EXPECT_EQ(chatIn(view), "");
    for (const Action action : {Action::Move, Action::Resign, Action::Say, Action::Undo}) {
        EXPECT_EQ(refusalOf(cy, {action, "hi", 1}), Why::OnlyWatching);
    }
    EXPECT_EQ(refusalOf(cy, {.action = Action::Sit, .side = Side::Second}), Why::SeatTaken);
    EXPECT_EQ(send(cy, {Action::Sit, "Bo"}).you, std::nullopt);
    EXPECT_THAT(format(send(cy)), testing::Not(testing::ContainsRegex("0{31}[12]")));
}

TEST_F(ARoom, GivesAnEmptySeatAwayUntilAnEarlierTokenIsBack) {
    send(ann, {Action::Say, "before"});
    wait(room::longestSilence);
    EXPECT_EQ(send(cy, {.action = Action::Sit, .side = Side::Second}).you, Side::Second);
    EXPECT_EQ(send(ann, {Action::Say, "after"}).notes.at(1).kind, play::FriendNews::Kind::TookSeat);
    EXPECT_EQ(chatIn(send(cy)), "after");
    for (int other = 10; other < 30; ++other) {
        wait(room::longestSilence);
        EXPECT_EQ(send(tokenNumbered(other), {Action::Sit, "bo"}).you, Side::Second);
    }
    startClub();
    EXPECT_EQ(send(bo).you, Side::Second);
    EXPECT_EQ(send(tokenNumbered(29)).you, std::nullopt);
}

TEST_F(ARoom, RefusesAMoveForABoardThatItsSenderHasNotSeen) {
    send(ann, {Action::Move, "", 4});
    const room::Time seen = send(bo).version;
    send(ann, {Action::Undo});
    send(bo, {Action::Yes});
    send(ann, {Action::Move, "", 4});
    EXPECT_EQ(refusalOf(bo, {Action::Move, "", 3, seen}), Why::OutOfDate);
    // Chat does not change the board, and a resignation holds for the whole game.
    const room::Time later = send(bo).version;
    send(ann, {Action::Say, "hurry"});
    EXPECT_EQ(refusalOf(bo, {Action::Move, "", 3, later}), std::nullopt);
    EXPECT_EQ(refusalOf(bo, {Action::Resign, "", 0, seen}), std::nullopt);
    send(ann, {Action::Again});
    send(bo, {Action::Again});
    EXPECT_EQ(refusalOf(bo, {Action::Resign, "", 0, seen}), Why::OutOfDate);
}

TEST_F(ARoom, DoesNotAskAgainForAnUndoThatIsSentTwice) {
    for (const std::string& mover : {ann, bo, ann}) {
        send(mover, {Action::Move, "", 4});
    }
    const room::Request undo{Action::Undo, "", 0, room().version};
    send(ann, undo);
    send(bo, {Action::Yes});
    EXPECT_EQ(refusalOf(ann, undo), Why::OutOfDate);
}

TEST_F(ARoom, SeatsNobodyByANameThatIsNotTheirsOrAfterACancelledInvitation) {
    code = rooms->take({.action = Action::Open, .token = ann}, "", now).room.code;
    send(bo);
    send(ann, {Action::Leave});
    EXPECT_EQ(denialOf({.action = Action::Sit, .code = code, .token = bo}),
              room::Denial::Kind::NoSuchRoom);
    send(ann);
    send(bo, {Action::Sit});
    rooms->noteHangUp({.code = code, .token = ann}, now);
    EXPECT_EQ(send(cy, {Action::Sit}).you, std::nullopt);
    rooms->noteHangUp({.code = code, .token = bo}, now);
    EXPECT_EQ(send(cy, {Action::Sit, "Cy"}).you, std::nullopt);
    EXPECT_EQ(send(cy, {Action::Sit}).you, Side::Second);
}

TEST_F(ARoom, LetsAGameBeClaimedFromWhoeverHasLeftOrIsLongAway) {
    rooms->noteHangUp({.code = code, .token = ann}, now);
    EXPECT_EQ(send(bo).table.presence[Side::First], Presence::Away);
    wait(room::absenceUntilClaim - std::chrono::seconds(1));
    EXPECT_EQ(refusalOf(bo, {Action::Claim}), Why::TooSoonToClaim);
    // Nobody is to blame for the time that the server was down.
    now += std::chrono::hours(1);
    startClub();
    wait(std::chrono::seconds(1));
    EXPECT_EQ(refusalOf(bo, {Action::Claim}), Why::TooSoonToClaim);
    wait(room::absenceUntilClaim);
    EXPECT_EQ(send(bo, {Action::Claim}).table.present().result(), Result::forfeitOf(Side::First));
}

TEST_F(ARoom, SaysWordsThatAreSentAgainOnlyOnceAndTakesOnlyText) {
    const room::Request hi{Action::Say, "hi", 0, room().version};
    send(ann, hi);
    EXPECT_EQ(chatIn(send(ann, hi)), "hi");
    EXPECT_EQ(chatIn(send(ann, {Action::Say, "hi", 1, hi.seen})), "hihi");
    for (const std::string& words :
         {std::string("\x1b]0;a\a"), std::string(201, 'x'), std::string(" ")}) {
        EXPECT_EQ(refusalOf(bo, {Action::Say, words}), Why::BadChat);
    }
    for (int line = 0; line < 7; ++line) {
        EXPECT_EQ(refusalOf(ann, {Action::Say, "more"}), std::nullopt);
    }
    EXPECT_EQ(refusalOf(ann, {Action::Say, "more"}), Why::TooMuchChat);
}

TEST_F(ARoom, HasLimitsOnWatchersGamesAndNewRooms) {
    for (int watcher = 100; watcher < 150; ++watcher) {
        send(tokenNumbered(watcher));
    }
    EXPECT_EQ(denialOf({.code = code, .token = cy}), room::Denial::Kind::OverLimit);
    for (int game = 1; game < room::mostGames; ++game) {
        now += std::chrono::seconds(1);
        send(ann, {Action::Resign});
        send(ann, {Action::Again});
        send(bo, {Action::Yes});
    }
    send(ann, {Action::Resign});
    EXPECT_EQ(refusalOf(ann, {Action::Again}), Why::LastGame);
    for (int count = 0; count < 5000; ++count) {
        const room::Request open{.action = Action::Open, .token = tokenNumbered(count + 1000)};
        const bool isPastALimit = count == 100 || count == 5000;
        ASSERT_EQ(denialOf(open, count <= 100 ? "a" : std::to_string(count)).has_value(),
                  isPastALimit);
    }
    EXPECT_EQ(denialOf({.action = Action::Open, .token = cy}, "b"), room::Denial::Kind::OverLimit);
}

TEST_F(ARoom, ExpiresThirtyDaysAfterItsLastMove) {
    const std::string unused =
        rooms->take({.action = Action::Open, .token = cy}, "", now).room.code;
    wait(std::chrono::days(8));
    EXPECT_EQ(rooms->find(unused), nullptr);
    send(ann, {Action::Move, "", 4});
    wait(std::chrono::days(29));
    EXPECT_NE(rooms->find(code), nullptr);
    wait(std::chrono::days(2));
    EXPECT_EQ(denialOf({.code = code, .token = ann}), room::Denial::Kind::NoSuchRoom);
}

TEST_F(ARoom, NeverHoldsUpATokenOrAnotherAddressForSomeonesWrongCodes) {
    room::Room hosts = room();
    start({.write = [](const room::Room& /*room*/) {}});
    hosts.code = code = "123-456";
    rooms->add(hosts, now);
    for (int guess = 0; guess < 43; ++guess) {
        EXPECT_EQ(denialOf({.code = "1", .token = cy}),
                  guess < 10 ? room::Denial::Kind::NoSuchRoom : room::Denial::Kind::TooSoon);
        EXPECT_EQ(send(bo).you, Side::Second);
    }
    EXPECT_EQ(denialOf({.code = code, .token = cy}), room::Denial::Kind::TooSoon);
    EXPECT_EQ(denialOf({.code = "12 34 56.", .token = cy}, "elsewhere"), std::nullopt);
}

TEST_F(ARoom, GoesOnWhenItCannotBeWrittenAndSaysSo) {
    const room::Room before = room();
    start({.write = [](const room::Room& /*room*/) {
        throw std::runtime_error("the disk is full");
    }});
    rooms->add(before, now);
    EXPECT_EQ(send(ann, {Action::Move, "", 4}).notes.back().kind, play::FriendNews::Kind::Unkept);
    EXPECT_EQ(send(bo, {Action::Move, "", 4}).table.present().game.moveString(), "44");
}

TEST_F(ARoom, DatesItsGamesByTheReadersClock) {
    const auto dateIn = [&](int hours) {
        const SavedGame saved = send(ann, {.zone = std::chrono::hours(hours)}).table.present();
        return isoDate(saved.date) + ' ' + saved.time;
    };
    EXPECT_EQ(dateIn(2), "2024-10-04 02:00");
    EXPECT_EQ(dateIn(-5), "2024-10-03 19:00");
}

TEST_F(ARoom, IsReadFromTheLastWholeLineOfItsFile) {
    const TempFolder state;
    std::string reports;
    std::optional<room::RoomFolder> folder;
    const auto restart = [&] {
        folder.reset();
        return folder.emplace(state.path(), [&](std::string_view words) { reports += words; })
            .read(now);
    };
    restart();
    for (int change = 0; change < 120; ++change) {
        now += std::chrono::seconds(1);
        send(ann, {Action::Say, std::to_string(change)});
        folder->write(room());
    }
    const std::filesystem::path path = state / (code + ".json");
    EXPECT_LT(readFile(path).size(), 70'000U);
    writeFile(path, readFile(path) + "{\"cut\":");
    writeFile(state / "damaged.json", "{}\n");
    folder->write(restart().at(0));
    EXPECT_EQ(restart().at(0).notes.back().text, "119");
    EXPECT_THAT(reports, testing::HasSubstr("damaged.json is left as it is"));
    folder->remove(room());
    EXPECT_TRUE(restart().empty());
}

TEST(RoomFiles, OfTheFirstVersionAreReadWhole) {
    const std::string sample = testData("room-v1.json");
    const room::Room room = room::readRoom(sample);
    EXPECT_EQ(format(room) + '\n', sample);
    EXPECT_EQ(room.table.earlierTally(), (Score{0, 1, 0}));
    EXPECT_THAT(errorOf([&] { room::readRoom(replaceAll(sample, "room v1", "room v2")); }),
                testing::HasSubstr("later release"));
}

}  // namespace
}  // namespace connect4::test
