#include "line/saving.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "io/output.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

/// The command that sets up the present game again.
std::string positionCommand(const Sitting& sitting) {
    return sitting.invocation.command(
        optionsThatSetUp(sitting.match.game(), sitting.match.players()));
}

void sayLeftUnsaved(Sitting& sitting) {
    sitting.console.say("That game was not saved. To get it back: " + positionCommand(sitting));
}

/// A game that should have been saved and wasn't stays resumable.
void stopTracking(Sitting& sitting) {
    if (sitting.saveFailed && !sitting.match.isSaved()) {
        sitting.keeper.setAside();
    } else {
        sitting.keeper.forget();
    }
}

/// Saves even if the window or the pipe has gone, and with it the chance to say so.
void keepForLater(Sitting& sitting, std::string_view explanation) {
    const auto ifPossible = [](auto action) {
        try {
            action();
        } catch (const OutputError&) {
            return;
        }
    };
    ifPossible([&] { print(explanation); });
    ifPossible([&] {
        saveIfAutomatic(sitting);
        if (sitting.keeper.isResumable()) {
            sitting.console.say(
                "To come back to this game: " +
                sitting.invocation.command(sitting.autoSave ? "resume --save" : "resume"));
        }
    });
}

}  // namespace

void keepTrack(Sitting& sitting) {
    try {
        sitting.keeper.track(sitting.match);
    } catch (const std::runtime_error& error) {
        warn(fmt::format("if this game is interrupted, it can't be resumed: {}", error.what()));
    }
}

bool saveGame(Sitting& sitting) {
    Archive::Receipt receipt;
    try {
        receipt = sitting.keeper.save(sitting.match);
        sitting.saveFailed = false;
    } catch (const std::runtime_error& error) {
        sitting.saveFailed = true;
        warn(fmt::format("the game was not saved: {}\nThe game is not lost. To set it up again: {}",
                         error.what(), positionCommand(sitting)));
        return false;
    }
    keepTrack(sitting);
    sitting.console.say(saveConfirmation(receipt, sitting.match.record(), sitting.keeper.archive(),
                                         sitting.invocation));
    return true;
}

void saveIfAutomatic(Sitting& sitting) {
    if (sitting.autoSave && !sitting.match.game().moves().empty() && !sitting.match.isSaved()) {
        saveGame(sitting);
    }
}

bool mayReplaceGame(Sitting& sitting) {
    saveIfAutomatic(sitting);
    if (sitting.match.hasUnsavedProgress()) {
        const std::optional<bool> save =
            onTerminal()
                ? sitting.console.askYesOrNo(
                      "This game is not saved. Save it first? (yes, no, or Enter to keep playing) ")
                : false;
        if (!save || (*save && !saveGame(sitting))) {
            return false;
        }
        if (!*save) {
            sayLeftUnsaved(sitting);
        }
    }
    stopTracking(sitting);
    return true;
}

void leaveOnPurpose(Sitting& sitting) {
    // A finished game had its turn to be saved when it ended.
    if (!sitting.match.game().isOver() || !sitting.saveFailed) {
        saveIfAutomatic(sitting);
    }
    stopTracking(sitting);
    if (onTerminal() && sitting.match.hasUnsavedProgress() && !sitting.saveFailed) {
        sayLeftUnsaved(sitting);
    }
}

void leaveInterrupted(Sitting& sitting, const std::exception_ptr& cause) {
    try {
        std::rethrow_exception(cause);
    } catch (const InputEnded&) {
        // At the offer after a game, Ctrl-D is one more way to quit.
        if (sitting.match.game().isOver() && inputIsTerminal()) {
            leaveOnPurpose(sitting);
        } else {
            keepForLater(sitting, "The input ended before the game did.\n");
        }
    } catch (...) {
        // The line may hold a prompt, or the terminal's "^C".
        keepForLater(sitting, "\n");
        throw;
    }
}

}  // namespace connect4::app
