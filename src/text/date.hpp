#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

using Date = std::chrono::year_month_day;

/// Whether `text` has the form that possibleDates() takes, even if no calendar has that day.
bool looksLikeDate(std::string_view text);
/// Whether `text` has a day, a month and a year, as parseFixedDate() needs.
bool looksLikeFixedDate(std::string_view text);

/// The days that `text` can mean: one, or two for the likes of 03/04/2019. It takes 2019-03-27,
/// 27/03/2019, 3/27/19, 27.3.2019, 27 March 2019, March 27th, 2019, "today" and "yesterday". A
/// weekday, or a date with no year, is the latest such day up to `today`; after "last", before it.
/// Throws std::invalid_argument if there is none.
std::vector<Date> possibleDates(std::string_view text, Date today);

/// Reads a date with a day, a month and a year. Throws std::invalid_argument unless it has exactly
/// one meaning.
Date parseFixedDate(std::string_view text);

/// "2019-03-27"
std::string isoDate(Date date);

/// "27 March 2019"
std::string dateInWords(Date date);

struct LocalTime {
    Date date{};
    /// The time of day, such as "14:03".
    std::string time;
};

LocalTime localTime();

/// How far the local clock is now ahead of UTC.
std::chrono::minutes localZone();

}  // namespace connect4
