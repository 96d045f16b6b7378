#include "text/date.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <optional>
#include <span>
#include <stdexcept>

#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::array<std::string_view, 12> monthNames{
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};

constexpr std::array<std::string_view, 7> weekdayNames{
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};

/// A number as written, or a month's name, which has no digits.
struct Part {
    int value = 0;
    std::size_t digits = 0;
};

/// The position in `list`, from 1, of the name that a lower-case `word` spells or abbreviates.
std::optional<int> placeOfName(std::span<const std::string_view> list, std::string_view word) {
    const auto found = std::ranges::find_if(list, [&](std::string_view name) {
        return word.size() >= 3 && lowerAscii(name).starts_with(word);
    });
    return found == list.end() ? std::nullopt
                               : std::optional(static_cast<int>(found - list.begin()) + 1);
}

/// Removes the characters in that range from the start of `text`, and returns them.
std::string_view takeRun(std::string_view& text, char lowest, char highest) {
    const auto isInRange = [&](char c) { return c >= lowest && c <= highest; };
    const std::string_view run(text.begin(), std::ranges::find_if_not(text, isInRange));
    text.remove_prefix(run.size());
    return run;
}

/// Whether the word can follow a number, as in "27th of March".
bool isDaySuffix(std::string_view word) {
    return word == "st" || word == "nd" || word == "rd" || word == "th" || word == "of";
}

/// The numbers and month names in lower-case `text`; none if it holds anything else.
std::vector<Part> partsOf(std::string_view text) {
    std::vector<Part> parts;
    parts.reserve(3);
    while (!text.empty()) {
        if (const std::string_view digits = takeRun(text, '0', '9'); !digits.empty()) {
            int value = 0;
            for (const char digit : digits.substr(0, 4)) {
                value = value * 10 + (digit - '0');
            }
            parts.push_back({value, digits.size()});
        } else if (const std::string_view word = takeRun(text, 'a', 'z'); !word.empty()) {
            if (const std::optional<int> month = placeOfName(monthNames, word)) {
                parts.push_back({*month, 0});
            } else if (!isDaySuffix(word) || parts.empty()) {
                return {};
            }
        } else if (hasAnyOf(text.substr(0, 1), "-/.,") && !parts.empty()) {
            text.remove_prefix(1);
        } else if (const std::string_view rest = trim(text);
                   rest.empty() || rest.data() != text.data()) {
            text = rest;
        } else {
            return {};
        }
    }
    return parts;
}

/// Each way to read `text` as a year, a month and a day, whether or not there is such a day.
std::vector<Date> readingsOf(std::string_view text) {
    const std::vector<Part> parts = partsOf(lowerAscii(text));
    std::vector<Date> readings;
    if (parts.size() != 3) {
        return readings;
    }
    const auto read = [&](Part year, Part month, Part day) {
        if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits < 1 ||
            day.digits > 2) {
            return;
        }
        // Two-digit years are read as POSIX reads them.
        const int century = year.value < 69 ? 2000 : 1900;
        const Date date{std::chrono::year(year.digits == 2 ? century + year.value : year.value),
                        std::chrono::month(static_cast<unsigned>(month.value)),
                        std::chrono::day(static_cast<unsigned>(day.value))};
        if (readings.empty() || readings.front() != date) {
            readings.push_back(date);
        }
    };
    if (parts[0].digits == 4) {
        read(parts[0], parts[1], parts[2]);
    } else {
        read(parts[2], parts[1], parts[0]);
        read(parts[2], parts[0], parts[1]);
    }
    return readings;
}

/// The days that a day and a month with no year can mean, each the latest such day up to `today`.
std::vector<Date> yearlessReadingsOf(const std::string& text, Date today) {
    if (partsOf(text).size() != 2) {
        return {};
    }
    std::vector<Date> readings = readingsOf(text + " 2000");
    for (Date& date : readings) {
        const bool exists = date.ok();  // The year 2000 had a 29 February.
        date = today.year() / date.month() / date.day();
        while (exists && (!date.ok() || date > today)) {
            date -= std::chrono::years(1);
        }
    }
    return readings;
}

/// Each way to read `text` as a day, on `today`. A reading that no calendar has is not ok().
std::vector<Date> meaningsOf(std::string_view text, Date today) {
    using namespace std::chrono;
    const std::string lower = lowerAscii(withoutDirectionMarks(text));
    std::vector<std::string_view> words = splitWords(lower);
    std::erase(words, "the");
    const auto skip = [&](std::string_view word) {
        const bool isFirst = !words.empty() && words.front() == word;
        words.erase(words.begin(), words.begin() + (isFirst ? 1 : 0));
        return isFirst;
    };
    skip("on");
    const sys_days latest = sys_days(today) - days(skip("last") ? 1 : 0);
    const std::string_view first = words.empty() ? "" : words.front();
    if (words.size() == 1 && (first == "today" || first == "yesterday")) {
        return {sys_days(today) - days(first == "today" ? 0 : 1)};
    }
    const std::optional<int> place =
        placeOfName(weekdayNames, first.substr(0, first.find_last_not_of(",.") + 1));
    const weekday named(static_cast<unsigned>(place.value_or(0)));
    if (place && skip(first) && words.empty()) {
        return {latest - (weekday(latest) - named)};
    }
    const std::string rest = joined(words, " ");
    std::vector<Date> readings = readingsOf(rest);
    if (readings.empty()) {
        readings = yearlessReadingsOf(rest, latest);
    }
    std::ranges::replace_if(
        readings, [&](Date date) { return place && weekday(sys_days(date)) != named; }, Date{});
    return readings;
}

/// Those of the `readings` of `text` that exist. If there are none it throws, and `wanted` tells
/// the user what to write.
std::vector<Date> realDates(std::vector<Date> readings, std::string_view text,
                            std::string_view wanted) {
    if (readings.empty()) {
        throw std::invalid_argument(fmt::format("'{}' is not {}", excerpt(text), wanted));
    }
    std::erase_if(readings, [](Date date) { return !date.ok(); });
    if (readings.empty()) {
        throw std::invalid_argument(fmt::format("there is no such date as '{}'", excerpt(text)));
    }
    return readings;
}

}  // namespace

bool looksLikeDate(std::string_view text) {
    return !meaningsOf(text, std::chrono::sys_days()).empty();
}

bool looksLikeFixedDate(std::string_view text) {
    return !readingsOf(text).empty();
}

std::vector<Date> possibleDates(std::string_view text, Date today) {
    return realDates(meaningsOf(text, today), text,
                     "a date, such as yesterday, Monday, 27 March or 2019-03-27");
}

Date parseFixedDate(std::string_view text) {
    const std::vector<Date> dates =
        realDates(readingsOf(text), text, "a whole date, such as 2019-03-27 or 27 March 2019");
    if (dates.size() > 1) {
        throw std::invalid_argument(fmt::format(
            "the date '{}' is ambiguous: write {} for {}, or {} for {}", excerpt(text),
            isoDate(dates[0]), dateInWords(dates[0]), isoDate(dates[1]), dateInWords(dates[1])));
    }
    return dates.front();
}

std::string isoDate(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string dateInWords(Date date) {
    return fmt::format("{} {} {}", static_cast<unsigned>(date.day()),
                       monthNames.at(static_cast<unsigned>(date.month()) - 1),
                       static_cast<int>(date.year()));
}

LocalTime localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return {std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday,
            fmt::format("{:02}:{:02}", local.tm_hour, local.tm_min)};
}

std::chrono::minutes localZone() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    return std::chrono::minutes(localtime_r(&now, &local)->tm_gmtoff / 60);
}

}  // namespace connect4
