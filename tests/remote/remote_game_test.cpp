// Each side against another that may say anything.

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"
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
    host.game.apply(play::Drop{4});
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
    host.game.apply(play::Drop{4});
    host.hear("move 43");
    host.game.apply(play::Drop{4});
    host.hear("undo");
    host.hear("undo");
    EXPECT_EQ(host.sent.back(), view("434 second - undo:second"));
    host.game.apply(play::Reply{true});
    EXPECT_EQ(host.sent.back(), view("4 second - -"));
}

TEST(Joining, TheGuestsRecordKnowsWhichMovesWereSetUp) {
    HalfGame guest(Role::Guest);
    guest.hear(view("44531 second - -") + "\t\t3");
    EXPECT_EQ(guest.referee.game().moveString(), "44531");
    EXPECT_EQ(guest.referee.state().live.record().opening, 3);
}

TEST(Hosting, HelpIsOffUntilTheEnd) {
    HalfGame host(Role::Host);
    for (const play::Command& command :
         {play::Command(play::AskHint{}), {play::ShowVerdicts{}}, {play::NoteHelp{}}}) {
        EXPECT_EQ(std::get<play::Refused>(host.game.apply(command).at(0)).reason,
                  play::Refused::Reason::NoHelp);
    }
    host.hear("resign");
    EXPECT_TRUE(host.game.allows(play::NoteHelp{}));
    EXPECT_EQ(host.referee.result(), Result::resignationOf(Side::Second));
}

TEST(Hosting, AGameIsClaimedOnlyWhileTheGuestIsLongGone) {
    using enum remote::Arrival::Kind;
    HalfGame host(Role::Host);
    for (const auto& [kind, mayClaim] : {std::pair{Lost, false},
                                         {LongGone, true},
                                         {Connected, false},
                                         {Lost, false},
                                         {LongGone, true}}) {
        host.hear({kind});
        EXPECT_EQ(host.game.allows(play::Claim{}), mayClaim);
    }
    host.game.apply(play::Claim{});
    EXPECT_EQ(host.referee.result(), Result::forfeitOf(Side::Second));
    host.hear({Connected});
    EXPECT_EQ(host.sent.back(), view("- second second -") + "\tclaimed");
}

TEST(Joining, ABrowsersGuestGoesOnFromMovesMadeElsewhere) {
    HalfGame guest(Role::Guest, true);
    guest.hear(view("4 second - -"));
    guest.hear({remote::Arrival::Kind::Lost});
    guest.hear({remote::Arrival::Kind::Connected});
    guest.hear(view("434 second - -"));
    EXPECT_EQ(guest.failure, std::nullopt);
    guest.game.apply(play::Drop{5});
    EXPECT_EQ(guest.sent.back(), "move 4345");
}

TEST(Joining, AClaimIsBelievedAfterAnAbsence) {
    HalfGame guest(Role::Guest);
    guest.hear(view("434 second - -"));
    guest.hear({remote::Arrival::Kind::Lost});
    guest.hear({remote::Arrival::Kind::Connected});
    guest.hear(view("434 second second -") + "\tclaimed");
    EXPECT_EQ(guest.referee.result(), Result::forfeitOf(Side::Second));
}

