#include "text/unicode.hpp"

#include <gtest/gtest.h>

#include <random>

#include "text/number.hpp"

namespace connect4::test {
namespace {

TEST(Unicode, PrintableKeepsTextAndDisarmsTheRest) {
    EXPECT_EQ(printable("José 李明"), "José 李明");
    EXPECT_EQ(printable("\x1b[2J\xc2\x9b\xff\x7f"), "?[2J???");
}

TEST(Unicode, PrintableIsSafeForAnyBytes) {
    std::mt19937 random(7);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes(random() % 12, ' ');
        for (char& byte : bytes) {
            byte = static_cast<char>(random());
        }
        const std::string safe = excerpt(bytes, 6);
        ASSERT_TRUE(isValidUtf8(safe));
        ASSERT_FALSE(hasControlCharacters(safe));
    }
}

TEST(Unicode, ExcerptCutsBetweenCharacters) {
    EXPECT_EQ(excerpt("李明李明", 3), "李明李...");
    EXPECT_EQ(excerpt("李明李", 3), "李明李");
}

TEST(Unicode, TrimKnowsTheSpacesOfEveryScript) {
    EXPECT_EQ(trim("\u00a0\t a é\u3000\r"), "a é");
    EXPECT_EQ(trim(" \t"), "");
}

TEST(Unicode, WidthCountsTerminalColumns) {
    EXPECT_EQ(displayWidth("Ann"), 3);
    EXPECT_EQ(displayWidth("李明"), 4);
    EXPECT_EQ(displayWidth("e\u0301"), 1);
    EXPECT_EQ(displayWidth("राम"), 3);
}

TEST(Number, IsDecimalDigitsAndNothingElse) {
    EXPECT_EQ(parseWholeNumber(" 4\r"), 4);
    EXPECT_EQ(parseWholeNumber("010"), 10);
    EXPECT_EQ(parseWholeNumber("４"), 4);
    for (const char* text : {"", "4x", "4.5", "-1", "-0", "+4", "4 4", "0x4", "4294967300"}) {
        EXPECT_EQ(parseWholeNumber(text), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace connect4::test
