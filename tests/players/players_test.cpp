#include "players/players.hpp"

#include <gmock/gmock.h>

#include "players/name.hpp"
#include "support/errors.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;

std::string refusalOf(std::string_view name) {
    return errorOf([&] { parseName(name); });
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) {
        result += text;
    }
    return result;
}

TEST(Name, MayBeInAnyScriptWithSpacesAndPunctuation) {
    for (const char* name :
         {"Ann Lee", "O'Brien, Pat", "李明", "राम", "محمد", "quit", "{} %s #:", "👩\u200d🚀"}) {
        EXPECT_EQ(parseName(name), name);
    }
}

TEST(Name, HoldsNoDirectionMarkButMayHoldJoiners) {
    for (const char32_t mark : {0x061CU, 0x200EU, 0x200FU, 0x202AU, 0x202BU, 0x202CU, 0x202DU,
                                0x202EU, 0x2066U, 0x2067U, 0x2068U, 0x2069U}) {
        EXPECT_THAT(refusalOf("Ann" + encodeCodePoint(mark)), HasSubstr("direction marks"));
        EXPECT_EQ(parseStoredName("An" + encodeCodePoint(mark) + 'n'), "Ann");
    }
    for (const char* name : {"علی\u200cرضا", "ශ්\u200dරී"}) {
        EXPECT_EQ(parseName(name), name);
    }
}

TEST(Name, IsTidied) {
    EXPECT_EQ(parseName("  Ann \u00a0 Lee "), "Ann Lee");
    EXPECT_EQ(parseName("Jose\u0301"), "Jos\u00e9");
}

TEST(Name, HasAtMost40CharactersHoweverManyBytes) {
    for (const char* character : {"a", "李", "q\u0301"}) {
        EXPECT_EQ(refusalOf(repeated(character, 40)), "no error");
        EXPECT_THAT(refusalOf(repeated(character, 41)), HasSubstr("at most 40"));
    }
    EXPECT_THAT(refusalOf("a" + repeated("\u0301", 3000)), HasSubstr("at most 40"));
}

TEST(Name, IsRefusedWithTheReason) {
    for (const char* name : {"", "   ", "\u3000", "\u200b"}) {
        EXPECT_THAT(refusalOf(name), HasSubstr("empty"));
    }
    for (const char* name : {"Jos\xe9", "\xc0\xaf", "\xed\xa0\x80"}) {
        EXPECT_THAT(refusalOf(name), HasSubstr("UTF-8"));
    }
    for (const char* name : {"a\nb", "a\tb", "\x1b[31m", "a\x7f", "\xc2\x9b", "a\u2028b"}) {
        EXPECT_THAT(refusalOf(name), HasSubstr("control"));
    }
    EXPECT_THAT(refusalOf(std::string{'\xe2', '\x80', '\xae', 'a'}), HasSubstr("direction"));
}

TEST(Players, SymbolsAreTwoDifferentOneColumnCharacters) {
    Players players;
    players.setSymbols("●e\u0301");
    EXPECT_EQ(players.first.symbol, "●");
    EXPECT_EQ(players.second.symbol, "\u00e9");
    const Players before = players;
    for (const char* symbols : {"", "X", "XOZ", "XX", "X.", " X", "X\u00a0", "李X", "🔴🟡", "X\x1b",
                                "X\xff", "\u0301X", "\u00e9e\u0301"}) {
        EXPECT_THROW(players.setSymbols(symbols), std::invalid_argument) << symbols;
    }
    EXPECT_EQ(players, before);
}

TEST(Players, MustGoByDifferentNames) {
    const auto check = [](const char* first, const char* second) {
        return errorOf([&] { Players{{"B", first}, {"Y", second}}.requireDifferentNames(); });
    };
    EXPECT_THAT(check("Ann Lee", "ANN LEE"), HasSubstr("must differ"));
    EXPECT_THAT(check("Y", ""), HasSubstr("must differ"));
    EXPECT_EQ(check("René", "Rene"), "no error");
    EXPECT_EQ(check("", ""), "no error");
}

TEST(Players, SwappingMovesTheNamesAndNeverMakesThemClash) {
    EXPECT_EQ((Players{{"X", "Ann"}, {"O", ""}}.swapped()), (Players{{"X", ""}, {"O", "Ann"}}));
    EXPECT_EQ((Players{{"B", "b"}, {"Y", ""}}.swapped()), (Players{{"B", "Y"}, {"Y", "b"}}));
}

}  // namespace
}  // namespace connect4::test
