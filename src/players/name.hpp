#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace connect4 {

/// A name as it is kept and shown: composed, trimmed, with single spaces between its words.
/// Throws std::invalid_argument with the reason if `typed` is empty, over 40 characters, not UTF-8
/// or holds control characters or direction marks.
std::string parseName(std::string_view typed);
/// As parseName(), but returns "" if nothing was typed.
std::string parseNameIfAny(std::string_view typed);
/// As parseName(), for a name that is on record already, in a file or a link. Such a name may hold
/// direction marks, which are dropped.
std::string parseStoredName(std::string_view stored);

/// The form in which names are compared: letter case, spacing and Unicode form make no difference.
std::string personKey(std::string_view name);

/// How close one name is to another, the closest last. From ButForAccents on, they match.
/// Shortened: the name is the start of the wanted one. Partial: the wanted one is part of the name.
enum class Likeness { None, Shortened, Partial, ButForAccents, SamePerson, Exact };

/// Compares many names with one that is looked for.
class NameMatcher {
public:
    explicit NameMatcher(std::string_view wanted);

    Likeness operator()(const std::string& name);
    bool matches(const std::string& name) { return (*this)(name) >= Likeness::ButForAccents; }

private:
    Likeness compare(const std::string& name) const;

    std::string exact_;
    std::string person_;
    std::string unaccented_;
    std::unordered_map<std::string, Likeness> known_;
};

}  // namespace connect4
