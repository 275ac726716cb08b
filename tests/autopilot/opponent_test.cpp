#include "autopilot/duel/opponent.h"

#include "autopilot/duel/territory.h"
#include "levels/level.h"
#include "play/game_setup.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/textbook_opponent.h"

namespace snake {
namespace {

// With the sides swapped from each round to the next.
int roundsWon(const OpponentKind& kind, const OpponentKind& rival, Size size, Seed rounds) {
    const SharedBoard board = makeBoard({.size = size});
    int won = 0;
    for (Seed seed = 0; seed < rounds; ++seed) {
        Match match(board, seed);
        const Side side = seed % 2 == 0 ? kFirst : kSecond;
        std::vector players(2, opponentPlayer(rival));
players[side] = opponentPlayer(kind);
playRound(match, players);
won += match.wins(side);
    }
    return won;
}

// tests/tools/duel_ladder.cpp measures these at full size.
TEST(Opponent, NormalBeatsEasyAndHardBeatsTheTextbook) {
    EXPECT_GE(
        roundsWon(*findOpponent("normal"), *findOpponent("easy"), {12, 12}, 40),
        30);
    EXPECT_EQ(roundsWon(*findOpponent("hard"), kTextbook, {6, 6}, 2), 2);
}

TEST(Opponent, EasyNeverDrivesIntoAWallOrTurnsRound) {
    for (Seed seed = 0; seed < 20; ++seed) {
        const GameSetup setup{.kind = GameKind::duel, .size = Size{11, 8}, .level = seed % 2 == 0 ? "maze" : ""};
        Match match(makeBoard(setup.layoutFor(seed)), seed);
        playRound(match, {opponentNamed("easy"), opponentNamed("easy")});
        for (const Side side : kSides) {
            const Snake& snake = match.duel().snake(side);
            if (const std::optional<Cell> cell = snake.fatalCell()) {
                EXPECT_EQ(match.duel().board().ground(*cell), Board::Ground::floor) << seed;
                EXPECT_NE(*cell, snake.body().at(1)) << seed;
            }
        }
    }
}

// The cells that the first snake's head visits in a round against a second of its kind.
std::vector<Cell> headsOfRound(const OpponentKind& kind, Seed seed) {
    Duel duel(makeBoard({.size = {9, 8}}), {{{{2, 2}, {1, 2}}, {{8, 7}, {9, 7}}}});
    const Both<std::unique_ptr<Opponent>> players{kind.make(seed), kind.make(seed + 1)};
    Random food(seed);
    std::vector<Cell> heads;
    while (!duel.isOver() && heads.size() < 12) {
        if (!duel.field().food()) {
            duel.placeFood(drawFood(duel.field(), food));
        }
        duel.step({players[kFirst]->chooseMove(duel, kFirst),
                   players[kSecond]->chooseMove(duel, kSecond)});
        heads.push_back(duel.snake(kFirst).head());
    }
    return heads;
}

TEST(Opponent, ASeedAloneDecidesItsGame) {
    for (const OpponentKind& kind : allOpponents()) {
        const std::vector<Cell> heads = headsOfRound(kind, 7);
        EXPECT_EQ(headsOfRound(kind, 7), heads) << kind.name;
        EXPECT_NE(headsOfRound(kind, 8), heads) << kind.name;
    }
}

TEST(Opponent, HardPrefersAWinToFood) {
    // Once it is the longer, it lies beside a rival that can only go on along the wall.
    Duel duel(makeBoard({.size = {9, 9}}), {{{{6, 2}, {5, 2}}, {{6, 1}, {5, 1}}}});
    duel.placeFood(duel.board().cellAt({7, 2}));
    playLetters(duel, "d", "d");
    duel.placeFood(duel.board().cellAt({7, 3}));
    const auto hard = findOpponent("hard")->make(0);
    for (const char alongTheWall : std::string_view("dds")) {
        duel.step({hard->chooseMove(duel, kFirst), moveFor(alongTheWall)});
    }
    EXPECT_EQ(duel.winner(), kFirst);
}

TEST(Opponent, HardFindsFoodFarAwayOnALargeBoard) {
    Duel duel(makeBoard({.size = {90, 60}}), {{{{3, 3}, {2, 3}}, {{3, 58}, {2, 58}}}});
    duel.placeFood(duel.board().cellAt({88, 3}));
    const auto hard = findOpponent("hard")->make(0);
    for (const char circling : std::string_view("sawdsawd")) {
        duel.step({hard->chooseMove(duel, kFirst), moveFor(circling)});
    }
    EXPECT_GE(duel.board().pointOf(duel.snake(kFirst).head()).x, 9);
}

TEST(Opponent, HardComesForAFoodThatANearerRivalLeavesLying) {
    Duel duel(makeBoard({.size = {10, 10}}), {{{{2, 2}, {1, 2}}, {{5, 5}, {6, 5}}}});
    duel.placeFood(duel.board().cellAt({9, 8}));
    const auto hard = findOpponent("hard")->make(0);
    for (std::size_t move = 0; move < 100 && duel.field().food() && !duel.isOver(); ++move) {
        duel.step({hard->chooseMove(duel, kFirst), moveFor("sdwa"[move % 4])});
    }
    EXPECT_EQ(duel.lead(kFirst), 1);
}

TEST(Opponent, HardTakesAFoodThatALongerRivalCirclesRound) {
    Duel duel(makeBoard({.size = {7, 7}}), {{{{2, 2}, {1, 2}}, {{4, 6}, {3, 6}}}});
    duel.placeFood(duel.board().cellAt({5, 6}));
    playLetters(duel, "s", "d");
    duel.placeFood(duel.board().cellAt({5, 5}));
    const auto hard = findOpponent("hard")->make(0);
    for (std::size_t move = 0; move < 200 && duel.field().food() && !duel.isOver(); ++move) {
        duel.step({hard->chooseMove(duel, kFirst), moveFor("dwwaassd"[move % 8])});
    }
    EXPECT_TRUE(duel.lead(kFirst) == 0 || duel.winner() == kFirst);
}

TEST(Territory, TheNearerHeadOwnsACellAndATieGoesAsAsked) {
    Duel duel(makeBoard({.size = {7, 4}}), {{{{2, 2}, {1, 2}}, {{6, 2}, {7, 2}}}});
    duel.placeFood(duel.board().cellAt({4, 4}));
    Voronoi voronoi(duel.board());
    for (const Side side : kSides) {
        const Territory territory = voronoi.divide(duel, side);
        // A snake's own cells count, for they are free again by the time that it could be back.
        EXPECT_EQ(territory.cells[side], 16);
        EXPECT_EQ(territory.cells[rivalOf(side)], 12);
        EXPECT_EQ(territory.food.value().side, side);
        EXPECT_EQ(territory.food.value().moves, 4);
    }
}

TEST(Territory, ASnakeInADeadEndIsShutIn) {
    const Duel duel(
        makeBoard(parseLevel("########\n# *    #\n#  #####\n#  #####\n#  #####\n########\n")),
        {{{{4, 1}, {3, 1}}, {{1, 3}, {1, 4}}}});
    const Territory territory = Voronoi(duel.board()).divide(duel, kFirst);
    EXPECT_EQ(territory.isShutIn, (Both<bool>{true, false}));
}

}  // namespace
}  // namespace snake
