// Each side against another that may say anything.

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/half_game.hpp"

namespace connect4::test {
namespace {

using Role = HalfGame::Role;
using testing::HasSubstr;
using testing::Optional;

std::string view(std::string_view movesToProposal) {
    return "game 7x6 " + std::string(movesToProposal) + " BY\tAnn\tBo";
}

TEST(Hosting, AGuestsBadLineIsAnsweredAndChangesNothing) {
    HalfGame host(Role::Host);
    host.hear("move 4");
    EXPECT_EQ(host.sent.back(), "cannot not-your-turn");
    host.game->apply(play::Drop{4});
    for (const auto& [line, answer] : {std::pair{"move 48", "no-such-column"},
                                       {"move 34", "out-of-date"},
                                       {"undo", "nothing-to-undo"},
                                       {"again", "game-not-over"},
                                       {"no", "nothing-asked"},
                                       {"say \x1b[2J", "bad-chat"},
                                       {"save", "not-understood"},
                                       {"move", "not-understood"},
                                       {"resign now", "not-understood"}}) {
        EXPECT_TRUE(host.hear(line).empty()) << line;
        EXPECT_EQ(host.sent.back(), std::string("cannot ") + answer);
    }
    EXPECT_EQ(host.referee.game().moveString(), "4");
}

TEST(Hosting, AnUndoTakesBothPlayers) {
    HalfGame host(Role::Host);
    host.game->apply(play::Drop{4});
    host.hear("move 43");
    host.game->apply(play::Drop{4});
    host.hear("undo");
    host.hear("undo");
    EXPECT_EQ(host.sent.back(), view("434 second - undo:second"));
    host.game->reply(true);
    EXPECT_EQ(host.sent.back(), view("4 second - -"));
}

TEST(Hosting, HelpIsOffUntilTheEnd) {
    HalfGame host(Role::Host);
    for (const play::Command& command :
         {play::Command(play::AskHint{}), {play::ShowVerdicts{}}, {play::NoteHelp{}}}) {
        EXPECT_EQ(std::get<play::Refused>(host.game->apply(command).at(0)).reason,
                  play::Refused::Reason::NoHelp);
    }
    host.hear("resign");
    EXPECT_TRUE(host.referee.allowsHelp());
    EXPECT_EQ(host.referee.result(), Result::resignationOf(Side::Second));
}

TEST(Joining, AHostCannotActForItsGuest) {
    for (const auto& [line, breach] :
         {std::pair{view("4343 second - -"), "it moved for you"},
          {view("434 second second -"), "it resigned for you"},
          {view("43 second - -"), "it has other moves"},
          {view("- first - -"), "it has another game"},
          {"game 8x7 434 second - - BY\tAnn\tBo", "it has another board"},
          {"say \x1b[2J", "not part of the protocol"}}) {
        HalfGame guest(Role::Guest);
        guest.hear(view("434 second - -"));
        guest.hear(line);
        EXPECT_THAT(guest.game->failure(), Optional(HasSubstr(breach)));
        EXPECT_EQ(guest.referee.game().moveString(), "434");
    }
}

TEST(Joining, AMoveThatWasLostIsSentAgainButOnlyOnce) {
    HalfGame guest(Role::Guest);
    const auto comeBackTo = [&](std::string_view state) {
        guest.sent.clear();
        guest.hear({remote::Arrival::Kind::Lost});
        guest.hear({remote::Arrival::Kind::Connected});
        guest.hear(view(state));
    };
    guest.hear(view("4 second - -"));
    guest.game->apply(play::Drop{3});
    comeBackTo("4 second - -");
    EXPECT_THAT(guest.sent, testing::ElementsAre("move 43"));
    comeBackTo("435 second - -");
    EXPECT_THAT(guest.sent, testing::IsEmpty());
    EXPECT_EQ(guest.referee.game().moveString(), "435");
}

TEST(Invitations, AreReadAsPeopleTypeThem) {
    const Invitation usual{"192.0.2.7", usualPort, "123-456-789"};
    for (const char* typed : {"192.0.2.7 123-456-789", " 192.0.2.7:14444  123 456 789",
                              "$ ./run join 192.0.2.7:14444 123-456-789"}) {
        EXPECT_EQ(Invitation::parse(typed), usual) << typed;
    }
    const Invitation six{"2001:db8::7", 99, "abc"};
    EXPECT_EQ(Invitation::parse(six.toString()), six);
    EXPECT_EQ(Invitation::parse("2001:db8::7 abc").port, usualPort);
    EXPECT_THAT(errorOf([] { Invitation::parse("host:0 abc"); }), HasSubstr("1 to 65535"));
    EXPECT_THAT(errorOf([] { Invitation::parse("host"); }), HasSubstr("and the code"));
    EXPECT_TRUE(isSameCode("AB 12", "ab-12"));
    EXPECT_NE(newCode(), newCode());
}

}  // namespace
}  // namespace connect4::test
