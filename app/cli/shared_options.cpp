#include "cli/shared_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <random>

#include "engine/engine.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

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

std::string chosenKeyword(const Arguments& arguments, const Option& option,
                          const std::vector<std::string_view>& keywords) {
    std::string word = keywordOf(arguments.text(option).value_or(""));
    if (arguments.has(option) && std::ranges::count(keywords, word) == 0) {
        throw UsageError(fmt::format("{}: choose {} or {}", option.name,
                                     fmt::join(keywords.begin(), keywords.end() - 1, ", "),
                                     keywords.back()));
    }
    return word;
}

std::optional<std::chrono::milliseconds> chosenTime(const Arguments& arguments,
                                                    const Option& option) {
    return arguments.read(option, [](std::string_view text) {
        std::string number(trim(text));
        std::ranges::replace(number, ',', '.');
        char* end = nullptr;
        const double seconds = std::strtod(number.c_str(), &end);
        if (*end != '\0' || !(seconds > 0) || seconds > 1e7) {
            throw std::invalid_argument("give a number of seconds above 0, such as 2 or 0.5");
        }
        return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    });
}

std::optional<std::uint64_t> givenSeed(const Arguments& arguments) {
    return arguments.read(seedOption, [](std::string_view text) {
        const std::optional<std::uint64_t> seed = parseWholeNumber<std::uint64_t>(text);
        if (!seed) {
            throw std::invalid_argument("give a whole number of up to 19 digits");
        }
        return *seed;
    });
}

std::uint64_t chosenSeed(const Arguments& arguments) {
    const std::optional<std::uint64_t> seed = givenSeed(arguments);
    return seed ? *seed : std::random_device()();
}

double chosenThinking(const Arguments& arguments) {
    const std::optional<std::chrono::duration<double>> time = chosenTime(arguments, thinkOption);
    return time ? time->count() : usualThinking;
}

Style chosenStyle(const Arguments& arguments) {
    const std::string when = chosenKeyword(arguments, colorOption, {"auto", "always", "never"});
    const ColorChoice otherwise = when == "never" ? ColorChoice::Never : ColorChoice::Auto;
    return arguments.has(spokenOption)
               ? Style{.spoken = true}
               : Style::detect(when == "always" ? ColorChoice::Always : otherwise);
}

SolverOptions chosenSolverOptions(const Arguments& arguments) {
    SolverOptions options;
    options.useBook = !arguments.has(noBookOption);
    options.threads = chosenNumber(arguments, threadsOption, 1, 1024).value_or(options.threads);
    if (const std::optional<int> megabytes = chosenNumber(arguments, memoryOption, 1, 1 << 30)) {
        options.memoryMegabytes = static_cast<std::size_t>(*megabytes);
    }
    // This variable is for benchmarks: every instruction set gives the same results.
    const std::string instructions = environmentValue("CONNECT4_INSTRUCTIONS");
    if (instructions == "portable" || instructions == "avx2") {
        options.instructions = instructions == "avx2" ? Instructions::Avx2 : Instructions::Portable;
    }
    return options;
}

}  // namespace connect4::app
