// The opponents in rounds that are not a plain duel.

#include <gtest/gtest.h>

#include "base/text.h"
#include "duel/search/graph_position.h"
#include "duel/search/opponent.h"
#include "support/duel_games.h"

namespace snake {
namespace {

Round roundOf(const Layout& layout, const std::vector<Placing>& starts) {
    return {makeBoard(layout), starts};
}

void layIn(Round& round, Point point, int growth = 1) {
    round.lay({.cell = round.board().cellAt(point),
               .kind = growth < 0 ? Item::Kind::poison : Item::Kind::food,
               .growth = growth});
}

// The opponent steers the first snake, and the others circle. Nothing if it eats nothing in time.
std::optional<Point> firstMealOf(std::string_view level, Round round, int moves) {
    const auto opponent = findOpponent(level)->make(1);
    for (; moves > 0 && round.snake().isAlive(); --moves) {
        std::vector<Direction> all;
        for (const Snake& snake : round.snakes()) {
            all.push_back(all.empty() ? opponent->chooseMove(round, kFirst)
                                      : turnedRight(snake.heading()));
        }
        if (const std::optional<Item> eaten = round.step(all).front().eaten) {
            return round.board().pointOf(eaten->cell);
        }
    }
    return std::nullopt;
}

TEST(GraphSearch, GoesForTheNearestFoodThatItCanWin) {
    Round round = roundOf({.size = {24, 9}}, {{{12, 5}, {12, 6}}, {{3, 5}, {2, 5}}});
    layIn(round, {6, 5});
    layIn(round, {21, 5});
    for (const char* const level : {"5", "9", "10"}) {
        EXPECT_EQ(firstMealOf(level, round, 20), (Point{21, 5})) << level;
    }
}

TEST(GraphSearch, TakesAPortalThatSavesWay) {
    Round round = roundOf({.size = {28, 9}}, {{{3, 5}, {2, 5}}, {{2, 8}, {1, 8}}});
    round.openPortals('P', round.board().cellAt({5, 4}), round.board().cellAt({24, 4}));
    layIn(round, {26, 4});
    for (const char* const level : {"5", "9", "10"}) {
        EXPECT_EQ(firstMealOf(level, round, 12), (Point{26, 4})) << level;
    }
}

TEST(GraphSearch, NoLevelEatsPoisonOrTakesAPortalIntoAWall) {
    Round round = roundOf({.size = {12, 9}}, {{{3, 5}, {2, 5}}});
    Round blocked = round;
    layIn(round, {4, 5}, -3);
    blocked.openPortals('P', round.board().cellAt({4, 5}), round.board().cellAt({12, 2}));
    for (Round* const each : {&round, &blocked}) {
        layIn(*each, {9, 5});
        for (Seed seed = 0; seed < 200; ++seed) {
            const Direction move = allOpponents()[seed % 10].make(seed)->chooseMove(*each, kFirst);
            ASSERT_TRUE(move == Direction::up || move == Direction::down) << seed;
        }
    }
}

// The first snake moves beside the second's tail, which may then have gone.
TEST(GraphPosition, ATailStaysWhileItsSnakeRestsOrGrows) {
    for (const std::string_view state : {"moves", "rests", "grows"}) {
        Round round = roundOf({.size = {12, 6}}, {{{2, 1}, {1, 1}}, {{6, 1}, {5, 1}}});
        if (state == "rests") {
            round.reverse(kSecond, Direction::left, 0);
            round.reverse(kSecond, Direction::right, 7);
        } else if (state == "grows") {
            layIn(round, {7, 1}, 3);
        }
        playLetters(round, "d", "d");
        Sight sight(round.board());
        sight.lookFrom(round.field(), round.snake().head());
        GraphPosition position(round, sight);
        position.advance(kFirst, sight.squareOf(round.board().cellAt({4, 1})));
        EXPECT_EQ(position.targets(kFirst).count, state == "moves" ? 2U : 1U) << state;
    }
}

TEST(GraphSearch, FindsFoodOutOfSightAndLivesWithoutAny) {
    Round round = roundOf({.size = {90, 60}}, {{{3, 3}, {2, 3}}});
    const auto opponent = findOpponent("9")->make(1);
    for (int move = 0; move < 20; ++move) {
        ASSERT_FALSE(round.step(opponent->chooseMove(round, kFirst)).loss);
    }
    layIn(round, {88, 50});
    EXPECT_EQ(firstMealOf("9", round, 160), (Point{88, 50}));
}

}  // namespace
}  // namespace snake
