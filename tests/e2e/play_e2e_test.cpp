// What a player does with the real program. The same scenarios run in every kind of terminal.

#include "terminal.h"

#include <array>

namespace snake::e2e {
namespace {

// So long that the snake is far from the right wall however late a key comes, and so low that a
// turn soon ends in a crash, which holds the result still.
Command onLongBoard() {
    return snakeWith({"/size:90x6", "/speed:15", "/seed:1"});
}

// The pause may be on the screen before the food of the new game is.
Screen screenWithFood(Terminal& game) {
    Screen seen;
    EXPECT_TRUE(game.waitUntil([&](const Screen& now) {
        seen = now;
        return now.find('@').size() == 1;
    }));
    return seen;
}

TEST(Play, StartsOnTheClassicMap) {
    const auto game = start(snakeWith({"/speed:1", "/seed:42"}));
    ASSERT_TRUE(game->waitUntil([](const Screen& now) {
        return now.showsWalls(31, 31) && now.find('@').size() == 1 &&
               std::ranges::count(now.find('*'), 3, &Position::row) == 2;
    }));
    game->type("p");
    for (const char* line :
         {"#  Score: 2\n", "#  Size: 29x29\n", "#  Seed: 42\n", "#  Speed: 1\n"}) {
        EXPECT_TRUE(game->waitFor(line)) << line;
    }
    EXPECT_FALSE(game->restored()) << "the rig cannot tell a console that is in use";
}

TEST(Play, KeepsAllFourWallsInTheWindowThatCmdOpensWith) {
    const auto game = start(snakeWith(), {120, 30});
    EXPECT_TRUE(game->waitUntil(
        [](const Screen& now) { return now.showsWalls(30, 30) && now.shows("Score"); }));
}

TEST(Play, RefusesANamedSizeThatDoesNotFit) {
    const auto game = start(snakeWith({"/size:50x50"}), {120, 30});
    EXPECT_EQ(game->exitCode(), 1);
    EXPECT_TRUE(game->waitFor("snake: "));
    EXPECT_TRUE(game->waitFor("120x30"));
    EXPECT_TRUE(game->restored());
}

TEST(Play, SteersByLettersInEitherCase) {
    const auto game = start(onLongBoard());
    ASSERT_TRUE(game->waitFor("Score"));
    for (const auto& [keys, lastRow] : {std::pair{"ps", 6}, {"pw", 1}, {"PS", 6}, {"PW", 1}}) {
        ASSERT_TRUE(game->holdAtStart());
        game->type(keys);
        ASSERT_TRUE(game->crashesInRow(lastRow)) << keys;
    }
}

TEST(Play, SteersByArrows) {
    const auto game = start(onLongBoard());
    ASSERT_TRUE(game->waitFor("Score"));
    for (const auto& [key, lastRow] : {std::pair{Key::down, 6}, {Key::up, 1}}) {
        ASSERT_TRUE(game->holdAtStart());
        game->type("p");
        game->press(key);
        ASSERT_TRUE(game->crashesInRow(lastRow));
    }
}

TEST(Play, KeepsTwoQuickTurns) {
    const auto game = start(onLongBoard());
    ASSERT_TRUE(game->waitFor("Score"));
    ASSERT_TRUE(game->holdAtStart());
    game->type("psa");
    EXPECT_TRUE(game->waitUntil([](const Screen& now) {
        return now.shows("Game over") && now.at({1, 4}).character == '*';
    }));
}

TEST(Play, EatsGrowsAndCrashes) {
    // The first seed whose food lies ahead, in a row that two queued turns reach.
    const std::map<int, std::string> keysToRow{{2, "pwd"}, {3, "p"}, {4, "psd"}};
    for (int seed = 1; seed <= 20; ++seed) {
        const auto game = start(snakeWith({"/size:20x4", "/seed:" + std::to_string(seed)}));
        ASSERT_TRUE(game->waitFor("Score"));
        ASSERT_TRUE(game->holdAtStart());
        const Position food = screenWithFood(*game).find('@').at(0);
        if (food.column < 10 || !keysToRow.contains(food.row)) {
            continue;
        }
        game->type(keysToRow.at(food.row));
        std::string score;
        ASSERT_TRUE(game->waitUntil([&](const Screen& now) {
            const std::size_t length = now.find('*').size();
            score = "Score: " + std::to_string(length);
            return now.shows("Game over") && length > 2 && now.shows(score) &&
                   now.showsWalls(22, 6);
        }));
        game->type("q");
        EXPECT_EQ(game->exitCode(), 0);
        EXPECT_EQ(game->screen().text(), score + '\n');
        return;
    }
    FAIL() << "no seed put the food within reach";
}

TEST(Play, StandsStillAndSleepsWhilePaused) {
    const auto game = start(snakeWith({"/size:8x8"}));
    ASSERT_TRUE(game->waitFor("Score"));
    ASSERT_TRUE(game->holdAtStart());
    const std::vector<Position> before = game->screen().find('*');
    EXPECT_TRUE(game->goesIdle());
    EXPECT_EQ(game->screen().find('*'), before);
    game->type(" ");
    EXPECT_TRUE(game->waitFor("Game over"));
}

TEST(Play, PausesInAWindowThatShrinksAndRepaintsWhenItGrows) {
    const auto game = start(snakeWith({"/speed:1"}));
    ASSERT_TRUE(game->waitFor("Score"));
    game->resize({40, 10});
    ASSERT_TRUE(game->waitFor("Window too small"));
    EXPECT_TRUE(game->waitFor("Paused"));
    game->resize({});
    EXPECT_TRUE(game->waitUntil([](const Screen& now) {
        return now.showsWalls(31, 31) && now.shows("Paused") && !now.shows("too small");
    }));
}

TEST(Play, NoticesAWindowThatOnlyGrowsTaller) {
    const auto game = start(snakeWith({"/speed:1"}));
    ASSERT_TRUE(game->waitFor("Score"));
    game->resize({120, 10});
    ASSERT_TRUE(game->waitFor("Window too small"));
    game->resize({120, 40});
    EXPECT_TRUE(game->waitUntil([](const Screen& now) { return now.showsWalls(31, 31); }));
    EXPECT_TRUE(game->fallsAsleep("m", "Enter choose"));
}

// The hues of a wall, the head, the tail and the food.
std::array<Hue, 4> huesOf(const Command& command) {
    const auto game = start(command);
    EXPECT_TRUE(game->waitFor("Score"));
    EXPECT_TRUE(game->holdAtStart());
    const Screen screen = screenWithFood(*game);
    return {screen.at({0, 0}).hue, screen.at({3, 3}).hue, screen.at({2, 3}).hue,
            screen.at(screen.find('@').at(0)).hue};
}

TEST(Play, DrawsInColour) {
    const auto [wall, head, tail, food] = huesOf(snakeWith());
    EXPECT_EQ(wall, Hue::yellow);
    EXPECT_TRUE(head == Hue::blue || head == Hue::cyan);  // cyan is the blue that reads on blue
    EXPECT_EQ(tail, Hue::green);
    EXPECT_EQ(food, Hue::red);
}

TEST(Play, DrawsWithoutColourOnRequest) {
    // The head of a paused snake is in reverse, which on Windows is white on grey.
#ifdef _WIN32
    const Hue head = Hue::white;
#else
    const Hue head = Hue::black;
#endif
    const std::array plain{Hue::white, head, Hue::white, Hue::white};
    EXPECT_EQ(huesOf(snakeWith({"/mono"})), plain);
    Command withVariable = snakeWith();
    withVariable.environment["NO_COLOR"] = "1";
    EXPECT_EQ(huesOf(withVariable), plain);
}

void expectCleanEnd(const std::function<void(Terminal&)>& leave) {
    const auto game = start(snakeWith({"/speed:1", "/seed:42"}));
    ASSERT_TRUE(game->waitFor("Score: 2"));
    leave(*game);
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_EQ(game->screen().text(), "Score: 2\n");
    EXPECT_TRUE(game->restored());
}

TEST(Leaving, ByQ) {
    expectCleanEnd([](Terminal& game) { game.type("q"); });
}

TEST(Leaving, ByEscape) {
    expectCleanEnd([](Terminal& game) { game.type("\x1b"); });
}

TEST(Leaving, ByCtrlC) {
    expectCleanEnd([](Terminal& game) { game.interrupt(); });
}

int probeExitCode(const std::string& way) {
    const auto probe = start({.program = SNAKE_PROBE, .arguments = {way}, .environment = {}});
    const int code = probe->exitCode();
    EXPECT_NE(code, kStillRunning);
    EXPECT_TRUE(probe->restored()) << way;
    return code;
}

TEST(Leaving, ByAnExceptionOrAFailedContract) {
    ASSERT_EQ(probeExitCode("return"), 0) << "the probe did not get the console";
    EXPECT_NE(probeExitCode("exception"), 0);
    EXPECT_NE(probeExitCode("contract"), 0);
}

}  // namespace
}  // namespace snake::e2e
