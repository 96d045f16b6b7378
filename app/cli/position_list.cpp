#include "cli/position_list.hpp"

#include <fmt/format.h>

#include "cli/archive_options.hpp"
#include "cli/position_options.hpp"
#include "io/line_reader.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

ExitStatus PositionList::run(const Arguments& arguments, AnswerBatch answerBatch) {
    answerBatch_ = std::move(answerBatch);
    if (arguments.words.empty() ||
        (arguments.joinedWords() == "-" && !arguments.has(inputOption))) {
        readLines(arguments);
    } else if (arguments.has(inputOption) || arguments.has(columnOption)) {
        throw UsageError("--input and --column are for a file, and don't go with positions");
    } else {
        reading::Reader reader(chosenReading(arguments));
        for (const std::string& word : arguments.words) {
            hideProgress();  // The user may be asked what the word means.
            add([&] { return readArgument(word, reader, "--input FILE"); });
            reader.trustWhatWasRead(false);
        }
    }
    flush();
    return status_;
}

void PositionList::readLines(const Arguments& arguments) {
    using enum reading::PositionFile::Kind;
    const bool isDataSet = arguments.has(inputOption);
    const std::string path = arguments.text(inputOption).value_or("-");
    if (arguments.has(fileOption) && !isDataSet) {
        warn("--file names the saved games; for a file of positions, use --input FILE");
    }
    if (path == "-" && inputIsTerminal()) {
        printToError("Waiting for positions, one per line, such as 4453. Ctrl-D ends them.\n");
    }
    // Reading one byte over the limit shows that a line is too long.
    constexpr std::size_t longest = reading::longestJson + 1;
    LineReader lines = path == "-" ? LineReader(longest) : LineReader(path, longest);
    const auto nextLine = [&] {
        // Waiting for someone to type is not work in progress.
        if (lines.wouldWait()) {
            hideProgress();
        }
        return lines.next();
    };
    const auto kindOfInput = lines.isFile() ? Lines : Dialogue;
    reading::PositionFile file(nextLine, isDataSet ? DataSet : kindOfInput,
                               chosenReading(arguments), arguments.text(columnOption).value_or(""));
    while (file.hasNext()) {
        add([&] { return file.next(); }, &file);
        if (!file.hasLinesAhead() && !lines.hasWholeLine()) {
            flush();
        }
    }
    if (isDataSet && positionsRead_ == 0) {
        throw std::runtime_error("there is no position in " + excerpt(path, 200));
    }
}

void PositionList::add(const std::function<std::optional<Reading>()>& read,
                       const reading::PositionFile* file) {
    constexpr std::size_t largestBatch = 2048;
    std::optional<Reading> reading;
    try {
        reading = read();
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
    } catch (const std::invalid_argument& error) {
        flush();
        ++positionsRead_;
        const std::size_t line = file != nullptr ? file->lineNumber() : positionsRead_;
        progress().interrupt(
            [&] { printToError(fmt::format("Line {}: {}\n", line, error.what())); });
        answer("");
        status_ = ExitStatus::Failed;
        return;
    }
    if (batch_.size() == largestBatch ||
        (!batch_.empty() && batch_.front().game.size() != reading->game.size())) {
        flush();
    }
    batch_.push_back(std::move(*reading));
    ++positionsRead_;
}

void PositionList::flush() {
    if (!batch_.empty()) {
        progress();
        answerBatch_(batch_);
        batch_.clear();
    }
}

ProgressLine& PositionList::progress() {
    const auto describe = [this] {
        return fmt::format("Working: {} done{}", answered_.load(), detail_ ? detail_() : "");
    };
    return progress_ ? *progress_ : progress_.emplace(describe);
}

void PositionList::answer(const std::string& line) {
    progress().interrupt([&] { print(line + '\n'); });
    ++answered_;
}

}  // namespace connect4::app
