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

/// Repeats what the player still needs to know once the full screen is gone. A failure to print is
/// ignored, because the window may have been closed.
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
    // Warnings would garble the screen, and the list of saved games shows any damage itself.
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
        // The game is kept before the terminal is restored, because restoring it may block.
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
            // Settings that can't be read must not stand in the way of a game, so the problem is
            // ignored.
            screens.readSettings();
            openGame(screens, opening);
        } else {
            openMainMenu(screens);
        }
        display->run(screens);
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
