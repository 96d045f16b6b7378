#include <gmock/gmock.h>
#include <sys/inotify.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "storage/descriptor.hpp"
#include "support/archive_fixture.hpp"
#include "support/errors.hpp"
#include "text/unicode.hpp"

namespace connect4::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct Writing : ArchiveFixture {
    SavedGame added = savedGame("Zoë", "李明", "44");

    std::string saveError() const {
        return errorOf([&] { archive.save(added); });
    }
    auto filesInFolder() const { return std::distance(fs::directory_iterator(folder.path()), {}); }
};

template <class Action>
pid_t inChildProcess(Action action) {
    const pid_t pid = fork();
    if (pid == 0) {
        _exit(errorOf(action) == "no error" ? 0 : 1);
    }
    return pid;
}

int waitFor(pid_t pid) {
    int status = 0;
    waitpid(pid, &status, 0);
    return status;
}

TEST_F(Writing, ANewFileHoldsJustTheRecord) {
    EXPECT_EQ(archive.save(added).number, 1);
    EXPECT_EQ(readFile(path),
              "connect4 game v1\ndate: 2019-03-27\nfirst: Zoë\nsecond: 李明\nsize: 7x6\n"
              "moves: 44\nresult: unfinished\nend\n");
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(Writing, AFileCutAtAnyByteKeepsItsBytesAndTakesAGame) {
    const std::string whole = "# Zoë's\n" + sample;
    for (std::size_t cut = 0; cut <= whole.size(); ++cut) {
        const std::string torn = whole.substr(0, cut);
        std::vector<SavedGame> expected = gamesIn(torn);
        ASSERT_EQ(static_cast<int>(expected.size()), countOf(torn, "\nend")) << cut;
        archive.save(added);
        expected.push_back(added);
        ASSERT_EQ(games(), expected) << cut;
        ASSERT_THAT(readFile(path), StartsWith(torn)) << cut;
    }
}

TEST_F(Writing, DamageAndCommentsSurviveByteForByte) {
    const std::string before =
        "Title\n# one\nconnect4 game v7\n??\nend\n\nconnect4 game v1\nfirst: \xe6\x9d\n";
    const std::string after = "  # three \n" + replaceAll(sample, "4734536", "99");
    writeFile(path, before + replaceAll(formatRecord(added), "size", "# two\nsize") + after);
    const NumberedGame entry = archive.at(3);
    SavedGame longer = entry.saved;
    longer.game.play(1);
    EXPECT_TRUE(archive.save(longer, entry).replaced);
    EXPECT_EQ(readFile(path), before + formatRecord(longer) + after);
    archive.remove({3, longer});
    EXPECT_EQ(readFile(path), before + "# two\n" + after);
}

TEST_F(Writing, OnlyAnUnchangedRecordIsReplaced) {
    archive.save(added);
    archive.save(added);
    const NumberedGame second = archive.at(2);
    const SavedGame longer = savedGame("Zoë", "李明", "445");
    EXPECT_EQ(archive.save(longer, second).number, 2);
    archive.remove(archive.at(1));
    EXPECT_THAT(errorOf([&] { archive.remove({1, added}); }), HasSubstr("nothing was deleted"));
    const SavedGame rival = savedGame("Zoë", "李明", "446");
    EXPECT_FALSE(archive.save(rival, second).replaced);
    EXPECT_EQ(games(), (std::vector{longer, rival}));
}

TEST_F(Writing, CrlfIsKept) {
    writeFile(path, replaceAll(sample, "\n", "\r\n"));
    archive.save(added);
    EXPECT_EQ(readFile(path), replaceAll(sample + '\n' + formatRecord(added), "\n", "\r\n"));
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto low = static_cast<char>(unit & 0xFF);
        const auto high = static_cast<char>(unit >> 8);
        bytes += {bigEndian ? high : low, bigEndian ? low : high};
    }
    return bytes;
}

TEST_F(Writing, TheEncodingThatAMarkDeclaresIsReadAndBecomesUtf8) {
    const std::u16string wide =
        u"# 🙂\nconnect4 game v1\ndate: 2019-03-27\nfirst: José\nsecond: Šárka\nmoves:\nend\n";
    const std::string record =
        "connect4 game v1\ndate: 2019-03-27\nfirst: José\nsecond: Šárka\nmoves:\nend\n";
    for (const bool bigEndian : {false, true}) {
        const std::string bytes = utf16(u"\uFEFF" + wide, bigEndian);
        EXPECT_EQ(gamesIn(bytes), std::vector{savedGame("José", "Šárka", "")});
        EXPECT_EQ(readFile(path), bytes);
        archive.save(added);
        EXPECT_EQ(readFile(path), "# 🙂\n" + record + '\n' + formatRecord(added));
    }
    const std::string mixed = utf16(u"\uFEFF" + wide, false) + record;
    for (const std::string& bytes : {utf16(wide, false), mixed}) {
        writeFile(path, bytes);
        EXPECT_THAT(saveError(), HasSubstr("convert all of it to UTF-8"));
        EXPECT_EQ(readFile(path), bytes);
    }
}

TEST_F(Writing, ARecordInACodePageIsDamagedAndKeepsItsBytes) {
    const std::string bytes =
        "# caf\xe9\nconnect4 game v1\ndate: 2019-03-27\nfirst: \xc8\xe2\xe0\xed\nsecond: "
        "Bo\nmoves:\nend\n";
    EXPECT_THAT(gamesIn(bytes), testing::IsEmpty());
    archive.save(added);
    EXPECT_EQ(readFile(path), bytes + '\n' + formatRecord(added));
}

