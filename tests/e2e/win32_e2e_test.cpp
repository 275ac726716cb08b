// What only a Windows console can do to the program, and the tests' way into one.

#include "hidden_console.h"

#include <array>
#include <future>

namespace snake::e2e {
namespace {

TEST(Win32, SteersOnACyrillicLayout) {
    HiddenConsole game(snakeWith({"/size:90x6", "/seed:1"}));
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    game.press('P', L'\u0437');
    game.press('S', L'\u044B');
    EXPECT_TRUE(game.crashesInRow(6));
}

TEST(Win32, SteersByOwnKeysOfAnotherScript) {
    HiddenConsole game(snakeWith({"/size:90x6", "/seed:1", "/keys:\u0448\u043E\u043B\u0434"}));
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    game.press('K', L'\u041B');  // with Caps Lock
    game.press('P', L'\u0437');
    EXPECT_TRUE(game.crashesInRow(6));
}

TEST(Win32, ALetterThatLooksLikeAnArrowPrefixSwallowsNoKey) {
    HiddenConsole game(snakeWith({"/speed:1"}));
    ASSERT_TRUE(game.waitFor("Score"));
    game.press('F', L'\u00E0');
    game.type("q");
    EXPECT_EQ(game.exitCode(), 0);
}

TEST(Win32, APausedGameDropsRecordsThatAreNoKeysAndSleeps) {
    HiddenConsole game(snakeWith());
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    std::array<INPUT_RECORD, 3> records{};
    records[0].EventType = FOCUS_EVENT;
    records[1].EventType = MOUSE_EVENT;
    records[2].EventType = KEY_EVENT;  // a key going up
    game.send(records);
    game.press(VK_SHIFT, L'\0');
    EXPECT_TRUE(game.waitUntil([&](const Screen&) { return game.unreadRecords() == 0; }));
    EXPECT_TRUE(game.goesIdle());
    EXPECT_TRUE(game.screen().shows("Paused"));
    game.type("p");
    EXPECT_TRUE(game.waitFor("Game over"));
}

TEST(Win32, CtrlCThatArrivesAsACharacterEndsTheGame) {
    // _getch turns processed input off for as long as it reads.
    HiddenConsole game(snakeWith());
    ASSERT_TRUE(game.waitFor("Score"));
    game.press(0, L'\x03');
    EXPECT_EQ(game.exitCode(), 0);
    EXPECT_TRUE(game.restored());
}

std::string oldMaze() {
    const TempFolder folder;
    runWithoutConsole(snakeWith({"/maze", "/size:3x3", "/seed:1", "/out:" + folder / "maze.svg"}));
    return folder.read("maze.svg");
}

// As a virus scanner does, the reader forbids a rename.
Outcome saveMazeWhileFileIsRead(const TempFolder& folder, std::chrono::milliseconds afterStart) {
    const std::string file = folder.write("maze.svg", oldMaze());
    Handle reader(CreateFileW(folder.pathOf("maze.svg").c_str(), GENERIC_READ, FILE_SHARE_READ,
                              nullptr, OPEN_EXISTING, 0, nullptr));
    auto saving = std::async(std::launch::async, [&] {
        return runWithoutConsole(snakeWith({"/maze", "/size:2x2", "/seed:1", "/out:" + file}));
    });
    const auto hasEnded = [&](std::chrono::milliseconds wait) {
        return saving.wait_for(wait) == std::future_status::ready;
    };
    const auto isWritten = [](const std::filesystem::directory_entry& entry) {
        std::error_code gone;
        return entry.path().extension() == ".tmp" && entry.file_size(gone) > 0 && !gone;
    };
    while (!hasEnded(std::chrono::milliseconds(5)) &&
           std::ranges::none_of(std::filesystem::directory_iterator(folder.path()), isWritten)) {
    }
    hasEnded(afterStart);
    reader.reset();
    return saving.get();
}

TEST(Win32, ASaveWaitsForAProgramThatReadsTheOldFile) {
    const TempFolder folder;
    EXPECT_EQ(saveMazeWhileFileIsRead(folder, std::chrono::milliseconds(100)).exitCode, 0);
    EXPECT_NE(folder.read("maze.svg").find("/size:2x2"), std::string::npos);
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(Win32, ASaveThatWaitsInVainKeepsBothFiles) {
    const TempFolder folder;
    const Outcome outcome = saveMazeWhileFileIsRead(folder, kPatience);
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_NE(outcome.err.find("is in use. The new one is "), std::string::npos) << outcome.err;
    EXPECT_EQ(folder.read("maze.svg"), oldMaze());
    EXPECT_EQ(folder.fileCount(), 2);
}

}  // namespace
}  // namespace snake::e2e

// The tests resize and clear their console, so they move out of the one they were started in.
int main(int argc, char** argv) {
    const std::string marker = "--in-hidden-console";
    if (std::span(argv, static_cast<std::size_t>(argc)).back() != marker) {
        return snake::e2e::rerunInHiddenConsole(marker);
    }
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
