#include "rules/round.h"

#include <bitset>
#include <cstddef>
#include <map>

#include "levels/built_in_levels.h"
#include "support/helpers.h"

namespace snake {
namespace {

using enum Direction;

void feed(Round& round, Direction direction) {
    round.lay({round.board().neighbour(round.snake().head(), direction)});
    ASSERT_TRUE(round.step(direction).eaten);
}

Point foodOf(const Game& solo) {
    return solo.round().board().pointOf(solo.round().food().value_or(0));
}

TEST(Round, StartsTwoLongHeadingRight) {
    const Round round(makeBoard({}));
    EXPECT_EQ(round.board().mapSize(), (Size{31, 31}));
    EXPECT_EQ(round.board().pointOf(round.snake().head()), (Point{3, 3}));
    EXPECT_EQ(round.board().pointOf(round.snake().tail()), (Point{2, 3}));
    EXPECT_EQ(round.snake().heading(), right);
    EXPECT_EQ(round.field().freeCells().size(), 29U * 29 - 2);
}

TEST(Round, EatingGrowsOnThatMove) {
    Round round(makeBoard({}));
    feed(round, right);
    EXPECT_EQ(round.snake().length(), 3);
    EXPECT_EQ(round.board().pointOf(round.snake().tail()), (Point{2, 3}));
    EXPECT_FALSE(round.food());
}

TEST(Round, RicherFoodGrowsOverTheFollowingMovesAndAddsUp) {
    Round round(makeBoard({}));
    round.lay({.cell = round.board().cellAt({4, 3}), .growth = 3});
    round.step(right);
    EXPECT_EQ(round.snake().growthLeft(), 2);
    round.lay({.cell = round.board().cellAt({5, 3}), .growth = 2});
    for (const int length : {4, 5, 6, 7, 7, 7}) {
        round.step(right);
        EXPECT_EQ(round.snake().length(), length);
        EXPECT_EQ(std::ssize(round.field().freeCells()), 29 * 29 - length);
    }
}

TEST(Round, EveryWallIsFatal) {
    for (const auto& [direction, safeMoves] : {std::pair{up, 2}, {down, 26}, {right, 26}}) {
        Round round(makeBoard({}));
        for (int move = 0; move < safeMoves; ++move) {
            ASSERT_FALSE(round.step(direction).loss);
        }
        EXPECT_TRUE(round.step(direction).loss);
        EXPECT_TRUE(round.snake().hasCrashed());
    }
}

TEST(Round, TheTailsPresentCellIsFatal) {
    Round round(makeBoard({}));
    feed(round, down);
    feed(round, left);
    ASSERT_EQ(round.board().neighbour(round.snake().head(), up), round.snake().tail());
    EXPECT_TRUE(round.step(up).loss);
}

TEST(Round, ACopyGoesItsOwnWay) {
    const Round round(makeBoard({}));
    Round copy = round;
    copy.step(down);
    EXPECT_TRUE(round.isFree(copy.snake().head()));
}

TEST(Round, HoldsSeveralItemsAndAHeadTakesOnlyItsOwn) {
    Round round(makeBoard({}));
    const auto at = [&](int x) { return round.board().cellAt({x, 3}); };
    round.lay({.cell = at(5), .kind = Item::Kind::bonus, .growth = 0, .worth = 7});
    EXPECT_FALSE(round.food()) << "a bonus is no food";
    round.lay({at(6)});
    round.lay({at(4)});
    EXPECT_EQ(round.food(), at(6)) << "the first that was laid";
    EXPECT_EQ(round.step(right).eaten.value().cell, at(4));
    EXPECT_EQ(round.items().size(), 2U);
    const Item bonus = round.step(right).eaten.value();
    EXPECT_EQ(bonus.kind, Item::Kind::bonus);
    EXPECT_EQ(bonus.worth, 7);
    EXPECT_EQ(round.snake().length(), 3);
    EXPECT_EQ(round.find(Item::Kind::bonus), nullptr);
    EXPECT_EQ(round.step(right).eaten.value().cell, at(6));
    EXPECT_TRUE(round.items().empty());
    EXPECT_FALSE(round.step(right).eaten);
    EXPECT_EQ(round.snake().length(), 4);
}

TEST(Round, AnItemCanBeChangedOrTakenAway) {
    Round round(makeBoard({}));
    round.lay({round.board().cellAt({4, 3})});
    round.lay({round.board().cellAt({5, 3})});
    round.remove(round.board().cellAt({4, 3}));
    round.find(Item::Kind::food)->growth = 3;
    EXPECT_FALSE(round.step(right).eaten);
    EXPECT_EQ(round.step(right).eaten.value().growth, 3);
    EXPECT_EQ(round.snake().growthLeft(), 2);
}

TEST(SoloGame, OneShortWinsOnlyWithBothSidesOdd) {
    const auto winsAfter = [](Size size, std::string_view meals) {
        Game game({classicRules(), makeBoard({.size = size, .head = {2, 1}, .tail = {1, 1}})},
                  FoodSource::recording);
        for (const char letter : meals) {
            game.layFood(game.board().neighbour(game.snake().head(), moveFor(letter)));
            game.step(moveFor(letter));
        }
        if (!game.isOver()) {
            game.step(opposite(game.snake().heading()));
        }
        return game.roundWinner() == kFirst;
    };
    EXPECT_FALSE(winsAfter({5, 5}, "dddsaaaasddddsaaaasdd"));
    EXPECT_TRUE(winsAfter({5, 5}, "dddsaaaasddddsaaaasddd"));
    EXPECT_FALSE(winsAfter({5, 4}, "dddsaaaasddddsaaa"));
    EXPECT_TRUE(winsAfter({5, 4}, "dddsaaaasddddsaaaa"));
}

TEST(SoloGame, TheSnakeNeverOverlapsAndFoodIsOnAFreeCell) {
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        Game solo =
            classicGame(makeBoard({.size = {4 + random.below(5), 4 + random.below(5)}}), seed);
        const Round& round = solo.round();
        for (int attempt = 0; attempt < 400 && !solo.isOver(); ++attempt) {
            const Direction move = kDirections.at(static_cast<std::size_t>(random.below(4)));
            if (!round.isFree(round.board().neighbour(round.snake().head(), move))) {
                continue;
            }
            solo.step(move);
            std::bitset<100> cells;
            for (const Cell cell : round.snake().body()) {
                cells.set(static_cast<std::size_t>(cell));
            }
            ASSERT_EQ(cells.count(), round.snake().body().size());
            ASSERT_FALSE(cells.test(static_cast<std::size_t>(round.food().value_or(0))));
            for (const Cell cell : round.field().freeCells()) {
                cells.set(static_cast<std::size_t>(cell));
            }
            ASSERT_EQ(static_cast<int>(cells.count()), round.board().size().area());
        }
    }
}

TEST(SoloGame, FoodIsUniformOverTheFreeCells) {
    constexpr int kEach = 1000;
    const SharedBoard board = makeBoard({.size = {4, 4}});
    std::map<Cell, int> counts;
    for (Seed seed = 0; seed < Seed{14} * kEach; ++seed) {
        ++counts[classicGame(board, seed).round().food().value_or(0)];
    }
    double chiSquare = 0;
    for (const auto& [cell, count] : counts) {
        chiSquare += (count - kEach) * (count - kEach) / double{kEach};
    }
    EXPECT_EQ(counts.size(), 14U);
    EXPECT_LT(chiSquare, 34.5);  // 13 degrees of freedom, p = 0.001
}

TEST(SoloGame, GrowsPast200AndFindsTheLastFreeCell) {
    Game solo = classicGame(makeBoard({.size = {16, 16}}), 1);
    while (solo.round().field().freeCells().size() > 1) {
        solo.step(tourMove(solo.round()));
        ASSERT_FALSE(solo.snake().hasCrashed());
    }
    EXPECT_EQ(solo.round().food(), solo.round().field().freeCells().front());
    solo.step(tourMove(solo.round()));
    EXPECT_EQ(solo.snake().length(), 256);
    EXPECT_TRUE(solo.isOver());
    EXPECT_EQ(solo.roundWinner(), kFirst);
}

// These values are released: a change here changes every seed that players have shared.
TEST(SoloGame, ASeedAlwaysGivesTheSameFood) {
    Game solo = classicGame(makeBoard({.size = {6, 6}}), 42);
    std::string foods;
    while (!solo.isOver()) {
        const Point food = foodOf(solo);
        if (solo.step(tourMove(solo.round())); solo.movesSinceMeal() == 0) {
            foods += std::to_string(food.x) + std::to_string(food.y) + ' ';
        }
    }
    EXPECT_EQ(foods,
              "35 52 21 22 13 22 14 64 41 32 56 62 33 35 46 22 64 54 24 45 11 42 44 25 26 16 14 11 "
              "31 61 42 32 22 23 ");
}

// A food that would fall on the snake is drawn from the list of free cells instead. So this pins
// the order in which Field adds cells to that list and removes them, over a whole game among walls.
TEST(SoloGame, ASeedAlwaysGivesTheSameFoodToTheEndOfALevel) {
    Game solo = classicGame(makeBoard(mazeLevel({8, 8}, 7)), 7);
    const Round& round = solo.round();
    std::string foods;
    while (!solo.isOver()) {
        const Point food = foodOf(solo);
        const auto isFloor = [&](Direction way) {
            return round.board().ground(round.board().neighbour(round.snake().head(), way)) ==
                   Board::Ground::floor;
        };
        // The corridors are two cells wide, so the left hand on the wall tours them all.
        Direction move = turnedLeft(round.snake().heading());
        while (!isFloor(move)) {
            move = turnedRight(move);
        }
        if (solo.step(move); solo.movesSinceMeal() == 0) {
            foods += std::to_string(food.x) + std::to_string(food.y) + ' ';
        }
    }
    EXPECT_EQ(solo.roundWinner(), kFirst);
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
