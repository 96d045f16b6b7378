#include "cli/position_options.hpp"

#include <fmt/format.h>

#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/setting_up.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr Option fromZeroOption{"--from-zero", "", "The moves call the leftmost column 0",
                                Option::Group::Board};
constexpr Option fromOneOption{
    "--from-one", "", "A list such as [4, 4, 5] calls the leftmost column 1", Option::Group::Board};
constexpr Option starterOption{
    "--starter", "SYMBOL",
    "Who moved first, such as x, 2 or yellow, on a board where both sides have as many discs",
    Option::Group::Board};
constexpr Option layoutOption{
    "--layout", "ORDER",
    "The order of the cells in an array: top-down, bottom-up, columns or columns-top-down",
    Option::Group::Board};

}  // namespace

std::vector<Option> withPositionOptions(std::vector<Option> options) {
    options.insert(options.end(),
                   {sizeOption, fromZeroOption, fromOneOption, starterOption, layoutOption});
    return options;
}

ReadingOptions chosenReading(const Arguments& arguments) {
    if (arguments.has(fromZeroOption) && arguments.has(fromOneOption)) {
        throw UsageError("give either --from-zero or --from-one");
    }
    return {arguments.read(sizeOption, Size::parse), arguments.has(fromZeroOption),
            arguments.text(starterOption).value_or(""),
            arguments.read(layoutOption, parseCellOrder), arguments.has(fromOneOption)};
}

Reading readArgument(const std::string& text, reading::Reader& reader,
                     std::string_view howToReadAFile) {
    try {
        return reading::readAnyForm(text, reader);
    } catch (const AmbiguousPosition& ambiguity) {
        Console console({});
        const std::optional<Reading> chosen =
            onTerminal() ? askWhichReading(console, ambiguity) : std::nullopt;
        return chosen ? *chosen : throw;
    } catch (const std::invalid_argument&) {
        if (std::error_code ignored; std::filesystem::is_regular_file(text, ignored)) {
            throw std::invalid_argument(fmt::format("{} is not a position. To read a file, use {}",
                                                    excerpt(text), howToReadAFile));
        }
        throw;
    }
}

Reading chosenPosition(const Arguments& arguments, std::string_view howToReadAFile) {
    reading::Reader reader(chosenReading(arguments));
    if (arguments.joinedWords() != "-") {
        return readArgument(arguments.joinedWords(), reader, howToReadAFile);
    }
    if (inputIsTerminal()) {
        printToError("Waiting for a position: moves, or a board. Ctrl-D ends it.\n");
    }
    LineReader lines(reading::longestJson + 1);
    std::string text;
    for (std::optional<std::string> line; (line = lines.next());) {
        if (text.append(*line).append("\n").size() > reading::longestJson) {
            throw std::invalid_argument("a position can take at most 64 KB, and JSON 1 MB");
        }
    }
    if (text.empty()) {
        throw std::invalid_argument("standard input has no position");
    }
    return readArgument(text, reader, howToReadAFile);
}

}  // namespace connect4::app
