// Scores, levels and mazes in the real program.

#include "terminal.h"

namespace snake::e2e {
namespace {

Command keepingScoresIn(const TempFolder& folder, std::vector<std::string> switches) {
    Command command = snakeWith(std::move(switches));
    command.environment["SNAKE_DATA_DIR"] = folder / "scores";
    return command;
}

TEST(Extras, EveryWayOutSavesTheScoreAndTheRecording) {
    const TempFolder folder;
    // With each of these seeds, the first food lies straight ahead.
    const std::map<std::string, std::function<void(Terminal&)>> waysBySeed{
        {"104", [](Terminal& game) { game.type("q"); }},
        {"117", &Terminal::interrupt},
        {"153", &Terminal::closeWindow}};
    for (const auto& [seed, leave] : waysBySeed) {
        const auto game = start(keepingScoresIn(
            folder, {"/wrap", "/size:20x8", "/seed:" + seed, "/record:" + folder / seed}));
        ASSERT_TRUE(game->waitFor("Score: 3"));
        leave(*game);
        EXPECT_EQ(game->exitCode(), 0);
        const std::string table = runWithoutConsole(keepingScoresIn(folder, {"/scores"})).out;
        EXPECT_TRUE(table.starts_with("20x8, speed 10, wrap")) << table;
        EXPECT_NE(table.find("  " + seed + "\n"), std::string::npos) << table;
        const Outcome replay = runWithoutConsole(snakeWith({"/print", "/replay:" + folder / seed}));
        EXPECT_EQ(replay.exitCode, 0) << replay.err;
    }
}

TEST(Extras, PlaysALevelWhoseNameHasSpacesAndChinese) {
    const TempFolder folder;
    const std::string level =
        folder.write("我的 level.txt",
                     "\xEF\xBB\xBF######\r\n#    #\r\n# *  #\r\n# ## #\r\n#    #\r\n######\r\n");
    const auto game = start(snakeWith({"/level:" + level}));
    ASSERT_TRUE(game->waitFor("Steer to start"));
    game->type("s");
    EXPECT_TRUE(game->waitFor("Game over"));
}

TEST(Extras, SavesAMazeOverAnOlderOne) {
    const TempFolder folder;
    const std::string file = folder / "maze.svg";
    runWithoutConsole(snakeWith({"/maze", "/size:4x4", "/out:" + file}));
    EXPECT_EQ(runWithoutConsole(snakeWith({"/maze", "/size:9x9", "/out:" + file})).exitCode, 0);
    EXPECT_TRUE(folder.read("maze.svg").find("/size:9x9") != std::string::npos);
}

TEST(Extras, WritesToTheDeviceThatDiscards) {
#ifdef _WIN32
    const std::string device = "NUL";
#else
    const std::string device = "/dev/null";
#endif
    for (const Command& command : {snakeWith({"/maze", "/size:9x9", "/seed:1", "/out:" + device}),
                                   snakeWith({"/bench", "/size:4x4", "/record:" + device})}) {
        const Outcome outcome = runWithoutConsole(command);
        EXPECT_EQ(outcome.exitCode, 0);
        EXPECT_EQ(outcome.err, "");
    }
}

TEST(Extras, EveryStopDuringASaveLeavesOnlyTheOldFile) {
    for (const auto stop : {&Terminal::interrupt, &Terminal::closeWindow}) {
        const TempFolder folder;
        const std::string file = folder / "maze.svg";
        runWithoutConsole(snakeWith({"/maze", "/size:4x4", "/out:" + file}));
        const std::string old = folder.read("maze.svg");
        const auto maze = start(snakeWith({"/maze", "/size:4000x4000", "/out:" + file}));
        ASSERT_TRUE(maze->waitFor("Writing"));
        std::invoke(stop, *maze);
        EXPECT_EQ(maze->exitCode(), 1);
        EXPECT_EQ(folder.read("maze.svg"), old);
        EXPECT_EQ(folder.fileCount(), 1);
    }
}

}  // namespace
}  // namespace snake::e2e
