#include "cli/position_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/archive_options.hpp"
#include "cli/position_options.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

PositionList::PositionList(const Arguments& arguments, Takes takes,
                           std::function<std::string()> detail)
    : takes_(takes), detail_(std::move(detail)) {
    if (arguments.words.empty() ||
        (arguments.joinedWords() == "-" && !arguments.has(inputOption))) {
        open(arguments);
        return;
    }
    if (arguments.has(inputOption) || arguments.has(columnOption)) {
        throw UsageError("--input and --column are for a file, and don't go with positions");
    }
    reading::Reader reader(chosenReading(arguments));
    for (const std::string& word : arguments.words) {
        add([&] { return readArgument(word, reader, "--input FILE"); });
        reader.trustWhatWasRead(false);
    }
}

void PositionList::open(const Arguments& arguments) {
    using enum reading::PositionFile::Kind;
    const std::string file = arguments.text(inputOption).value_or("-");
    if (arguments.has(fileOption) && !arguments.has(inputOption)) {
        warn("--file names the saved games; for a file of positions, use --input FILE");
    }
    if (file == "-" && inputIsTerminal()) {
        printToError("Waiting for positions, one a line, such as 4453. Ctrl-D ends.\n");
    }
    // One byte more shows that a line is too long.
    file == "-" ? lines_.emplace(reading::longestJson + 1)
                : lines_.emplace(file, reading::longestJson + 1);
    const auto nextLine = [this] {
        // Time in which someone types is no work in progress.
        if (lines_->wouldWait()) {
            hideProgress();
        }
        return lines_->nextUntrimmed();
    };
    const auto kind = lines_->isFile() ? Lines : Dialogue;
    file_.emplace(nextLine, arguments.has(inputOption) ? DataSet : kind, chosenReading(arguments),
                  arguments.text(columnOption).value_or(""));
    while (arguments.has(inputOption) && pending_.empty()) {
        if (!file_->hasNext()) {
            throw std::runtime_error("there is no position in " + excerpt(file, 200));
        }
        add([&] { return file_->next(); });
    }
}

std::vector<Reading> PositionList::next() {
    constexpr std::size_t largestBatch = 2048;
    std::vector<Reading> batch;
    while (batch.size() < largestBatch) {
        while (pending_.empty() && file_ &&
               (batch.empty() || file_->hasLinesAhead() || lines_->hasWholeLine()) &&
               file_->hasNext()) {
            add([&] { return file_->next(); });
        }
        Reading* const reading = pending_.empty() ? nullptr : std::get_if<Reading>(&pending_[0]);
        const bool joinsBatch =
            batch.empty() || (reading != nullptr && reading->game.size() == batch[0].game.size());
        if (pending_.empty() || !joinsBatch) {
            break;
        }
        if (reading != nullptr) {
            batch.push_back(std::move(*reading));
        } else {
            progress().interrupt([&] { printToError(std::get<std::string>(pending_.front())); });
            answer("\n");
            status_ = ExitStatus::Failed;
        }
        pending_.pop_front();
    }
    progress();
    return batch;
}

void PositionList::add(const std::function<std::optional<Reading>()>& read) {
    try {
        std::optional<Reading> reading = read();
        if (!reading) {
            return;
        }
        const Game& game = reading->game;
        if (game.winner() && takes_ != Takes::AnyGame) {
            throw std::invalid_argument(
                fmt::format("the game is over: move {} won it", game.moveCount()));
        }
        if (game.isOver() && takes_ == Takes::Unfinished) {
            throw std::invalid_argument("the game is over: the board is full");
        }
        pending_.emplace_back(std::move(*reading));
    } catch (const std::invalid_argument& error) {
        const std::size_t line = file_ ? file_->lineNumber() : pending_.size() + 1;
        pending_.emplace_back(fmt::format("Line {}: {}\n", line, error.what()));
    }
}

ProgressLine& PositionList::progress() {
    const auto describe = [this] {
        return fmt::format("Working: {} done{}", answered_.load(), detail_ ? detail_() : "");
    };
    return progress_ ? *progress_ : progress_.emplace(describe);
}

void PositionList::answer(std::string_view lines) {
    progress().interrupt([&] { print(lines); });
    answered_ += std::ranges::count(lines, '\n');
}

}  // namespace connect4::app
