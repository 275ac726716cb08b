// The menu, kept games and replays in the real program.

#include "every_mode.h"

namespace snake::e2e {
namespace {

struct Trip {
    std::vector<std::string> rows;
    std::string sign;
};

void visit(Terminal& program, const Trip& trip) {
    for (const std::string& row : trip.rows) {
        ASSERT_TRUE(program.choose(row));
    }
    // The menu's last line is the last to go.
    ASSERT_TRUE(program.waitUntil(
        [&](const Screen& now) { return now.shows(trip.sign) && !now.shows("Enter choose"); }));
    program.type("q");
    ASSERT_TRUE(program.waitFor("Enter choose"));
    ASSERT_TRUE(program.waitForMarkOn(trip.rows.back()));
    program.type(std::string(trip.rows.size() - 1, 'm'));
    ASSERT_TRUE(program.waitForMarkOn(trip.rows.front()));
}

Command sharing(const TempFolder& folder, std::vector<std::string> switches) {
    Command command = snakeWith(std::move(switches));
    command.environment["SNAKE_DATA_DIR"] = folder / "data";
    return command;
}

TEST(Menu, LeadsFromAStartWithNoSwitchesToEachModeAndBack) {
    const std::vector<Trip> trips{
        {{"Adventure"}, "Meadow"},
        {{"Classic"}, "Score: "},
        {{"More games", "Arena", "Play"}, "Round 1"},
        {{"More games", "Stages", " 1 Meadow"}, "Stage 1 of 10"},
        {{"More games", "Endless"}, "Lives: 3"},
        {{"More games", "Daily"}, "Daily 2"},
        {{"More games", "Levels", "rooms"}, "Steer to start"},
        {{"Maze", "Walk"}, "Steps: 0"},
        {{"Maze", "Watch"}, "current"},
        {{"Watch", "The computer"}, "Pilot: planner"},
        {{"Watch", "Your last game"}, "Move "},
        {{"Scores", "All scores"}, "29x29, speed 10, classic"},
        {{"Settings", "Help"}, "Usage: snake"},
    };
    for (const Window window : {Window{120, 30}, Window{80, 24}}) {
        const TempFolder folder;
        std::filesystem::create_directory(folder.pathOf("data"));
        folder.write("data/scores.txt", "snake-scores 1\n29x29 10 classic 57 2026-12-25 42\n");
        const auto program = start(sharing(folder, {}), window);
        ASSERT_TRUE(program->waitFor("m     menu"));
        program->type("m");
        for (const Trip& trip : trips) {
            ASSERT_NO_FATAL_FAILURE(visit(*program, trip)) << trip.rows.back();
        }
        program->type("q");
        EXPECT_EQ(program->exitCode(), 0);
        EXPECT_TRUE(program->restored());
    }
}

void pauseAfterFirstMeal(Terminal& game) {
    ASSERT_TRUE(game.waitFor("Score: 3"));
    game.type("p");
    ASSERT_TRUE(game.waitFor("play on"));
}

TEST(Continue, EveryWayOutKeepsTheGame) {
    const std::vector<std::function<void(Terminal&)>> ways{
        [](Terminal& game) { game.type("q"); }, &Terminal::interrupt, &Terminal::closeWindow};
    for (const auto& leave : ways) {
        const TempFolder folder;
        std::vector<Position> snake;
        {
            const auto game = start(sharing(folder, {"/size:8x4", "/seed:1", "/wrap"}));
            ASSERT_NO_FATAL_FAILURE(pauseAfterFirstMeal(*game));
            snake = game->screen().find('*');
            leave(*game);
            ASSERT_EQ(game->exitCode(), 0);
        }
        const auto resumed = start(sharing(folder, {"/resume"}));
        ASSERT_TRUE(resumed->waitFor("play on"));
        EXPECT_EQ(resumed->screen().find('*'), snake);
        const Outcome second = runWithoutConsole(sharing(folder, {"/resume"}));
        EXPECT_NE(second.err.find("another window"), std::string::npos) << second.err;
    }
}

TEST(Continue, AGameThatIsKilledInAPauseIsKept) {
    const TempFolder folder;
    std::vector<Position> snake;
    {
        const auto game = start(sharing(folder, {"/size:8x4", "/seed:1", "/wrap"}));
        ASSERT_NO_FATAL_FAILURE(pauseAfterFirstMeal(*game));
        snake = game->screen().find('*');
        ASSERT_TRUE(game->waitUntil([&](const Screen&) {
            return std::filesystem::exists(folder.pathOf("data/kept-games.txt"));
        }));
    }
    const auto resumed = start(sharing(folder, {"/resume"}));
    ASSERT_TRUE(resumed->waitFor("Steer to go on"));
    EXPECT_EQ(resumed->screen().find('*'), snake);
}

TEST(Look, TabChangesItAndIsRemembered) {
    const TempFolder folder;
    const auto isSolid = [](const Screen& now) {
        const auto hasPixels = [](const Row& row) {
            return std::ranges::any_of(row, &Glyph::isHalfBlock);
        };
        return std::ranges::any_of(now.rows, hasPixels) && now.shows("Steer to start") &&
               !now.shows("#");
    };
    {
        const auto game = start(sharing(folder, {"/stages"}), {80, 24});
        ASSERT_TRUE(game->waitFor("###"));
        game->type("\t");
        ASSERT_TRUE(game->waitUntil(isSolid));
        game->type("q");
        ASSERT_EQ(game->exitCode(), 0);
        EXPECT_TRUE(game->restored());
    }
    const auto game = start(sharing(folder, {"/stages"}), {80, 24});
    EXPECT_TRUE(game->waitUntil(isSolid));
    EXPECT_TRUE(game->fallsAsleep("m", "Enter choose"));
}

TEST(Replays, WindBackAndOn) {
    const TempFolder folder;
    const auto replay = start(
        snakeWith({"/lines", "/replay:" + folder.write("game.txt", recordingOf(2000))}), {80, 24});
    ASSERT_TRUE(replay->waitFor("Move "));
    for (const auto& [key, move] : {std::pair{Key::end, 2000},
                                    {Key::pageUp, 1900},
                                    {Key::left, 1899},
                                    {Key::home, 0},
                                    {Key::pageDown, 100},
                                    {Key::right, 101}}) {
        replay->press(key);
        ASSERT_TRUE(replay->waitFor("Move " + std::to_string(move) + " of 2000"));
    }
    EXPECT_TRUE(replay->screen().shows("?>")) << "a line, which is not ASCII, and its head";
}

}  // namespace
}  // namespace snake::e2e
