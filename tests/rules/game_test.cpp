#include "rules/game.h"

#include <bitset>
#include <cstddef>
#include <map>

#include "levels/built_in_levels.h"
#include "support/helpers.h"

namespace snake {
namespace {

using enum Direction;

void feed(Game& game, Direction direction) {
    game.placeFood(game.board().neighbour(game.head(), direction));
    ASSERT_EQ(game.step(direction), Game::Outcome::ate);
}

Point foodOf(const SoloGame& solo) {
    return solo.game().board().pointOf(solo.game().food().value_or(0));
}

TEST(Game, StartsTwoLongHeadingRight) {
    const Game game(makeBoard({}));
    EXPECT_EQ(game.board().mapSize(), (Size{31, 31}));
    EXPECT_EQ(game.board().pointOf(game.head()), (Point{3, 3}));
    EXPECT_EQ(game.board().pointOf(game.tail()), (Point{2, 3}));
    EXPECT_EQ(game.heading(), right);
    EXPECT_EQ(game.field().freeCells().size(), 29U * 29 - 2);
}

TEST(Game, EatingGrowsOnThatMove) {
    Game game(makeBoard({}));
    feed(game, right);
    EXPECT_EQ(game.length(), 3);
    EXPECT_EQ(game.board().pointOf(game.tail()), (Point{2, 3}));
    EXPECT_FALSE(game.food());
}

TEST(Game, RicherFoodGrowsOverTheFollowingMovesAndAddsUp) {
    Game game(makeBoard({}));
    game.placeFood(game.board().cellAt({4, 3}), 3);
    game.step(right);
    EXPECT_EQ(game.snake().growthLeft(), 2);
    game.placeFood(game.board().cellAt({5, 3}), 2);
    for (const int length : {4, 5, 6, 7, 7, 7}) {
        game.step(right);
        EXPECT_EQ(game.length(), length);
        EXPECT_EQ(std::ssize(game.field().freeCells()), 29 * 29 - length);
    }
}

TEST(Game, EveryWallIsFatal) {
    for (const auto& [direction, safeMoves] : {std::pair{up, 2}, {down, 26}, {right, 26}}) {
        Game game(makeBoard({}));
        for (int move = 0; move < safeMoves; ++move) {
            ASSERT_EQ(game.step(direction), Game::Outcome::moved);
        }
        EXPECT_EQ(game.step(direction), Game::Outcome::crashed);
        EXPECT_TRUE(game.isOver());
    }
}

TEST(Game, TheTailsPresentCellIsFatal) {
    Game game(makeBoard({}));
    feed(game, down);
    feed(game, left);
    ASSERT_EQ(game.board().neighbour(game.head(), up), game.tail());
    EXPECT_EQ(game.step(up), Game::Outcome::crashed);
}

TEST(Game, ACopyGoesItsOwnWay) {
    const Game game(makeBoard({}));
    Game copy = game;
    copy.step(down);
    EXPECT_TRUE(game.isFree(copy.head()));
}

TEST(Game, OneShortWinsOnlyWithBothSidesOdd) {
    const auto growTo = [](Size size, std::string_view moves) {
        Game game(makeBoard({.size = size, .head = {2, 1}, .tail = {1, 1}}));
        for (const char move : moves) {
            feed(game, kDirections.at(std::string_view("adws").find(move)));
        }
        return game;
    };
    EXPECT_FALSE(growTo({5, 5}, "dddsaaaasddddsaaaasdd").isLongEnoughToWin());
    EXPECT_TRUE(growTo({5, 5}, "dddsaaaasddddsaaaasddd").isLongEnoughToWin());
    EXPECT_FALSE(growTo({5, 4}, "dddsaaaasddddsaaa").isLongEnoughToWin());
    EXPECT_TRUE(growTo({5, 4}, "dddsaaaasddddsaaaa").isLongEnoughToWin());
}

TEST(SoloGame, TheSnakeNeverOverlapsAndFoodIsOnAFreeCell) {
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        SoloGame solo(makeBoard({.size = {4 + random.below(5), 4 + random.below(5)}}), seed);
        const Game& game = solo.game();
        for (int attempt = 0; attempt < 400 && !game.isOver(); ++attempt) {
            const Direction move = kDirections.at(static_cast<std::size_t>(random.below(4)));
            if (!game.isFree(game.board().neighbour(game.head(), move))) {
                continue;
            }
            solo.step(move);
            std::bitset<100> cells;
            for (const Cell cell : game.body()) {
                cells.set(static_cast<std::size_t>(cell));
            }
            ASSERT_EQ(cells.count(), game.body().size());
            ASSERT_FALSE(cells.test(static_cast<std::size_t>(game.food().value_or(0))));
            for (const Cell cell : game.field().freeCells()) {
                cells.set(static_cast<std::size_t>(cell));
            }
            ASSERT_EQ(static_cast<int>(cells.count()), game.board().size().area());
        }
    }
}

TEST(SoloGame, FoodIsUniformOverTheFreeCells) {
    constexpr int kEach = 1000;
    const SharedBoard board = makeBoard({.size = {4, 4}});
    std::map<Cell, int> counts;
    for (Seed seed = 0; seed < Seed{14} * kEach; ++seed) {
        ++counts[SoloGame(board, seed).game().food().value_or(0)];
    }
    double chiSquare = 0;
    for (const auto& [cell, count] : counts) {
        chiSquare += (count - kEach) * (count - kEach) / double{kEach};
    }
    EXPECT_EQ(counts.size(), 14U);
    EXPECT_LT(chiSquare, 34.5);  // 13 degrees of freedom, p = 0.001
}

TEST(SoloGame, GrowsPast200AndFindsTheLastFreeCell) {
    SoloGame solo(makeBoard({.size = {16, 16}}), 1);
    while (solo.game().field().freeCells().size() > 1) {
        solo.step(tourMove(solo.game()));
        ASSERT_FALSE(solo.game().crashed());
    }
    EXPECT_EQ(solo.game().food(), solo.game().field().freeCells().front());
    solo.step(tourMove(solo.game()));
    EXPECT_EQ(solo.game().length(), 256);
    EXPECT_TRUE(solo.game().isOver());
    EXPECT_TRUE(solo.game().isLongEnoughToWin());
}

// These values are released: a change here changes every seed that players have shared.
TEST(SoloGame, ASeedAlwaysGivesTheSameFood) {
    SoloGame solo(makeBoard({.size = {6, 6}}), 42);
    std::string foods;
    while (!solo.game().isOver()) {
        const Point food = foodOf(solo);
        if (solo.step(tourMove(solo.game())); solo.movesSinceMeal() == 0) {
            foods += std::to_string(food.x) + std::to_string(food.y) + ' ';
        }
    }
    EXPECT_EQ(foods,
              "35 52 21 22 13 22 14 64 41 32 56 62 33 35 46 22 64 54 24 45 11 42 44 25 26 16 14 11 "
              "31 61 42 32 22 23 ");
}

// A food that would fall on the snake is drawn from the list of free cells instead. So this pins
// the order in which Game adds cells to that list and removes them, over a whole game among walls.
TEST(SoloGame, ASeedAlwaysGivesTheSameFoodToTheEndOfALevel) {
    SoloGame solo(makeBoard(mazeLevel({8, 8}, 7)), 7);
    const Game& game = solo.game();
    std::string foods;
    while (!game.isOver()) {
        const Point food = foodOf(solo);
        const auto isFloor = [&](Direction way) {
            return game.board().ground(game.board().neighbour(game.head(), way)) ==
                   Board::Ground::floor;
        };
        // The corridors are two cells wide, so the left hand on the wall tours them all.
        Direction move = turnedLeft(game.heading());
        while (!isFloor(move)) {
            move = turnedRight(move);
        }
        if (solo.step(move); solo.movesSinceMeal() == 0) {
            foods += std::to_string(food.x) + std::to_string(food.y) + ' ';
        }
    }
    EXPECT_TRUE(game.isLongEnoughToWin());
    EXPECT_EQ(foods,
              "44 38 74 84 31 71 48 18 45 16 75 83 38 41 51 78 24 55 74 42 26 45 83 38 18 51 75 65 "
              "87 15 14 42 25 67 55 85 48 17 52 24 67 44 72 82 87 68 48 18 16 15 ");
}

TEST(Random, MatchesTheReferenceSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

}  // namespace
}  // namespace snake
