#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "terminal.h"

namespace snake::e2e {
namespace {

const Command kTinySnake{.program = SNAKE_TINY, .arguments = {}, .environment = {}};

// It has no pause, and an unsteered snake lives for 2.6 s.
TEST(TinySnake, DrawsTheClassicMapAndDiesAtTheWall) {
    const auto game = start(kTinySnake);
    EXPECT_TRUE(game->waitUntil([](const Screen& now) {
        return now.showsWalls(31, 31) && now.find('@').size() == 1 &&
               std::ranges::count(now.find('*'), 3, &Position::row) >= 2;
    }));
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->waitFor("Score: "));
    EXPECT_TRUE(game->restored());
}

TEST(TinySnake, TurnsAtAKey) {
    const auto game = start(kTinySnake);
    ASSERT_TRUE(game->waitUntil([](const Screen& now) { return !now.find('*').empty(); }));
    game->type("s");
    EXPECT_TRUE(game->waitUntil([](const Screen& now) {
        return std::ranges::any_of(now.find('*'), [](Position cell) { return cell.row > 4; });
    }));
    EXPECT_EQ(game->exitCode(), 0);
}

TEST(TinySnake, NeedsAConsole) {
    EXPECT_EQ(runWithoutConsole(kTinySnake).exitCode, 1);
}

}  // namespace
}  // namespace snake::e2e
