#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/coaching_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Coaching, AFullReviewHasEachErrorAndItsProof) {
    EXPECT_THAT(connect4({"review", "--full", "4734536"}).out,
                ContainsRegex("Your turn.*How it ended.*Move 4: you walked into a "
                              "loss in 2.*Move 4: why it loses.*winning chance after each move"));
    EXPECT_THAT(connect4({"review", "--game", "1"}).out, HasSubstr("For José"));
    EXPECT_EQ(connect4({"review", "--game", "1", "--size", "8x7"}).status, 2);
    EXPECT_THAT(
        connect4({"review", "--json", "1"}).out,
        HasSubstr(R"({"moves":[{"number":1,"column":1,"before":"win","after":"loss","best":[4],)"));
}

TEST_F(Coaching, TheJsonHasTheChancesTheAccuracyAndTheMoment) {
    const auto review = nlohmann::json::parse(connect4({"review", "--json", "4141414"}).out);
    EXPECT_EQ(review.at("moves").back().at("chance"), 1);
    EXPECT_EQ(review.at("accuracy").at("first"), 100);
    EXPECT_EQ(review.at("moment").at("number"), 6);
    EXPECT_EQ(review.at("moment").at("better"), nlohmann::json::array({4}));
    for (const char* key : {"kind", "text", "rule"}) {
        EXPECT_NE(review.at("moment").at(key).get<std::string>(), "") << key;
    }
    EXPECT_THAT(connect4({"review", "--json", "4"}).out, HasSubstr(R"("moment":null)"));
}

TEST_F(Coaching, TheJsonHasEachStepWithItsBoardAndMarks) {
    const auto steps =
        nlohmann::json::parse(connect4({"review", "--json", "4141414"}).out).at("steps");
    ASSERT_EQ(steps.size(), 4U);
    EXPECT_EQ(steps[0].at("moves"), "414141");
    EXPECT_EQ(steps[0].at("marks"), nlohmann::json::parse(R"([
        {"kind": "threat", "side": "first", "cells": [[4, 1], [4, 2], [4, 3], [4, 4]], "cell": [4, 4]},
        {"kind": "played", "side": "second", "cells": [[1, 3]]}])"));
    EXPECT_EQ(steps[1].at("marks").at(0).at("kind"), "four");
    EXPECT_EQ(steps[3].at("marks").back().at("kind"), "better");
    EXPECT_THAT(steps[3].at("text"), HasSubstr("Next time: "));
}

TEST_F(Coaching, TheWholeGameMarksEachMoveThatTheShortReviewBlames) {
    EXPECT_THAT(connect4({"review", "--full", "4453435533447655532276774666"}).out,
                ContainsRegex("Move 3: you turned a win.*Move 17: you .*3:[0-9]+%x.*17:[0-9]+%x"));
}

TEST_F(Coaching, AProofNeverListsALongRunOfColumns) {
    const std::string game = "4453435533447655532276774666";
    std::string shown = connect4({"review", "--full", game}).out;
    shown.erase(shown.find("winning chance after each move"));
    std::ranges::replace(shown, '\n', ' ');
    EXPECT_THAT(shown, AllOf(HasSubstr("goes: 4 4 4, and 19 more moves"),
                             Not(ContainsRegex("([1-7] ){6}[1-7][ .]"))));
    const auto review = nlohmann::json::parse(connect4({"review", "--json", game}).out);
    EXPECT_EQ(review.at("moves").at(2).at("missed").at("lead").get<std::string>().size(), 22U);
}

TEST_F(Coaching, MovesThatWereSetUpAreNotJudged) {
    writeFile(path, testData("saved-games-opening.txt"));
    ASSERT_EQ(nlohmann::json::parse(connect4({"review", "--json", "4734536"}).out)["turning_point"],
              4);
    const auto review = nlohmann::json::parse(connect4({"review", "--json", "--game", "1"}).out);
    EXPECT_EQ(review.at("opening"), 4);
    EXPECT_EQ(review.at("moves").size(), 7U);
    EXPECT_EQ(review.at("moves").at(3).at("remark"), nullptr);
    EXPECT_EQ(review.at("turning_point"), nullptr);
    EXPECT_EQ(review.at("moment"), nullptr);
    EXPECT_EQ(review.at("accuracy").at("second"), 100);
    EXPECT_THAT(connect4({"review", "--full", "--game", "1"}).out,
                AllOf(HasSubstr("The first 4 moves were set up"), Not(HasSubstr("Move 4"))));
}

TEST_F(Coaching, APositionThatWasOnlySetUpShowsHowItStandsAndBlamesNobody) {
    for (const auto& [moves, standing] : {std::pair{"4734536", "B has won, with four in row 1."},
                                          {"4455", "B is to move. B can force a win."}}) {
        writeFile(path, "");
        connect4({"--moves", moves, "--save"});
        const auto review =
            nlohmann::json::parse(connect4({"review", "--json", "--game", "1"}).out);
        EXPECT_EQ(review.at("moves"), nlohmann::json::array());
        EXPECT_EQ(review.at("moment"), nullptr);
        EXPECT_EQ(review.at("turning_point"), nullptr);
        EXPECT_EQ(review.at("accuracy").dump(), R"({"first":null,"second":null})");
        EXPECT_THAT(review.at("ending").at("text"), HasSubstr(standing));
        EXPECT_THAT(connect4({"review", "--full", "--game", "1"}).out,
                    AllOf(HasSubstr(standing), HasSubstr("No move is"), Not(HasSubstr("Accuracy")),
                          Not(HasSubstr("Next time"))));
    }
}

TEST_F(Coaching, AForfeitIsToldWithItsCause) {
    writeFile(path, testData("saved-games-opening.txt") + testData("saved-games-v2.txt"));
    EXPECT_THAT(connect4({"review", "--game", "2"}).out,
                HasSubstr("leftmost.py lost by forfeit: it played column 1, which is full."));
    EXPECT_THAT(connect4({"review", "--game", "3"}).out, HasSubstr("You resigned."));
    EXPECT_THAT(connect4({"review", "--game", "4"}).out, HasSubstr("Bot lost by forfeit."));
}

TEST_F(Coaching, OnATerminalTheMomentCanBeRetriedOrPlayedOn) {
    Running review(account, {"review", "1717176"});
    review.answer("retry", "the review: ");
    review.answer("2", "the review: ");
    review.expect("Y plays column 7. That makes four in a row.");
    review.expect("That is taken back. Back to move 7. Which column makes four?");
    review.answer("1", "the review: ");
    review.expect("You found it");
    review.answer("", "Enter to leave the review: ");
    EXPECT_EQ(review.wait(), 0);

    Running other(account, {"review", "4433572"});
    other.answer("retry|2", "the review: ");
    EXPECT_THAT(other.expect("Next time:"), Not(HasSubstr("taken back")));

    Running game(account, {"--moves", "171717"});
    game.answer("6|7");
    game.answer("review", "[quit] ");
    game.answer("play", "the review: ");
    game.expect("The computer plays Y");
    game.answer("1");
    game.expect("The winner is B!");
}

}  // namespace
}  // namespace connect4::test
