#include "cli/position_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/archive_options.hpp"
#include "cli/position_options.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

void requireTaken(const Game& game, PositionList::Takes takes) {
    if (game.winner() && takes != PositionList::Takes::AnyGame) {
        throw std::invalid_argument(
            fmt::format("the game is over: move {} won it", game.moveCount()));
    }
    if (game.isOver() && takes == PositionList::Takes::Unfinished) {
        throw std::invalid_argument("the game is over: the board is full");
    }
}

}  // namespace

PositionList::PositionList(const Arguments& arguments, Takes takes,
                           std::function<std::string()> detail)
    : arguments_(arguments),
      reader_(chosenReading(arguments)),
      takes_(takes),
      detail_(std::move(detail)) {
    const std::string column = arguments.text(columnOption).value_or("");
    if (const std::optional<std::string> file = arguments.text(inputOption)) {
        if (!arguments.words.empty()) {
            throw UsageError("give either positions or --input, not both");
        }
        source_.emplace(reader_.options(), reading::TableOptions{column}, *file);
        if (!source_->hasNext()) {
            throw std::runtime_error("there is no position in " + excerpt(*file, 200));
        }
    } else if (arguments.words.empty() || arguments.joinedWords() == "-") {
        if (arguments.has(fileOption)) {
            warn("--file names the saved games; for a file of positions, use --input FILE");
        }
        if (inputIsTerminal()) {
            printToError("Waiting for positions, one a line, such as 4453. Ctrl-D ends.\n");
        }
        source_.emplace(reader_.options(), reading::TableOptions{column, true}, "-");
    } else if (!column.empty()) {
        throw UsageError("--column goes with a table, from --input or standard input");
    } else {
        for (const std::string& word : arguments.words) {
            reader_.preview(word);
        }
    }
}

std::vector<Game> PositionList::next() {
    constexpr std::size_t largestBatch = 2048;
    std::vector<Game> games;
    while (games.size() < largestBatch) {
        if (!games.empty() &&
            (pendingError_ || (pendingGame_ && pendingGame_->size() != games.front().size()))) {
            break;
        }
        if (pendingError_) {
            report(*std::exchange(pendingError_, std::nullopt));
            answer("\n");
            status_ = ExitStatus::Failed;
        } else if (pendingGame_) {
            games.push_back(*std::exchange(pendingGame_, std::nullopt));
        } else if ((games.empty() || !source_ || source_->isReady()) && hasNext()) {
            read();
        } else {
            break;
        }
    }
    showProgress();
    return games;
}

bool PositionList::hasNext() {
    if (!source_) {
        return count_ < arguments_.words.size();
    }
    // Time in which someone types is no work in progress.
    if (!source_->isReady() && !source_->isFlowing()) {
        hideProgress();
    }
    return source_->hasNext();
}

void PositionList::read() {
    ++count_;
    const auto line = [&] { return source_ ? source_->lineNumber() : count_; };
    // Once each, so that a million lines don't bury the errors.
    const auto note = [&](const std::string& text) {
        if (!text.empty() && notesGiven_.insert(text).second) {
            report(fmt::format("Line {}: note: {}\n", line(), text));
        }
    };
    try {
        Reading reading = source_
                              ? source_->next()
                              : readArgument(arguments_.words[count_ - 1], reader_, "--input FILE");
        requireTaken(reading.game, takes_);
        for (const std::string_view doubt : splitLines(reading.doubt)) {
            note(std::string(doubt));
        }
        if (source_ && reading.game.moves().empty() && !reading.isBoard &&
            (reading.game.size().cells() > Size().cells() || arguments_.has(inputOption))) {
            note(fmt::format(
                "no moves are given, so this is the empty {} board{}",
                reading.game.size().toString(),
                reading.game.size().cells() > Size().cells() ? ", which can take very long" : ""));
        }
        pendingGame_ = std::move(reading.game);
    } catch (const std::invalid_argument& error) {
        pendingError_ = fmt::format("Line {}: {}\n", line(), error.what());
    }
}

void PositionList::showProgress() {
    if (!progress_) {
        progress_.emplace([this] {
            return fmt::format("Working: {} done{}", answered_.load(), detail_ ? detail_() : "");
        });
    }
}

void PositionList::report(const std::string& message) {
    showProgress();
    progress_->interrupt([&] { printToError(message); });
}

void PositionList::answer(std::string_view lines) {
    showProgress();
    progress_->interrupt([&] { print(lines); });
    answered_ += std::ranges::count(lines, '\n');
}

}  // namespace connect4::app
