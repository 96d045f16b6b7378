#include "cli/shared_options.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

ColorChoice parseColorChoice(std::string_view text) {
    const std::string word = lowerAscii(trim(text));
    if (word == "auto") {
        return ColorChoice::Auto;
    }
    if (word == "always") {
        return ColorChoice::Always;
    }
    if (word == "never") {
        return ColorChoice::Never;
    }
    throw std::invalid_argument("choose auto, always or never");
}

}  // namespace

std::optional<int> chosenNumber(const Arguments& arguments, const Option& option, int lowest,
                                int highest) {
    return arguments.read(option, [&](std::string_view text) {
        const std::optional<int> number = parseWholeNumber(text);
        if (!number || *number < lowest || *number > highest) {
            throw std::invalid_argument(
                highest == std::numeric_limits<int>::max()
                    ? "give a whole number"
                    : fmt::format("give a whole number from {} to {}", lowest, highest));
        }
        return *number;
    });
}

std::optional<std::uint64_t> givenSeed(const Arguments& arguments) {
    const auto parse = [](std::string_view text) {
        const std::optional<std::uint64_t> seed = parseWholeNumber<std::uint64_t>(text);
        if (!seed) {
            throw std::invalid_argument("give a whole number of up to 19 digits");
        }
        return *seed;
    };
    return arguments.read(seedOption, parse);
}

std::uint64_t chosenSeed(const Arguments& arguments) {
    const std::optional<std::uint64_t> seed = givenSeed(arguments);
    return seed ? *seed : std::random_device()();
}

Layout chosenLayout(const Arguments& arguments) {
    return arguments.has(labelsOption) ? Layout::Labelled : Layout::Classic;
}

Style chosenStyle(const Arguments& arguments) {
    return Style::detect(arguments.read(colorOption, parseColorChoice).value_or(ColorChoice::Auto));
}

}  // namespace connect4::app
