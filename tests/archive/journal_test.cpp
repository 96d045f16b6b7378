#include "archive/journal.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace connect4::test {
namespace {

TEST(JournalFile, EveryNoteSurvivesAChangeOfLineEnds) {
    const TempFolder folder;
    const auto entryIn = [&](const std::string& text) {
        writeFile(folder / "game-1.txt", text);
        return Journal(folder.path()).adopt(folder / "game-1.txt");
    };
    const std::string text = testData("interrupted-hosted-room.txt") +
                             "# options: --save --warn\n# bookmark: tally=2-0-1 undone=45\n";
    const JournalEntry original = entryIn(text);
    ASSERT_TRUE(original.hosting && original.bookmark && original.askedFor.warns);
    ASSERT_FALSE(original.room.empty() || original.archive.empty());
    for (const char* lineEnd : {"\r", "\r\n"}) {
        const JournalEntry changed = entryIn(replaceAll(text, "\n", lineEnd));
        EXPECT_EQ(changed, original);
        EXPECT_EQ(changed.current.players.remoteSide(), Side::First);
    }
}

}  // namespace
}  // namespace connect4::test
