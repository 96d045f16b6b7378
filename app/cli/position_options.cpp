#include "cli/position_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/shared_options.hpp"
#include "io/line_reader.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

bool looksLikeAFile(const std::string& text) {
    std::error_code ignored;
    const std::string ending = lowerAscii(std::filesystem::path(text).extension().string());
    return ending == ".txt" || ending == ".csv" || ending == ".tsv" ||
           std::filesystem::is_regular_file(text, ignored);
}

std::string allOfStandardInput() {
    if (inputIsTerminal()) {
        printToError("Waiting for a position: moves, or a board. Ctrl-D ends it.\n");
    }
    LineReader reader;
    std::string text;
    // Past its limit, readPosition refuses it.
    for (std::optional<InputLine> line;
         text.size() <= longestPosition && (line = reader.nextUntrimmed());) {
        if (line->tooLong) {
            throw std::invalid_argument("a line is over the limit of 4 KB");
        }
        text += line->text + '\n';
    }
    if (text.empty()) {
        throw std::invalid_argument("standard input has no position");
    }
    return text;
}

}  // namespace

ReadingOptions chosenReading(const Arguments& arguments) {
    return {arguments.read(sizeOption, Size::parse), arguments.has(fromZeroOption)};
}

Reading readArgument(const std::string& text, const ReadingOptions& options,
                     std::string_view howToReadAFile) {
    try {
        return readPosition(text, options);
    } catch (const std::invalid_argument&) {
        if (looksLikeAFile(text)) {
            throw std::invalid_argument(fmt::format("{} is not a position. To read a file, use {}",
                                                    excerpt(text), howToReadAFile));
        }
        throw;
    }
}

Reading chosenPosition(const Arguments& arguments, std::string_view howToReadAFile) {
    const ReadingOptions options = chosenReading(arguments);
    const std::string text = arguments.joinedWords();
    const Reading reading = text == "-" ? readPosition(allOfStandardInput(), options)
                                        : readArgument(text, options, howToReadAFile);
    warnOfDoubt(reading);
    return reading;
}

void warnOfDoubt(const Reading& reading) {
    if (!reading.doubt.empty()) {
        warn(reading.doubt);
    }
}

}  // namespace connect4::app
