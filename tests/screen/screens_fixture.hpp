#pragma once

#include <gmock/gmock.h>

#include "screen/screens.hpp"
#include "support/archive_fixture.hpp"
#include "text/unicode.hpp"

namespace connect4::test {

using namespace app;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr Abilities ascii{false, false, false};

/// The characters alone, with a line for each row.
inline std::string textOf(const Canvas& canvas) {
    std::string text;
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            text += canvas.at(x, y).glyph;
        }
        text += '\n';
    }
    return text;
}

/// The full screen on a canvas, with no screens.
struct Screens : ArchiveFixture {
    std::filesystem::path journalFolder = folder / "state";
    Date today = march27;
    play::Controller controller{
        {GameStore(archive, Journal(journalFolder), [this] { return LocalTime{today, "12:00"}; }),
         {}}};
    const play::Referee& referee = controller.referee();
    play::Thinker thinker{1};
    Navigator screens{controller, thinker, false, 1};

    Screens() {
        writeFile(path, sample);
        openMainMenu(screens);
    }

    /// Lets background work finish, and returns what is then shown.
    std::string look(int width = 80, int height = 24, Abilities abilities = ascii) {
        for (bool isMoving = false; (isMoving = screens.advance()) || screens.worker().isBusy();) {
            if (!isMoving) {
                waitForEvent(Watch::NoInput);
            }
        }
        Canvas canvas(width, height, abilities);
        screens.draw(canvas);
        return textOf(canvas);
    }

    /// What is shown in reverse video on a terminal with no colour.
    std::string reversed() {
        Canvas canvas(80, 24, ascii);
        screens.draw(canvas);
        std::string text;
        for (int place = 0; place < 80 * 24; ++place) {
            const Canvas::Spot& spot = canvas.at(place % 80, place / 80);
            text += spot.ink.reverse ? spot.glyph : "";
        }
        return text;
    }

    std::string press(Key key, int times = 1) {
        for (int i = 0; i < times; ++i) {
            look();
            screens.handle({key});
        }
        return look();
    }

    /// Goes down the menu to that line.
    void select(std::string_view label) {
        for (int tries = 0; reversed().find(label) == std::string::npos; ++tries) {
            ASSERT_LT(tries, 30) << label;
            press(Key::Down);
        }
    }

    std::string choose(std::string_view label) {
        select(label);
        return press(Key::Enter);
    }

    std::string type(std::string_view keys) {
        for (const std::string_view key : splitCharacters(keys)) {
            look();
            screens.handle({Key::Text, std::string(key)});
        }
        return look();
    }

    void play(std::string_view moves, const Players& players = {}, Size size = {}) {
        openGame(screens, play::Start{LiveGame(Game::fromMoves(moves, size), players)});
    }

    static Players againstComputer() {
        Players players{{"B", "Ann"}};
        players.seatComputer(Side::Second, 5);
        return players;
    }
};

}  // namespace connect4::test
