#include <cstdlib>

#include "rules/duel.h"

#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "play/game_setup.h"
#include "support/games.h"
#include "support/helpers.h"

namespace snake {
namespace {

// Face to face in row 3, with so many cells between the heads.
Duel facing(int gap) {
    return {makeBoard({.size = {12, 6}}), {{{{3, 3}, {2, 3}}, {{4 + gap, 3}, {5 + gap, 3}}}}};
}

void layAt(Duel& duel, Point point) {
    duel.placeFood(duel.board().cellAt(point));
}

TEST(Duel, AWallIsFatalAndTheSurvivorTakesTheRound) {
    Duel duel = facing(3);
    playLetters(duel, "www", "ssa");
    EXPECT_EQ(duel.end(), Duel::End::crash);
    EXPECT_EQ(duel.winner(), kSecond);
}

TEST(Duel, TwoCrashesAtOnceAreADrawWhateverTheLengths) {
    Duel duel = facing(3);
    layAt(duel, {3, 2});
    playLetters(duel, "www", "www");
    EXPECT_EQ(duel.lead(kFirst), 1);
    EXPECT_EQ(duel.end(), Duel::End::crash);
    EXPECT_FALSE(duel.winner());
}

TEST(Duel, EveryCellOfTheRivalIsFatalEvenTheTailThatIsLeaving) {
    Duel neck = facing(0);
    playLetters(neck, "d", "w");
    EXPECT_EQ(neck.winner(), kSecond);
    Duel tail = facing(0);
    playLetters(tail, "w", "a");
    EXPECT_EQ(tail.winner(), kFirst);
    Duel chase(makeBoard({}), {{{{5, 3}, {4, 3}}, {{3, 3}, {2, 3}}}});
    playLetters(chase, "d", "d");
    EXPECT_EQ(chase.winner(), kFirst);
}

TEST(Duel, WhenHeadsMeetTheLongerLivesAndEqualsDraw) {
    for (const int gap : {2, 3}) {  // face to face, and on one cell
        for (const std::optional<Side> fed : {std::optional<Side>(), {kFirst}, {kSecond}}) {
            Duel duel = facing(gap);
            if (fed) {
                layAt(duel, {fed == kFirst ? 4 : 3 + gap, 3});
            }
            playLetters(duel, "dd", "aa");
            EXPECT_EQ(duel.end(), Duel::End::headsMet);
            EXPECT_EQ(duel.winner(), fed);
        }
    }
}

TEST(Duel, FoodThatBothReachAtOnceMakesNeitherTheLonger) {
    Duel duel = facing(1);
    layAt(duel, {4, 3});
    playLetters(duel, "d", "a");
    EXPECT_EQ(duel.end(), Duel::End::headsMet);
    EXPECT_FALSE(duel.winner());
}

TEST(Duel, HeadsMeetAcrossAnOpenEdge) {
    Duel duel(makeBoard({.size = {8, 4}, .wraps = true}), {{{{1, 1}, {2, 1}}, {{8, 1}, {7, 1}}}});
    playLetters(duel, "a", "d");
    EXPECT_EQ(duel.end(), Duel::End::headsMet);
}

TEST(Duel, AfterTenMovesACellTheLongerWins) {
    for (const bool isFed : {false, true}) {
        Duel duel = facing(3);
        layAt(duel, isFed ? Point{7, 2} : Point{12, 6});
        while (!duel.isOver()) {
            playLetters(duel, "sawd", "wdsa");
        }
        EXPECT_EQ(duel.moves(), 10 * 12 * 6);
        EXPECT_EQ(duel.end(), Duel::End::timeUp);
        EXPECT_EQ(duel.winner(), isFed ? std::optional(kSecond) : std::nullopt);
    }
}

TEST(Duel, UneatenFoodGoesAfterTimeToReachItAndAWarning) {
    Duel duel = facing(3);
    layAt(duel, {12, 6});
    while (!duel.movesUntilFoodMoves()) {
        circleOnce(duel);
    }
    EXPECT_GE(duel.moves(), 12 + 6);
    for (int left = Duel::kMovesOfWarning; left > 0; --left) {
        ASSERT_EQ(duel.movesUntilFoodMoves(), left);
        circleOnce(duel);
    }
    EXPECT_FALSE(duel.field().food());
    EXPECT_FALSE(duel.movesUntilFoodMoves());
    EXPECT_FALSE(duel.isOver());
}

TEST(Duel, FoodCanStillBeEatenWithTheLastMoveOfItsWarning) {
    Duel later = facing(3);
    layAt(later, {12, 6});
    while (later.movesUntilFoodMoves() != 1) {
        circleOnce(later);
    }
    Duel duel = facing(3);
    duel.placeFood(
        later.board().neighbour(later.snake(kFirst).head(), later.snake(kFirst).heading()));
    while (duel.movesUntilFoodMoves() != 1) {
        circleOnce(duel);
    }
    duel.step({duel.snake(kFirst).heading(), turnedRight(duel.snake(kSecond).heading())});
    EXPECT_EQ(duel.lead(kFirst), 1);
}

TEST(Duel, WithNoCellLeftForFoodTheLongerWins) {
    // The second snake is in a dead end, where no food is laid.
    Duel ring(makeBoard(parseLevel("########\n# *    #\n#  #####\n########\n########\n########\n")),
              {{{{1, 2}, {1, 1}}, {{4, 1}, {3, 1}}}});
    layAt(ring, {2, 2});
    playLetters(ring, "d", "d");
    layAt(ring, {2, 1});
    playLetters(ring, "w", "d");
    EXPECT_EQ(ring.end(), Duel::End::boardFull);
    EXPECT_EQ(ring.winner(), kFirst);
}

TEST(Duel, SwappingTheSidesSwapsTheResult) {
    const SharedBoard board = makeBoard({.size = {5, 4}});
    const Both<Placing> starts = findDuelStart(*board).placings;
    for (Seed seed = 0; seed < 200; ++seed) {
        Duel duel(board, starts);
        Duel swapped(board, {starts[kSecond], starts[kFirst]});
        Random random(seed);
        while (!duel.isOver()) {
            if (!duel.field().food()) {
                duel.placeFood(drawFood(duel.field(), random));
                swapped.placeFood(duel.field().foodCell());
            }
            const Direction first = wander(duel.snake(kFirst), duel.field(), random);
            const Direction second = wander(duel.snake(kSecond), duel.field(), random);
            duel.step({first, second});
            swapped.step({second, first});
        }
        ASSERT_EQ(swapped.end(), duel.end());
        ASSERT_EQ(swapped.winner() == kFirst, duel.winner() == kSecond);
        ASSERT_EQ(swapped.snake(kFirst).body(), duel.snake(kSecond).body());
    }
}

TEST(DuelStart, IsTheClassicStartAndItsImage) {
    const Both<Placing> expected{{{{3, 3}, {2, 3}}, {{27, 27}, {28, 27}}}};
    EXPECT_EQ(findDuelStart(Board({})).placings, expected);
}

TEST(DuelStart, IsSymmetricOnEveryOpenBoardAndBuiltInLevel) {
    std::vector<Layout> layouts;
    for (const bool wraps : {false, true}) {
        for (int area = 0; area < 49; ++area) {
            layouts.push_back({.size = {4 + area % 7, 4 + area / 7}, .wraps = wraps});
        }
        for (const std::string_view name : levelNames()) {
            layouts.push_back(
                GameSetup{.kind = GameKind::duel, .wraps = wraps, .level = std::string(name)}
                    .layoutFor(1));
        }
    }
    for (int side = 2 * kSmallestMazeLevel + 1; side < 24; ++side) {
        layouts.push_back(
            GameSetup{.kind = GameKind::duel, .size = Size{side, 28 - side}, .level = "maze"}
                .layoutFor(2));
    }
    for (const Layout& layout : layouts) {
        const Board board(layout);
        const auto [placings, isSymmetric] = findDuelStart(board);
        EXPECT_TRUE(isSymmetric) << toText(layout.size);
        EXPECT_TRUE(canStartDuel(board, placings)) << toText(layout.size);
        EXPECT_EQ(placings[kFirst].head + placings[kSecond].head,
                  (Point{layout.size.width + 1, layout.size.height + 1}));
        EXPECT_EQ(std::ssize(board.playableCells()),
                  layout.size.area() - std::ssize(layout.innerWalls));
    }
}

constexpr std::string_view kLopsided =
    "############\n#          #\n# *        #\n#       ## #\n#          #\n############\n";

TEST(DuelStart, UsesAMirrorWhereThereIsNoHalfTurn) {
    const auto [placings, isSymmetric] = findDuelStart(
        Board(parseLevel("########\n#*     #\n#      #\n#  ##  #\n#  ##  #\n########\n")));
    EXPECT_TRUE(isSymmetric);
    EXPECT_EQ(placings[kSecond].head,
              (Point{7 - placings[kFirst].head.x, placings[kFirst].head.y}));
}

TEST(DuelStart, ALevelWithoutRoomIsRefused) {
    EXPECT_THROW(
        findDuelStart(Board(parseLevel("######\n# *  #\n######\n######\n######\n######\n"))),
        Failure);
}

TEST(Match, GoesToThreeWonRoundsAndADrawCountsForNobody) {
    Match match(makeBoard({}), 1);
    for (const auto& [first, second] :
         {std::pair{"www", "aaa"}, {"www", "sss"}, {"ddd", "sss"}, {"www", "aaa"}}) {
        playLetters(match, first, second);
        EXPECT_FALSE(match.isOver());
        match.startNextRound();
    }
    playLetters(match, "www", "aaa");
    EXPECT_TRUE(match.isOver());
    EXPECT_EQ(match.roundNumber(), 5);
    EXPECT_EQ(match.wins(kFirst), 1);
    EXPECT_EQ(match.leader(), kSecond);
}

TEST(Match, FoodThatMovesComesDownElsewhereAndIsNoMeal) {
    int moved = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        Match match(makeBoard({.size = {8, 8}}), seed);
        while (!match.isRoundOver()) {
            const Match before = match;
            circleOnce(match);
            if (before.movesUntilFoodMoves() == 1 && !match.isRoundOver()) {
                ++moved;
                EXPECT_NE(match.field().foodCell(), before.field().foodCell());
                EXPECT_FALSE(match.justEaten());
                EXPECT_EQ(match.movesSinceMeal(), before.movesSinceMeal() + 1);
            }
        }
    }
    EXPECT_GE(moved, 100);
}

TEST(Match, OfNothingButDrawsEnds) {
    Match match(makeBoard({.size = {8, 8}}), 1);
    for (playLetters(match, "www", "sss"); !match.isOver(); playLetters(match, "www", "sss")) {
        match.startNextRound();
    }
    EXPECT_EQ(match.roundNumber(), Match::kMostRounds);
    EXPECT_FALSE(match.leader());
}

TEST(Match, OnALopsidedLevelTheSnakesTakeTurnsAtItsEnds) {
    const SharedBoard board = makeBoard(parseLevel(kLopsided));
    Match match(board, 1);
    const Cell first = match.duel().snake(kFirst).head();
    EXPECT_EQ(Match(board, 2).duel().snake(kSecond).head(), first);
    wanderToEndOfRound(match, Random(1));
    match.startNextRound();
    EXPECT_EQ(match.duel().snake(kSecond).head(), first);
}

TEST(Match, ASeedFixesTheFoodOfEachRoundHoweverTheLastWent) {
    for (const auto& [first, second] : {std::pair{"www", "aaa"}, {"dddwww", "aaaaaa"}}) {
        Match match(makeBoard({}), 42);
        const auto food = [&] {
            return match.duel().board().pointOf(match.duel().field().foodCell());
        };
        EXPECT_EQ(food(), (Point{15, 22}));
        playLetters(match, first, second);
        match.startNextRound();
        EXPECT_EQ(food(), (Point{25, 21}));
    }
}

TEST(Match, FavoursNeitherSide) {
    const SharedBoard board = makeBoard({.size = {5, 5}});
    int lead = 0;
    for (Seed seed = 0; seed < 900; ++seed) {
        Match match(board, seed);
        wanderToEndOfRound(match, Random(~seed));
        lead += match.wins(kFirst) - match.wins(kSecond);
    }
    EXPECT_LT(std::abs(lead), 90);  // three standard deviations
}

}  // namespace
}  // namespace snake
