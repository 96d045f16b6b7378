#include "wording/voice.hpp"

#include <fmt/format.h>

namespace connect4::app {

std::string Voice::say(Side actor, std::string_view sentence, const std::string& first,
                       const std::string& second) const {
    struct Forms {
        std::string opening, name, possessive, verbEnding, has;
    };
    const auto formsOf = [&](Side side) {
        const std::string& name = players[side].nameOrSymbol();
        return side == reader ? Forms{"You", "you", "your", "", "have"}
                              : Forms{name, name, name + "'s", "s", "has"};
    };
    const Forms one = formsOf(actor);
    const Forms other = formsOf(opponent(actor));
    using fmt::arg;
    return fmt::format(fmt::runtime(sentence), first, second, arg("Actor", one.opening),
                       arg("actor", one.name), arg("actors", one.possessive),
                       arg("s", one.verbEnding), arg("has", one.has), arg("Other", other.opening),
                       arg("other", other.name), arg("others", other.possessive),
                       arg("os", other.verbEnding), arg("ohas", other.has));
}

}  // namespace connect4::app
