#include "duel/search/opponent.h"

#include "base/text.h"
#include "duel/search/position.h"
#include "game/game_setup.h"
#include "levels/level.h"
#include "levels/level_source.h"
#include "maze/algorithms.h"
#include "support/duel_games.h"
#include "support/helpers.h"
#include "support/ringing_opponent.h"
#include "support/textbook_opponent.h"

namespace snake {
namespace {

// With the sides swapped from each round to the next.
int roundsWon(const OpponentKind& kind, const OpponentKind& rival, Size size, Seed rounds) {
    const SharedBoard board = makeBoard({.size = size});
    int won = 0;
    for (Seed seed = 0; seed < rounds; ++seed) {
        Game match = duelGame(board, seed);
        const Side side = seed % 2 == 0 ? kFirst : kSecond;
        std::vector players(2, opponentPlayer(rival));
        players[side] = opponentPlayer(kind);
        playRound(match, players);
        won += winsIn(match)[side];
    }
    return won;
}

TEST(Opponent, ThereAreTenAndThreeOfThemHaveNames) {
    ASSERT_EQ(allOpponents().size(), 10U);
    for (int level = 1; level <= 10; ++level) {
        EXPECT_EQ(findOpponent(concat(level))->level, level);
    }
    EXPECT_LT(findOpponent("easy")->level, findOpponent("normal")->level);
    EXPECT_EQ(findOpponent("hard")->level, 10);
    EXPECT_EQ(findOpponent("11"), nullptr);
}

// tests/tools/duel_ladder.cpp measures these at full size.
TEST(Opponent, NormalBeatsEasyAndHardBeatsTheSimpleBots) {
    EXPECT_GE(roundsWon(*findOpponent("normal"), *findOpponent("easy"), {12, 12}, 40), 30);
    EXPECT_EQ(roundsWon(*findOpponent("hard"), kTextbook, {7, 7}, 2), 2);
    EXPECT_EQ(roundsWon(*findOpponent("hard"), kRinger, {7, 7}, 2), 2);
}

TEST(Opponent, TheFirstLevelEatsButSlips) {
    int meals = 0;
    int crashes = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        Game match = duelGame(makeBoard({}), seed);
        playRound(match, {opponentNamed("1"), opponentNamed("1")});
        meals += match.snake(kFirst).length() + match.snake(kSecond).length() - 4;
        const bool hasCrashed = std::ranges::any_of(match.round().snakes(), &Snake::hasCrashed);
        crashes += hasCrashed && !endOf(match).starts_with("The heads met") ? 1 : 0;
    }
    EXPECT_GE(meals, 40);
    EXPECT_GE(crashes, 10);
}

TEST(Opponent, NoLevelTurnsRoundOnAnyKindOfBoard) {
    for (Seed seed = 0; seed < 30; ++seed) {
        // Some are larger than what the search has in sight.
        const GameSetup setup{.rules = std::make_shared<DuelRules>(),
                              .size = seed % 3 == 0 ? Size{41, 35} : Size{11, 8},
                              .wraps = seed % 4 == 1,
                              .walls = seed % 7 < 2
                                           ? std::optional(builtInLevel("maze", classicAlgorithm()))
                                           : std::nullopt};
        Game match = duelGame(makeBoard(setup.layoutFor(seed)), seed);
        const OpponentKind& kind = allOpponents()[seed % 10];
        const Both<std::unique_ptr<Opponent>> players{kind.make(seed), kind.make(seed + 1)};
        while (!match.isRoundOver() && match.moves() < 30) {
            Both<Direction> moves{};
            for (const Side side : kSides) {
                moves[side] = players[side]->chooseMove(match.round(), side);
                ASSERT_NE(moves[side], opposite(match.snake(side).heading())) << seed;
            }
            match.step(moves);
        }
    }
}

// The cells that the first snake's head visits in a round against a second of its kind.
std::vector<Cell> headsOfRound(const OpponentKind& kind, Seed seed) {
    Game duel = placedDuel(makeBoard({.size = {9, 8}}), {{{{2, 2}, {1, 2}}, {{8, 7}, {9, 7}}}});
    const Both<std::unique_ptr<Opponent>> players{kind.make(seed), kind.make(seed + 1)};
    Random food(seed);
    std::vector<Cell> heads;
    while (!duel.isRoundOver() && heads.size() < 12) {
        if (!duel.round().food()) {
            duel.layFood(drawFood(duel.round().field(), food));
        }
        duel.step(Both<Direction>{players[kFirst]->chooseMove(duel.round(), kFirst),
                                  players[kSecond]->chooseMove(duel.round(), kSecond)});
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
    Game duel = placedDuel(makeBoard({.size = {9, 9}}), {{{{6, 2}, {5, 2}}, {{6, 1}, {5, 1}}}});
    layAt(duel, {7, 2});
    playLetters(duel, "d", "d");
    layAt(duel, {7, 3});
    const auto hard = findOpponent("hard")->make(0);
    for (const char alongTheWall : std::string_view("dds")) {
        duel.step(Both<Direction>{hard->chooseMove(duel.round(), kFirst), moveFor(alongTheWall)});
    }
    EXPECT_EQ(duel.roundWinner(), kFirst);
}

TEST(Opponent, HardFindsFoodFarAwayOnALargeBoard) {
    Game duel = placedDuel(makeBoard({.size = {90, 60}}), {{{{3, 3}, {2, 3}}, {{3, 58}, {2, 58}}}});
    layAt(duel, {88, 3});
    const auto hard = findOpponent("hard")->make(0);
    for (const char circling : std::string_view("sawdsawd")) {
        duel.step(Both<Direction>{hard->chooseMove(duel.round(), kFirst), moveFor(circling)});
    }
    EXPECT_GE(duel.board().pointOf(duel.snake(kFirst).head()).x, 9);
}

TEST(Position, AMoveThatIsUnmadeLeavesNoTrace) {
    Game duel = placedDuel(makeBoard({.size = {7, 4}}), {{{{2, 2}, {1, 2}}, {{6, 2}, {7, 2}}}});
    layAt(duel, {3, 2});
    Position position(duel.round(), kFirst);
    const Position before = position;
    const std::optional<Side> eater =
        position.make(kFirst, position.food().value(), position.targets(kSecond).list.front());
    EXPECT_EQ(eater, kFirst);
    EXPECT_EQ(position.lead(kFirst), 1);
    position.unmake(eater);
    EXPECT_EQ(position.bodies().rows, before.bodies().rows);
    EXPECT_EQ(position.food(), before.food());
    EXPECT_EQ(position.lead(kFirst), 0);
}

TEST(Position, ASnakeAtTheEdgeOfSightIsNotShutIn) {
    Layout corridor{.size = {100, 4}};
    for (int x = 30; x < 50; ++x) {
        corridor.innerWalls.insert(corridor.innerWalls.end(), {{x, 1}, {x, 3}});
    }
    Game duel = placedDuel(makeBoard(corridor), {{{{20, 2}, {19, 2}}, {{35, 2}, {34, 2}}}});
    layAt(duel, {10, 2});
    const Position position(duel.round(), kFirst);
    ASSERT_EQ(position.targets(kSecond).count, 0U);
    EXPECT_EQ(territoryOf(position, kFirst).room[kSecond], Room::ample);
}

TEST(Position, OnALargeBoardItSeesAcrossAnOpenEdgeButNotFar) {
    const SharedBoard board = makeBoard({.size = {100, 100}, .wraps = true});
    Game duel = placedDuel(board, {{{{2, 2}, {1, 2}}, {{99, 100}, {98, 100}}}});
    layAt(duel, {50, 50});
    const Position position(duel.round(), kFirst);
    EXPECT_EQ(board->pointOf(position.cellOf(position.head(kSecond))), (Point{99, 100}));
    EXPECT_EQ(position.distance(position.head(kFirst), position.head(kSecond)), 5);
    EXPECT_FALSE(position.food());
}

TEST(Territory, TheNearerHeadOwnsACellAndATieGoesAsAsked) {
    Game duel = placedDuel(makeBoard({.size = {7, 4}}), {{{{2, 2}, {1, 2}}, {{6, 2}, {7, 2}}}});
    layAt(duel, {4, 4});
    for (const Side side : kSides) {
        const Territory territory = territoryOf(Position(duel.round(), side), side);
        // A snake's own cells count, for they are free again by the time that it could be back.
        EXPECT_EQ(territory.squares[side], 16);
        EXPECT_EQ(territory.squares[rivalOf(side)], 12);
        EXPECT_EQ(territory.food.value().side, side);
        EXPECT_EQ(territory.food.value().moves, 4);
    }
}

TEST(Territory, ASnakeInADeadEndIsShutIn) {
    Game duel = placedDuel(
        makeBoard(parseLevel("########\n# *    #\n#  #####\n#  #####\n#  #####\n########\n")),
        {{{{4, 1}, {3, 1}}, {{1, 3}, {1, 4}}}});
    layAt(duel, {2, 3});
    const Territory territory = territoryOf(Position(duel.round(), kFirst), kFirst);
    EXPECT_EQ(territory.room, (Both<Room>{Room::shutIn, Room::ample}));
}

}  // namespace
}  // namespace snake