TEST_F(Writing, AFileThatIsSomethingElseIsLeftAlone) {
    for (const std::string& content :
         {"milk\neggs\n"s, "Dear Ann,"s, "#!/bin/sh\n"s, R"({"games": []})"s, "DB_CONNECTION=pg\n"s,
          "# Plan\n## Later\n"s, "{\"a\": 1}\n"s, "\x89PNG\r\n\x1a\n\0\0"s, "\0\0\0\0"s}) {
        writeFile(path, content);
        EXPECT_THAT(saveError(), HasSubstr("not a saved-games file"));
        EXPECT_EQ(readFile(path), content);
    }
    EXPECT_THAT(errorOf([&] { Archive("/dev/null", {}).save(added); }),
                HasSubstr("not an ordinary file"));
}

TEST_F(Writing, AFileStaysOursAfterItsLastGameIsDeleted) {
    writeFile(path, "Tuesdays\n" + formatRecord(added));
    archive.remove(archive.at(1));
    EXPECT_THAT(games(), IsEmpty());
    EXPECT_EQ(archive.save(added).number, 1);
    EXPECT_THAT(readFile(path), StartsWith("Tuesdays\n"));
}

TEST_F(Writing, ARestoredGameGetsItsNumberBack) {
    const std::vector<SavedGame> before =
        gamesIn(replaceAll(sample, "symbols", "# a close one\nvenue: club\nsymbols"));
    for (int number = 1; number <= std::ssize(before); ++number) {
        const NumberedGame entry = archive.at(number);
        archive.remove(entry);
        archive.restore(entry);
        EXPECT_EQ(archive.at(number).saved.game, entry.saved.game);
        EXPECT_EQ(games().size(), before.size());
    }
    EXPECT_EQ(countOf(readFile(path), "# a close one"), 1);
    EXPECT_THAT(archive.at(3).saved.otherLines, HasSubstr("venue: club"));
    EXPECT_THAT(reports, testing::IsEmpty());
}

TEST_F(Writing, ARestoredGameGoesLastInAFileThatIsNowShorter) {
    writeFile(path, sample);
    const NumberedGame last = archive.at(4);
    archive.remove(last);
    archive.remove(archive.at(1));
    archive.restore(last);
    EXPECT_EQ(archive.at(3).saved, last.saved);
}

TEST_F(Writing, ADeletionDoesNotJoinATornRecordToStrayLines) {
    writeFile(path, sample.substr(0, sample.find("536")) + '\n' + formatRecord(added) + "end\n");
    archive.remove(archive.at(2));
    EXPECT_THAT(games(), IsEmpty());
}

TEST_F(Writing, ASymlinkAndTheModeSurvive) {
    fs::create_symlink("real.txt", path);
    archive.save(added);
    fs::permissions(path, fs::perms(0640));
    archive.save(added);
    EXPECT_TRUE(fs::is_symlink(path));
    EXPECT_EQ(fs::status(folder / "real.txt").permissions(), fs::perms(0640));
    EXPECT_EQ(games().size(), 2U);
}

TEST_F(Writing, AReadOnlyFileAndAMissingFolderAreRefused) {
    writeFile(path, sample);
    fs::permissions(path, fs::perms(0444));
    EXPECT_THAT(saveError(), HasSubstr("read-only"));
    EXPECT_EQ(readFile(path), sample);
    EXPECT_THAT(errorOf([&] { Archive(folder / "no/games.txt", {}).save(added); }),
                HasSubstr("its folder does not exist"));
}

TEST_F(Writing, AFullDiskLosesNothing) {
    writeFile(path, sample);
    const int status = waitFor(inChildProcess([&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{sample.size() + 10, sample.size() + 10};
        setrlimit(RLIMIT_FSIZE, &limit);
        archive.save(added);
    }));
    EXPECT_EQ(WEXITSTATUS(status), 1);
    EXPECT_EQ(readFile(path), sample);
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(Writing, AKillAtAnyMomentLosesNothing) {
    writeFile(path, sample);
    std::string before = sample;
    for (int microseconds = 0; microseconds < 6000; microseconds += 100) {
        const pid_t saver = inChildProcess([&] {
            while (true) {
                archive.save(added);
            }
        });
        ASSERT_GT(saver, 0);
        std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
        kill(saver, SIGKILL);
        waitFor(saver);
        ASSERT_THAT(readFile(path), StartsWith(before));
        // What the killed saver left behind must not get in the way.
        archive.save(added);
        games();
        ASSERT_THAT(reports, IsEmpty());
        before = readFile(path);
    }
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(Writing, TwentyProcessesAtOnceLoseNone) {
    std::vector<pid_t> savers(20);
    for (pid_t& saver : savers) {
        saver = inChildProcess([&] {
            for (int i = 0; i < 5; ++i) {
                archive.save(added);
            }
        });
    }
    for (const pid_t saver : savers) {
        EXPECT_EQ(waitFor(saver), 0);
    }
    EXPECT_EQ(games().size(), 100U);
}

TEST_F(Writing, TheNewFileIsClosedBeforeItIsRenamed) {
    const Descriptor watcher(inotify_init1(IN_NONBLOCK));
    inotify_add_watch(watcher.number(), folder.path().c_str(), IN_CLOSE_WRITE | IN_MOVED_FROM);
    archive.save(savedGame("Ann", "Bo"));
    alignas(inotify_event) std::array<char, 4096> events{};
    ASSERT_GT(read(watcher.number(), events.data(), events.size()), 0);
    EXPECT_EQ(reinterpret_cast<const inotify_event*>(events.data())->mask, IN_CLOSE_WRITE);
    EXPECT_THAT(&events[sizeof(inotify_event)], testing::EndsWith("-new"));
}

}  // namespace
}  // namespace connect4::test
