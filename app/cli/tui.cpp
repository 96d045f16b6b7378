#include <algorithm>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/match_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "screen/display.hpp"
#include "screen/screens.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

constexpr Option noAnimationOption{"--no-animation", "",
                                   "Show each disc at once, without its fall"};

bool setsUpAGame(const Arguments& arguments) {
    return arguments.has(saveOption) ||
           std::ranges::any_of(matchOptions(),
                               [&](const Option& option) { return arguments.has(option); });
}

void tellOfSaves(const Services& services, const Invocation& invocation) {
    if (services.lastSave) {
        const auto& [receipt, saved] = *services.lastSave;
        // Unchecked, because the window may have been closed.
        printToError(saveConfirmation(receipt, saved, services.keeper.archive(), invocation) +
                     '\n');
    }
    if (!services.saveFailure.empty()) {
        warn("a game was not saved: " + services.saveFailure +
             "\nTo bring it back: " + invocation.command("resume"));
    }
}

/// Restores the terminal, however it ends.
void runFullScreen(const Arguments& arguments, std::unique_ptr<Display> display, Services& services,
                   const Match& match) {
    Stage stage(services, Display::wake);
    if (setsUpAGame(arguments)) {
        openGame(stage, [&] { return match; });
    } else {
        stage.openHome(menuScreen(stage, chosenSeed(arguments)));
    }
    try {
        display->run(stage);
    } catch (...) {
        stage.closeToHome();
        throw;
    }
}

ExitStatus tui(const Arguments& arguments) {
    const Match match = chosenMatch(arguments);
    // Warnings would garble the screen. The browser shows damage itself.
    Services services{.keeper = Keeper(chosenArchive(arguments, [](const std::string&) {}),
                                       Journal(journalFolder()), localTime),
                      .opponent = Opponent(chosenSeed(arguments)),
                      .journalFolder = journalFolder(),
                      .animate = !arguments.has(noAnimationOption),
                      .autoSave = arguments.has(saveOption)};
    std::unique_ptr<Display> display =
        Display::open(chosenStyle(arguments).palette != Style::Palette::None);
    if (!display) {
        warn("this terminal can't do full screen, so here is the line game");
        Sitting sitting = chosenSitting(arguments);
        sitting.match = match;
        return playOn(sitting);
    }
    try {
        runFullScreen(arguments, std::move(display), services, match);
    } catch (...) {
        tellOfSaves(services, chosenInvocation(arguments));
        throw;
    }
    tellOfSaves(services, chosenInvocation(arguments));
    return services.saveFailure.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

Command tuiCommand() {
    std::vector<Option> options = matchOptions();
    options.insert(options.end(), {noAnimationOption, seedOption, labelsOption, saveOption,
                                   fileOption, colorOption});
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
