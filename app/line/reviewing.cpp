#include "line/reviewing.hpp"

#include <fmt/format.h>

#include "io/progress_line.hpp"
#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "line/explaining.hpp"
#include "text/number.hpp"
#include "wording/game_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::app {
namespace {

void showPage(Console& console, const ReviewPages& review, const Page& page) {
    const Players& players = review.saved.players;
    const PageInWords words = wordsOf(review, page, players);
    console.showParagraph(console.style().bold(trim(wrapped(words.title, Console::width()))) +
                          '\n');
    if (words.ending) {
        showStep(console, *words.ending, players);
    }
    showStep(console, words.shown, players);
    if (!words.closing.empty()) {
        console.showParagraph(wrapped(words.afterBoard(), Console::width()));
    }
}

/// All but the summary.
void showOtherPages(Console& console, const ReviewPages& review) {
    for (const Page& page : std::span(review.pages).subspan(1)) {
        showPage(console, review, page);
    }
    if (review.isOnlySetUp()) {
        return;
    }
    std::string chances;
    for (const ReviewedMove& move :
         std::span(review.review.moves).subspan(static_cast<std::size_t>(review.saved.opening))) {
        chances +=
            fmt::format(" {:.0f}{}", 100 * move.firstPlayersChance(), move.isMistake() ? "x" : "");
    }
    console.showParagraph(wrapped(
        fmt::format("{}'s winning chance after each move played, in percent (x is a mistake):{}",
                    review.saved.players.first.nameOrSymbol(), chances),
        Console::width()));
}

void retry(Console& console, const ReviewedMove& move, const Players& players) {
    console.showParagraph(drawBoard(move.before, players, Layout::Labelled, console.style()));
    console.startParagraph();
    for (int column = 0; !move.before.canPlay(column) || !move.isImprovedBy(column);) {
        const std::string answer = lowerAscii(console.ask("Which column? (Enter to stop) "));
        if (answer.empty() || answer == "quit") {
            return;
        }
        column = parseWholeNumber(answer).value_or(0);
        console.say(move.before.canPlay(column) ? retryInWords(move, column)
                                                : "Type a free column to try it.");
    }
}

}  // namespace

ReviewPages prepareReview(Engine& engine, const SavedGame& saved, ReviewLength length) {
    const ProgressLine progress([] { return "Reviewing"; });
    return waitFor([&](const std::stop_token& stop) {
        Review review = reviewGame(engine, saved, stop);
        if (length == ReviewLength::Full) {
            addProofs(review, engine, stop);
        }
        return pagesOf(saved, review);
    });
}

std::optional<LiveGame> showReview(Console& console, Engine& engine, const SavedGame& saved,
                                   ReviewLength length) {
    if (saved.game.moves().empty()) {
        console.say("There is no move to review yet.");
        return std::nullopt;
    }
    const ReviewPages review = prepareReview(engine, saved, length);
    showPage(console, review, review.pages.front());
    const ReviewedMove* const moment = review.moment();
    if (moment != nullptr) {
        console.say(
            fmt::format("More on this: connect4 learn {}", topicName(moment->advice->topic)));
    }
    length == ReviewLength::Full ? showOtherPages(console, review) : void();
    while (onTerminal() && moment != nullptr) {
        console.startParagraph();
        const std::string answer = lowerAscii(
            console.ask("Type retry, explain, full or play, or Enter to leave the review: "));
        if (answer.empty() || answer == "quit") {
            break;
        }
        if (answer == "play") {
            return LiveGame::practice(moment->before, saved.players);
        }
        if (answer == "retry") {
            retry(console, *moment, saved.players);
        } else if (answer == "explain") {
            showExplanation(console, engine, moment->positionToExplain(), saved.players);
        } else if (answer == "full") {
            showOtherPages(console, prepareReview(engine, saved, ReviewLength::Full));
        } else {
            console.say(
                "retry tries that move again, and explain proves it a disc at a time.\n"
                "full shows every mistake, and play goes on from there against the computer.");
        }
    }
    return std::nullopt;
}

}  // namespace connect4::app
