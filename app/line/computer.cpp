#include "line/computer.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "line/dialogue.hpp"
#include "line/saving.hpp"
#include "players/level.hpp"
#include "text/unicode.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

void introduceComputer(Sitting& sitting) {
    const Match& match = sitting.match;
    const std::optional<Side> side = match.players().onlyComputer();
    if (!side || match.game().isOver()) {
        return;
    }
    const Player& computer = match.players()[*side];
    std::string text = fmt::format("The computer plays {} at level {} ({}).\n", computer.symbol,
                                   *computer.level, levelName(*computer.level));
    const auto humanIsLost = [&](const std::stop_token& stop) {
        return sitting.opponent.isProvenLost(match.game(), opponent(*side), stop);
    };
    if (computer.level == perfectLevel && interruptibly(humanIsLost)) {
        text += "From here it is proven to win whatever you play. See how long you can hold out!\n";
    }
    sitting.console.showParagraph(text);
}

void playComputerMove(Sitting& sitting) {
    Match& match = sitting.match;
    const int level = *match.players()[match.game().turn()].level;
    match.play(interruptibly([&](const std::stop_token& stop) {
        return sitting.opponent.chooseMove(match.game(), level, stop);
    }));
    keepTrack(sitting);
    sitting.console.showParagraph(lastMoveInWords(match.game(), match.players()) + '\n');
    showBoard(sitting);
}

void callComputer(Sitting& sitting, std::string_view level) {
    try {
        sitting.match.callComputer(level.empty() ? std::nullopt : std::optional(parseLevel(level)));
    } catch (const std::invalid_argument& error) {
        sitting.console.say(asSentence(error.what()));
        return;
    }
    keepTrack(sitting);
    if (sitting.match.game().isOver()) {
        sitting.console.say("The computer will play in the next game.");
    }
    introduceComputer(sitting);
}

Analysis analyseBoard(Sitting& sitting) {
    return interruptibly([&](const std::stop_token& stop) {
        return sitting.coach.analyse(sitting.match.game(), stop);
    });
}

void giveHint(Sitting& sitting, std::string_view details) {
    Match& match = sitting.match;
    if (const std::string word = lowerAscii(details); word == "on" || word == "off") {
        sitting.showsVerdicts = word == "on";
        showBoard(sitting);
    } else if (!word.empty()) {
        sitting.console.say("Type hint, hint on or hint off.");
    } else if (match.game().isOver()) {
        sitting.console.say("The game is over. Type review to see what decided it.");
    } else {
        const int step = match.takeHint();
        keepTrack(sitting);
        const Hint hint = hintFor(match.game(), analyseBoard(sitting));
        constexpr std::array more{" (hint again for the column)", " (hint again for why)", ""};
        const std::string text = wrapped(hintInWords(hint, step, match.game(), match.players()) +
                                         more.at(static_cast<std::size_t>(step - 1)));
        sitting.console.say(trim(text));
    }
}

}  // namespace connect4::app
