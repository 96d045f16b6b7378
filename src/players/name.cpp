#include "players/name.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::size_t maxCharacters = 40;

// One character can carry any number of accents, so the bytes need a bound of their own.
constexpr std::size_t maxBytes = 1024;

std::string tidied(std::string_view name) {
    return composed(joinWords(name, " "));
}

}  // namespace

std::string parseName(std::string_view typed) {
    if (!isValidUtf8(typed)) {
        throw std::invalid_argument("a name must be valid UTF-8 text");
    }
    if (withoutDirectionMarks(typed) != typed) {
        throw std::invalid_argument(
            "a name can't hold invisible direction marks; if it was pasted, type it instead");
    }
    if (hasControlCharacters(typed)) {
        throw std::invalid_argument("a name can't hold control characters");
    }
    std::string name = tidied(typed);
    if (name.empty() || (!isAscii(name) && personKey(name).empty())) {
        throw std::invalid_argument("a name can't be empty");
    }
    if (name.size() > maxBytes ||
        (name.size() > maxCharacters && splitCharacters(name).size() > maxCharacters)) {
        throw std::invalid_argument(
            fmt::format("a name can have at most {} characters", maxCharacters));
    }
    return name;
}

std::string parseNameIfAny(std::string_view typed) {
    return trim(typed).empty() ? "" : parseName(typed);
}

std::string parseStoredName(std::string_view stored) {
    return parseName(withoutDirectionMarks(stored));
}

std::string personKey(std::string_view name) {
    std::string key = joinWords(caseFolded(name), "");
    // Phones and word processors turn the apostrophe of O'Brien into this one.
    constexpr std::string_view curly = "’";
    for (std::size_t at = key.find(curly); at != std::string::npos; at = key.find(curly, at)) {
        key.replace(at, curly.size(), "'");
    }
    return key;
}

NameMatcher::NameMatcher(std::string_view wanted)
    : exact_(tidied(wanted)), person_(personKey(wanted)), unaccented_(withoutAccents(person_)) {}

Likeness NameMatcher::operator()(const std::string& name) {
    const auto [known, isNew] = known_.try_emplace(name);
    if (isNew) {
        known->second = compare(name);
    }
    return known->second;
}

Likeness NameMatcher::compare(const std::string& name) const {
    if (name == exact_) {
        return Likeness::Exact;
    }
    const std::string person = personKey(name);
    if (person == person_) {
        return Likeness::SamePerson;
    }
    const std::string unaccented = withoutAccents(person);
    if (unaccented == unaccented_) {
        return Likeness::ButForAccents;
    }
    if (unaccented.find(unaccented_) != std::string::npos) {
        return Likeness::Partial;
    }
    // A single letter is the symbol of an unnamed player, and is short for nobody.
    const bool isShortened = unaccented.size() > 1 && unaccented_.starts_with(unaccented);
    return isShortened ? Likeness::Shortened : Likeness::None;
}

}  // namespace connect4
