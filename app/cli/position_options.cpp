#include "cli/position_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/json_position.hpp"
#include "cli/shared_options.hpp"
#include "io/line_reader.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

bool looksLikeAFile(const std::string& text) {
    std::error_code ignored;
    const std::string ending = lowerAscii(std::filesystem::path(text).extension().string());
    return ending == ".txt" || ending == ".csv" || ending == ".tsv" || ending == ".json" ||
           std::filesystem::is_regular_file(text, ignored);
}

std::string allOfStandardInput() {
    if (inputIsTerminal()) {
        printToError("Waiting for a position: moves, or a board. Ctrl-D ends it.\n");
    }
    LineReader reader(longestJson);
    std::string text;
    for (std::optional<InputLine> line; (line = reader.nextUntrimmed());) {
        if (line->tooLong || text.size() > longestJson) {
            throw std::invalid_argument("a position can take at most 64 KB, and JSON 1 MB");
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
    return {arguments.read(sizeOption, Size::parse), arguments.has(fromZeroOption),
            arguments.text(starterOption).value_or(""),
            arguments.read(layoutOption, parseCellOrder)};
}

Reading readArgument(const std::string& text, reading::Reader& reader,
                     std::string_view howToReadAFile) {
    try {
        return readJsonOrPosition(text, reader);
    } catch (const std::invalid_argument&) {
        if (looksLikeAFile(text)) {
            throw std::invalid_argument(fmt::format("{} is not a position. To read a file, use {}",
                                                    excerpt(text), howToReadAFile));
        }
        throw;
    }
}

Reading chosenPosition(const Arguments& arguments, std::string_view howToReadAFile) {
    reading::Reader reader(chosenReading(arguments));
    const std::string text = arguments.joinedWords();
    const Reading reading = text == "-" ? readJsonOrPosition(allOfStandardInput(), reader)
                                        : readArgument(text, reader, howToReadAFile);
    warnOfDoubt(reading);
    return reading;
}

void warnOfDoubt(const Reading& reading) {
    if (!reading.doubt.empty()) {
        warn(reading.doubt);
    }
}

}  // namespace connect4::app
