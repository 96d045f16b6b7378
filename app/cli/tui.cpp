#include <algorithm>
#include <stdexcept>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/game_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "screen/display.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr Option noAnimationOption{"--no-animation", "", "Show each disc at once, without its fall",
                                   Option::Group::Display};

bool setsUpAGame(const Arguments& arguments) {
    return arguments.has(saveOption) ||
           std::ranges::any_of(gameOptions(),
                               [&](const Option& option) { return arguments.has(option); });
}

/// What the screen said is gone with it. Unchecked, because the window may have been closed.
void sumUp(const play::Referee::State& state, const Invocation& invocation) {
    if (state.lastSave) {
        printToError(saveConfirmation(*state.lastSave, invocation) + '\n');
    }
    if (state.saveFailure) {
        warn("a game was not saved: " + *state.saveFailure);
    }
    const auto showSetUp = [&](const SavedGame& game) {
        printToError("That game was not saved. To get it back: " +
                     invocation.command(optionsThatSetUp(game.game, game.players)) + '\n');
    };
    for (const LiveGame& live : state.strandedGames) {
        showSetUp(live.record());
    }
    if (state.keptLastGame) {
        printToError(howToResume(invocation) + '\n');
    } else if (state.discardedGame) {
        showSetUp(*state.discardedGame);
    }
}

ExitStatus tui(const Arguments& arguments) {
    const play::Start opening{chosenLiveGame(arguments)};
    std::unique_ptr<Display> display;
    // Warnings would garble the screen. The browser shows damage itself.
    play::Controller controller(
        chosenReferee(arguments, chosenArchive(arguments, {},
                                               [&](std::string_view note) {
                                                   display->showNote(asSentence(note));
                                               })),
        chosenNetwork(arguments));
    play::Thinker thinker = chosenThinker(arguments);
    display = Display::open(chosenStyle(arguments).palette != Style::Palette::None);
    if (!display) {
        warn("this terminal can't do full screen, so here is the line game");
        return playCommand().run(arguments);
    }
    Navigator screens(controller, thinker, !arguments.has(noAnimationOption),
                      chosenSeed(arguments));
    const auto finish = [&] {
        // Before the terminal is restored, which may block.
        screens.worker().cancel();
        const play::Events events = controller.apply(play::Interrupt{});
        display.reset();
        sumUp(controller.referee().state(), chosenInvocation(arguments));
        if (const auto* const way =
                events.empty() ? nullptr : std::get_if<play::CanRejoin>(&events.front())) {
            printToError(howToRejoin(*way, chosenInvocation(arguments)) + '\n');
        }
    };
    try {
        if (setsUpAGame(arguments)) {
            // A file that can't be read must not stand in the way of a game. The menu tells of it.
            screens.readSettings();
            openGame(screens, opening);
        } else {
            screens.openHome(menuScreen(screens));
        }
        FullScreen fullScreen(screens);
        display->run(fullScreen);
    } catch (...) {
        finish();
        throw;
    }
    finish();
    return statusAfter(controller.referee());
}

}  // namespace

Command tuiCommand() {
    std::vector<Option> options = gameOptions();
    options.insert(options.end(),
                   {noAnimationOption, portOption, listenOption, codeOption, seedOption,
                    thinkOption, labelsOption, warnOption, saveOption, fileOption, colorOption});
    return {
        .name = "tui",
        .summary = "Play on the full screen, with keys or the mouse",
        .words = {},
        .options = options,
        .examples = {"connect4 tui", "connect4 tui --first Ann --level 5"},
        .run = tui,
    };
}

}  // namespace connect4::app
