// Every file that a release stored opens through the program's own switches.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

struct ReleasedFile {
    std::string sampleName;
    std::string storedAs;  // in the data folder
    std::string command;
    std::vector<std::string> expected;
    std::string row{};  // of the menu, to choose first  // on the first screen, or in the output
};

std::vector<ReleasedFile> releasedFiles() {
    const std::string replay = "/replay /print";
    return {
        {"recording-1.txt", "last-game.txt", replay, {"Score: 4\n"}},
        {"recording-1-level.txt", "last-game.txt", replay, {"Score: 3\n"}},
        {"recording-1-dead-end.txt", "last-game.txt", replay, {"Score: 6\n"}},
        {"recording-1-speed.txt", "last-game.txt", "/replay", {"Speed: 15"}},
        {"recording-2.txt", "last-game.txt", replay, {"2 to 0 (you against bot)"}},
        {"recording-3.txt", "last-game.txt", replay, {"Score: 28\n"}},
        {"recording-3-daily.txt", "last-game.txt", replay, {"2026-12-25: score 229, stage 4"}},
        {"recording-4.txt", "last-game.txt", replay, {"1 to 0 (you against level 3)"}},
        {"recording-5.txt", "last-game.txt", replay, {"1 to 0 (Змейка against 贪吃蛇_2)"}},
        {"recording-5-arena.txt", "last-game.txt", replay, {"0-0-1-0 (you against bot, level 5"}},
        {"recording-5-mix.txt", "last-game.txt", replay, {"Score: 103\n"}},
        {"recording-5-adventure.txt", "last-game.txt", replay, {"stage 12: 3 stars"}},
        {"progress-2.txt", "progress.txt", "/scores", {"2 of 24 cleared; 4 stars", "4,5,6"}},
        {"scores-1.txt", "scores.txt", "/scores", {"57  2026-12-25  42", "12  2026-12-24", "关卡"}},
        {"scores-2.txt", "scores.txt", "/scores", {"57  2026-12-25  42", "812  stage 13"}},
        {"level-1.txt", "levels/pit.txt", "/level:pit.txt /seed:1", {"#  ##  #", "Size: 6x5"}},
        {"level-1.nsnake",
         "levels/pit.nsnake",
         "/level:pit.nsnake /seed:1",
         {"#  ##  #", "Size: 6x5"}},
        {"settings-1.txt", "settings.txt", "/size:8x4", {"# # # #", "──>", "zqsé  steer"}},
        {"settings-2.txt", "settings.txt", "", {"> Adventure"}},
        {"settings-2.txt", "settings.txt", "/classic", {":>"}},
        {"settings-3.txt", "settings.txt", "", {"> Adventure"}},
        {"progress-1.txt",
         "progress.txt",
         "/menu",
         {"2 of 10 cleared", "1 of 10 beaten", "2 days"},
         "More games"},
        {"kept-game-1.txt", "kept-game.txt", "/resume", {"Score: 4\n", "Size: 5x5"}},
        {"kept-game-1-stages.txt", "kept-game.txt", "/resume", {"Stage 2 of", "Score: 28\n"}},
        {"kept-game-2.txt", "kept-game.txt", "/resume", {"Round 2", "oo2 Pebble", "Size: 10x8"}},
        {"kept-game-3-title.txt", "kept-games.txt", "/resume", {"Score: 4\n", "Room #2"}},
        {"kept-games-1.txt", "kept-games.txt", "/resume:1", {"Score: 4\n", "Size: 5x5"}},
        {"kept-games-1.txt", "kept-games.txt", "/resume:2", {"Stage 2 of", "Score: 28\n"}},
        {"kept-games-2.txt", "kept-games.txt", "/resume:1", {"Score: 4\n", "Size: 5x5"}},
        {"kept-games-2.txt", "kept-games.txt", "/resume:2", {"Paused  Steps: 1"}},
        {"kept-games-2-race.txt", "kept-games.txt", "/resume", {"Score: 3\n", "To beat: 4"}},
        {"kept-games-2-drawing.txt", "kept-games.txt", "/resume", {"Yard #2", "8x6"}},
        {"kept-games-1-every-kind.txt", "kept-games.txt", "/menu", {"(10 games in all)"}},
    };
}

void expectToOpen(const ReleasedFile& file) {
    SCOPED_TRACE(file.sampleName + ' ' + file.command);
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    host.home.write("data/" + file.storedAs, sample(file.sampleName));
    const bool prints = file.command == "/scores" || file.command.ends_with("/print");
    if (!file.row.empty()) {
        host.choose(file.row);
    }
    if (!prints) {
        host.look();
    }
    ASSERT_EQ(host.run(file.command), 0) << host.errors;
    EXPECT_EQ(host.errors, "");
    for (const std::string& text : file.expected) {
        EXPECT_TRUE(holds(prints ? host.output : host.screen(0), text));
    }
}

TEST(ReleasedFiles, EachOpensWithNoWarning) {
    for (const ReleasedFile& file : releasedFiles()) {
        expectToOpen(file);
    }
}

// A stored file's sample has its format's version in its name. The others are for the fuzzer.
TEST(ReleasedFiles, NoSampleIsLeftOut) {
    std::set<std::string> listed;
    for (const ReleasedFile& file : releasedFiles()) {
        listed.insert(file.sampleName);
    }
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(pathOf(SNAKE_SAMPLES_DIR))) {
        const std::string name = entry.path().filename().string();
        if (name.find_first_of("0123456789") != std::string::npos) {
            found.insert(name);
        }
    }
    EXPECT_EQ(found, listed);
}

TEST(ReleasedFiles, AKeptGameOfEveryKindResumesWithItsScore) {
    // In the order of their numbers: classic, wrap, built-in level, level file, maze level, stages
    // from the third, endless, daily, and duels with a friend and an opponent.
    const std::vector<std::vector<std::string>> games{
        {"Score: 8\n", "Size: 12x10", "Speed: 10"},
        {"Score: 14\n", "#............#", "Speed: 15"},
        {"Score: 4\n", "Size: 28x20"},
        {"Score: 7\n", "Size: 10x5"},
        {"Score: 6\n", "Size: 11x8"},
        {"Score: 12\n", "Stage 3 of 10", "Lives: 5"},
        {"Score: 25\n", "Endless", "Lives: 3"},
        {"Score: 33\n", "Daily 2026-12-25", "Lives: 3"},
        {"oo2 Player 2", "Won 0 Length 2", "Won 1 Length 2"},
        {"oo2 Sprout", "Round 1", "Won 0 Length 3"}};
    for (int number = 1; const std::vector<std::string>& expected : games) {
        expectToOpen({"kept-games-1-every-kind.txt", "kept-games.txt",
                      "/resume:" + std::to_string(number), expected});
        ++number;
    }
}

}  // namespace
}  // namespace snake
