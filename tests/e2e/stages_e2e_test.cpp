// The stages in the real program, in the smallest usual window.

#include "terminal.h"

namespace snake::e2e {
namespace {

TEST(Stages, AKeptGameGoesOnInItsStageUntilTheLastLifeAndIsScoredOnce) {
    const TempFolder folder;
    folder.write("kept-game.txt", R"(snake-kept-game 1
speed 10
slowest 10
score 28 2026-12-25
restart same
stages
seed 1
play dddddddwwdddddddddddddwwwwwwwaaaaaaaaaaaaaassssdddssssssssawwwdwwwwwwaaa
play asssaassssssddddddddddddddddddwwwwwwwwwwaaaaaaassssssssssssddddddddddddd
play ddddddsss
end stage 2 lives 5 score 28 head 24,13 food 4,14 moves 153
)");
    const auto inFolder = [&](std::vector<std::string> switches) {
        Command command = snakeWith(std::move(switches));
        command.environment["SNAKE_DATA_DIR"] = folder.name();
        return command;
    };
    const auto game = start(inFolder({"/resume", "/wide"}), {80, 24});
    ASSERT_TRUE(game->waitFor("play on"));
    EXPECT_TRUE(game->screen().shows("Stage 2 of 10"));
    game->type("p");
    for (int lives = 4; lives > 0; --lives) {
        ASSERT_TRUE(game->waitUntil([&](const Screen& now) {
            return now.shows("Lives: " + std::to_string(lives)) && now.shows("Steer to start");
        }));
        game->press(Key::up);
    }
    ASSERT_TRUE(game->waitFor("Game over"));
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->restored());

    const std::string scores = runWithoutConsole(inFolder({"/scores"})).out;
    EXPECT_TRUE(scores.starts_with("Stages, speed 10\n")) << scores;
    EXPECT_EQ(std::ranges::count(scores, '\n'), 3) << scores;
    EXPECT_NE(runWithoutConsole(inFolder({"/resume"})).err.find("no game"), std::string::npos);
}

TEST(Stages, TheFirstFitsTheWindowAndSleepsUntilItIsSteered) {
    const auto game = start(snakeWith({"/stages", "/wide", "/seed:1"}), {80, 24});
    ASSERT_TRUE(game->waitFor("Steer to start"));
    EXPECT_TRUE(game->fallsAsleep("w", "Lives: 4"));
}

}  // namespace
}  // namespace snake::e2e
