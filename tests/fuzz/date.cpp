#include "text/date.hpp"

#include <stdexcept>

#include "fuzz/fuzz.hpp"

namespace connect4::test {

void checkInput(std::string_view input) {
    std::vector<Date> dates;
    try {
        dates = possibleDates(input, std::chrono::year(2020) / 3 / 1);
    } catch (const std::invalid_argument& error) {
        requireSafeToShow(error.what());
        return;
    }
    require(looksLikeDate(input) && (dates.size() == 1 || dates.size() == 2));
    for (const Date date : dates) {
        require(parseFixedDate(isoDate(date)) == date);
        require(static_cast<int>(date.year()) < 1000 || parseFixedDate(dateInWords(date)) == date);
    }
}

}  // namespace connect4::test
