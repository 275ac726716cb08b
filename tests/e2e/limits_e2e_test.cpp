// The real program short of disk or memory, under the limits that a POSIX shell can set.

#include "every_mode.h"
#include "pty_terminal.h"

#include <tuple>

namespace snake::e2e {
namespace {

constexpr std::size_t kMegabyte = 1U << 20U;

// Gives the program this much address space, beyond what its code and libraries take.
Outcome runInMemory(std::size_t bytes, const Command& command) {
#ifdef SNAKE_SANITIZED
    // The sanitizer reserves terabytes, too many for ulimit, so it keeps the limit itself.
    // Its own records take about 20 MB.
    const std::string cap = "export ASAN_OPTIONS=quarantine_size_mb=0:mmap_limit_mb=" +
                            std::to_string(32 + bytes / kMegabyte);
#else
    const std::string cap = "ulimit -v " + std::to_string((16 * kMegabyte + bytes) / 1024);
#endif
    return runWithoutConsole(inShell(cap + R"(; exec "$@")", command));
}

void expectFailure(const Outcome& outcome, const std::string& words) {
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_TRUE(outcome.err.starts_with("snake: ")) << outcome.err;
    EXPECT_NE(outcome.err.find(words), std::string::npos) << outcome.err;
}

TEST(Limits, TheCapOnMemoryIsKeptInThisBuild) {
    const TempFolder folder;
    const std::string file = folder.write("game.txt", recordingOf(20 * kMegabyte));
    const Outcome replay = runInMemory(0, snakeWith({"/print", "/replay:" + file}));
    EXPECT_EQ(replay.exitCode, 1);
    EXPECT_TRUE(replay.err.find("memory") != std::string::npos ||
                replay.err.find("mmap_limit_mb") != std::string::npos)
        << replay.err;
}

TEST(Limits, AFullDiskOnStandardOutputIsAFailure) {
    for (const Command& command :
         {snakeWith({"/?"}), snakeWith({"/maze", "/seed:1", "/size:300x300"})}) {
        expectFailure(
            runWithoutConsole(inShell(R"(exec "$@" >/dev/full)", command)),
            "cannot write to standard output: " + wordsFor(std::errc::no_space_on_device));
    }
}

TEST(Limits, AMazeThatCannotBeSavedLeavesTheOldFileWhole) {
    const TempFolder folder;
    const std::string out = "/out:" + folder / "maze.svg";
    runWithoutConsole(snakeWith({"/maze", "/seed:1", "/size:2x2", out}));
    const std::string old = folder.read("maze.svg");
    const Command save = snakeWith({"/maze", "/seed:1", "/size:99x99", out});
    expectFailure(runWithoutConsole(inShell(R"(ulimit -f 1; exec "$@")", save)),
                  wordsFor(std::errc::file_too_large));
    EXPECT_EQ(folder.read("maze.svg"), old);
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(Limits, ScoresThatCannotBeSavedGiveOneWarning) {
    const TempFolder folder;
    const std::string old = "snake-scores 1\n29x29 10 classic 57 2026-12-25 42\n";
    folder.write("scores.txt", old);
    Command command = snakeWith({"/size:8x4", "/seed:1"});
    command.environment["SNAKE_DATA_DIR"] = folder.name();
    PtyTerminal game(inShell(R"(ulimit -f 0; exec "$@")", command), {400, 40});
    ASSERT_TRUE(game.waitFor("Game over"));
    ASSERT_TRUE(game.holdAtStart());
    game.type("p");
    ASSERT_TRUE(game.waitFor("Game over"));
    game.type("q");
    EXPECT_EQ(game.exitCode(), 0);
    const std::string said = game.screen().text();
    EXPECT_NE(said.find("snake: could not save the score"), std::string::npos) << said;
    EXPECT_EQ(said.find("snake: "), said.rfind("snake: ")) << said;
    EXPECT_EQ(folder.read("scores.txt"), old);
}

TEST(Limits, AFilePastItsLimitIsRefused) {
    const TempFolder folder;
    for (auto [command, name, megabytes] :
         {std::tuple{snakeWith({"/level:" + folder / "level.txt"}), "level.txt", 4U},
          {snakeWith({"/print", "/replay:" + folder / "game.txt"}), "game.txt", 64U},
          {snakeWith({"/scores"}), "scores.txt", 8U}}) {
        command.environment["SNAKE_DATA_DIR"] = folder.name();
        const std::string words = "larger than " + std::to_string(megabytes) + " MB";
        const std::string file = folder.write(name, "");
        for (const std::size_t size : {megabytes * kMegabyte + 1, 4097 * kMegabyte}) {
            std::filesystem::resize_file(file, size);  // sparse
            expectFailure(runInMemory(0, command), words);
        }
        // A device tells no size, so it is read up to the limit, into a string that doubles.
        std::filesystem::remove(file);
        std::filesystem::create_symlink("/dev/zero", file);
        expectFailure(runInMemory(2 * kMegabyte * megabytes, command), words);
        std::filesystem::remove(file);
    }
}

TEST(Limits, ARecordingTakesMemoryInProportionToItsSize) {
    const TempFolder folder;
    for (const std::size_t moves : {kMegabyte, 10 * kMegabyte}) {
        const std::string file = folder.write("game.txt", recordingOf(moves));
        const Outcome replay = runInMemory(6 * moves, snakeWith({"/print", "/replay:" + file}));
        EXPECT_EQ(replay.exitCode, 0) << moves << ' ' << replay.err;
        EXPECT_TRUE(replay.out.ends_with("Score: 2\n")) << replay.out;
    }
}

}  // namespace
}  // namespace snake::e2e
