#include "cli/shared_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <random>

#include "engine/engine.hpp"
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

std::chrono::milliseconds parseSeconds(std::string text) {
    std::ranges::replace(text, ',', '.');
    const std::string number(trim(text));
    char* end = nullptr;
    const double seconds = std::strtod(number.c_str(), &end);
    if (*end != '\0' || !(seconds > 0) || seconds > 1e7) {
        throw std::invalid_argument("give a number of seconds above 0, such as 2 or 0.5");
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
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

std::optional<std::chrono::milliseconds> chosenTime(const Arguments& arguments,
                                                    const Option& option) {
    return arguments.read(option, parseSeconds);
}

double chosenThinking(const Arguments& arguments) {
    const std::optional<std::chrono::duration<double>> time = chosenTime(arguments, thinkOption);
    return time ? time->count() : usualThinking;
}

Layout chosenLayout(const Arguments& arguments) {
    return arguments.has(labelsOption) ? Layout::Labelled : Layout::Classic;
}

Style chosenStyle(const Arguments& arguments) {
    const ColorChoice choice =
        arguments.read(colorOption, parseColorChoice).value_or(ColorChoice::Auto);
    return arguments.has(spokenOption) ? Style{.spoken = true} : Style::detect(choice);
}

}  // namespace connect4::app
