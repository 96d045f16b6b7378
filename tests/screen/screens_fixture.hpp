#pragma once

#include <gmock/gmock.h>

#include "screen/full_screen.hpp"
#include "screen/screens.hpp"
#include "support/archive_fixture.hpp"
#include "text/unicode.hpp"

namespace connect4::test {

using namespace app;
using Key = Input::Key;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr Abilities ascii{false, false, false};

/// The full screen on a canvas, with no terminal.
struct Screens : ArchiveFixture {
    std::filesystem::path journalFolder = folder / "state";
    play::Controller controller{
        {GameStore(archive, Journal(journalFolder), [] { return LocalTime{march27, "12:00"}; }),
         {}}};
    const play::Referee& referee = controller.referee();
    play::Thinker thinker{1};
    Navigator screens{controller, thinker, false, 1};
    FullScreen terminal{screens};

    Screens() {
        writeFile(path, sample);
        screens.openHome(menuScreen(screens));
    }

    /// Lets background work finish, and returns what is then shown.
    std::string look(int width = 80, int height = 24, Abilities abilities = ascii) {
        for (bool isMoving = false; (isMoving = terminal.advance()) || screens.worker().isBusy();) {
            if (!isMoving) {
                waitForEvent(Watch::NoInput);
            }
        }
        Canvas canvas(width, height, abilities);
        terminal.draw(canvas);
        return canvas.toString();
    }

    /// What is shown in reverse video on a terminal with no colour.
    std::string reversed() {
        Canvas canvas(80, 24, ascii);
        terminal.draw(canvas);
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
            terminal.handle({key});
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
            terminal.handle({Key::Text, std::string(key)});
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