TEST(Joining, AHostCannotActForItsGuest) {
    for (const auto& [line, breach] :
         {std::pair{view("4343 second - -"), "it moved for you"},
          {view("434 second second -"), "it resigned for you"},
          {view("434 second second -") + "\tclaimed", "it claimed the game while you were there"},
          {view("43 second - -"), "it has other moves"},
          {view("- first - -"), "it has another game"},
          {"game 8x7 434 second - - BY\tAnn\tBo", "it has another board"},
          {"say \x1b[2J", "not part of the protocol"}}) {
        HalfGame guest(Role::Guest);
        guest.hear(view("434 second - -"));
        guest.hear(line);
        EXPECT_THAT(guest.failure, Optional(HasSubstr(breach)));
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
    guest.game.apply(play::Drop{3});
    comeBackTo("4 second - -");
    EXPECT_THAT(guest.sent, testing::ElementsAre("move 43"));
    comeBackTo("435 second - -");
    EXPECT_THAT(guest.sent, testing::IsEmpty());
    EXPECT_EQ(guest.referee.game().moveString(), "435");
}

bool hasNews(const play::Events& events, play::FriendNews::Kind kind) {
    return std::ranges::any_of(events, [&](const play::Event& event) {
        const auto* const news = std::get_if<play::FriendNews>(&event);
        return news != nullptr && news->kind == kind;
    });
}

TEST(WithAFriend, NeitherSideCanChangeTheGameAlone) {
    for (const Role role : {Role::Host, Role::Guest}) {
        HalfGame half(role);
        role == Role::Host ? half.game.apply(play::Drop{4}) : half.hear(view("4 second - -"));
        for (const play::Command& command : {play::Command(play::Redo{}),
                                             {play::Restart{}},
                                             {play::Rename{}},
                                             {play::CallComputer{}},
                                             {play::Start{LiveGame({}, {})}},
                                             {play::NoteReview{}}}) {
            EXPECT_FALSE(half.game.offers(command));
            EXPECT_TRUE(std::get<play::Refused>(half.game.apply(command).at(0)).isOutOfPlace());
        }
        EXPECT_EQ(half.referee.game().moveString(), "4");
    }
}

TEST(Hosting, AnEndThatTheGuestHasNotSeenIsToldAndKept) {
    HalfGame host(Role::Host);
    host.hear({remote::Arrival::Kind::Lost});
    EXPECT_TRUE(hasNews(host.game.apply(play::Resign{}), play::FriendNews::Kind::EndUnseen));
    host.game.apply(play::Leave{play::Unsaved::Discard});
    EXPECT_EQ(host.referee.store().interruptedGames().size(), 1U);
}

TEST(Hosting, AnEndIsUnseenIfTheLineTurnsOutToHaveBeenDown) {
    for (const bool guestAnswers : {false, true}) {
        HalfGame host(Role::Host);
        host.game.apply(play::Resign{});
        host.hear(guestAnswers ? "again" : "say hello");
        EXPECT_NE(
            hasNews(host.hear({remote::Arrival::Kind::Lost}), play::FriendNews::Kind::EndUnseen),
            guestAnswers);
    }
}

TEST(Joining, AnUndoThatIsTypedTwiceIsAskedOnce) {
    HalfGame guest(Role::Guest);
    guest.hear(view("44556 second - -"));
    guest.game.apply(play::Undo{});
    guest.game.apply(play::Undo{});
    guest.hear(view("44556 second - undo:second"));
    guest.game.apply(play::Undo{});
    guest.hear(view("445 second - -"));
    EXPECT_THAT(guest.sent, testing::ElementsAre("undo"));
    EXPECT_EQ(guest.failure, std::nullopt);
    EXPECT_EQ(guest.referee.game().moveString(), "445");
}

TEST(Joining, AfterANoTheHostMayTakeNothingBack) {
    for (const bool showsProposal : {true, false}) {
        HalfGame guest(Role::Guest);
        guest.hear(view("44556 second - -"));
        guest.game.apply(play::Undo{});
        guest.hear(view(showsProposal ? "44556 second - undo:second" : "44556 second - -"));
        guest.hear("no");
        guest.hear(view("445 second - -"));
        EXPECT_THAT(guest.failure, Optional(HasSubstr("it has other moves")));
    }
}

TEST(Joining, TheHostSaysWhoSitsWhereAfterARematch) {
    HalfGame guest(Role::Guest);
    guest.hear("game 7x6 4 second first - BY\tB\tY");
    guest.game.apply(play::Rematch{});
    guest.hear("game 7x6 4 second first again:second BY\tB\tY");
    guest.hear("game 7x6 - first - - BY\tY\tB");
    EXPECT_THAT(guest.sent, testing::ElementsAre("again"));
    EXPECT_EQ(guest.referee.players(), (Players{{"B", "Y"}, {"Y", "B"}}));
}

TEST(Joining, OnlyARecordOfThisGameIsSavedOver) {
    for (const auto& [earlier, records] : {std::pair{"44", 1}, {"43", 2}, {"4455", 2}}) {
        HalfGame guest(Role::Guest);
        const Archive& archive = guest.referee.store().archive();
        archive.save(savedGame("Ann", "Bo", earlier));
        guest.hear(view("445 second - -"));
        EXPECT_EQ(std::get<play::Saved>(guest.game.apply(play::Save{}).at(0)).receipt.number,
                  records);
    }
}

}  // namespace
}  // namespace connect4::test
