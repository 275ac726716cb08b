#include "duel/duel_rules.h"

#include <cstdlib>

#include "game/game_setup.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/level_source.h"
#include "support/duel_games.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "support/textbook_opponent.h"

namespace snake {
namespace {

// Face to face in row 3, with so many cells between the heads.
Game facing(int gap) {
    return placedDuel(makeBoard({.size = {12, 6}}),
                      {{{{3, 3}, {2, 3}}, {{4 + gap, 3}, {5 + gap, 3}}}});
}

std::string byLength(const std::string& end, bool isOneLonger) {
    return end + (isOneLonger ? ", and the longer wins" : ", at equal length");
}

TEST(Duel, AWallIsFatalAndTheSurvivorTakesTheRound) {
    Game duel = facing(3);
    playLetters(duel, "www", "ssa");
    EXPECT_EQ(endOf(duel), "First hit a wall");
    EXPECT_EQ(duel.roundWinner(), kSecond);
}

TEST(Duel, TwoCrashesAtOnceAreADrawWhateverTheLengths) {
    Game duel = facing(3);
    layAt(duel, {3, 2});
    playLetters(duel, "www", "www");
    EXPECT_EQ(leadOf(duel.round(), kFirst), 1);
    EXPECT_EQ(endOf(duel), "Both crashed");
    EXPECT_FALSE(duel.roundWinner());
}

TEST(Duel, EveryCellOfTheRivalIsFatalEvenTheTailThatIsLeaving) {
    Game neck = facing(0);
    playLetters(neck, "d", "w");
    EXPECT_EQ(neck.roundWinner(), kSecond);
    Game tail = facing(0);
    playLetters(tail, "w", "a");
    EXPECT_EQ(tail.roundWinner(), kFirst);
    Game chase = placedDuel(makeBoard({}), {{{{5, 3}, {4, 3}}, {{3, 3}, {2, 3}}}});
    playLetters(chase, "d", "d");
    EXPECT_EQ(chase.roundWinner(), kFirst);
}

TEST(Duel, WhenHeadsMeetTheLongerLivesAndEqualsDraw) {
    for (const int gap : {2, 3}) {  // face to face, and on one cell
        for (const std::optional<Side> fed : {std::optional<Side>(), {kFirst}, {kSecond}}) {
            Game duel = facing(gap);
            if (fed) {
                layAt(duel, {fed == kFirst ? 4 : 3 + gap, 3});
            }
            playLetters(duel, "dd", "aa");
            EXPECT_EQ(endOf(duel), byLength("The heads met", fed.has_value()));
            EXPECT_EQ(duel.roundWinner(), fed);
        }
    }
}

TEST(Duel, FoodThatBothReachAtOnceMakesNeitherTheLonger) {
    Game duel = facing(1);
    layAt(duel, {4, 3});
    playLetters(duel, "d", "a");
    EXPECT_EQ(endOf(duel), "The heads met, at equal length");
    EXPECT_FALSE(duel.roundWinner());
}

TEST(Duel, HeadsMeetAcrossAnOpenEdge) {
    Game duel = placedDuel(makeBoard({.size = {8, 4}, .wraps = true}),
                           {{{{1, 1}, {2, 1}}, {{8, 1}, {7, 1}}}});
    playLetters(duel, "a", "d");
    EXPECT_EQ(endOf(duel), "The heads met, at equal length");
}

TEST(Duel, AfterTenMovesACellTheLongerWins) {
    for (const bool isFed : {false, true}) {
        Game duel = facing(3);
        layAt(duel, isFed ? Point{7, 2} : Point{12, 6});
        while (!duel.isRoundOver()) {
            playLetters(duel, "sawd", "wdsa");
        }
        EXPECT_EQ(duel.moves(), 10 * 12 * 6);
        EXPECT_EQ(endOf(duel), byLength("Time is up", isFed));
        EXPECT_EQ(duel.roundWinner(), isFed ? std::optional(kSecond) : std::nullopt);
    }
}

TEST(Duel, UneatenFoodGoesAfterTimeToReachItAndAWarning) {
    Game duel = facing(3);
    layAt(duel, {12, 6});
    while (!movesUntilFoodMoves(duel.round())) {
        circleOnce(duel);
    }
    EXPECT_GE(duel.moves(), 12 + 6);
    for (int left = DuelRules::kMovesOfWarning; left > 0; --left) {
        ASSERT_EQ(movesUntilFoodMoves(duel.round()), left);
        circleOnce(duel);
    }
    EXPECT_FALSE(duel.round().food());
    EXPECT_FALSE(movesUntilFoodMoves(duel.round()));
    EXPECT_FALSE(duel.isRoundOver());
}

TEST(Duel, FoodCanStillBeEatenWithTheLastMoveOfItsWarning) {
    Game later = facing(3);
    layAt(later, {12, 6});
    while (movesUntilFoodMoves(later.round()) != 1) {
        circleOnce(later);
    }
    Game duel = facing(3);
    duel.layFood(
        later.board().neighbour(later.snake(kFirst).head(), later.snake(kFirst).heading()));
    while (movesUntilFoodMoves(duel.round()) != 1) {
        circleOnce(duel);
    }
    duel.step(
        Both<Direction>{duel.snake(kFirst).heading(), turnedRight(duel.snake(kSecond).heading())});
    EXPECT_EQ(leadOf(duel.round(), kFirst), 1);
}

TEST(Duel, WithNoCellLeftForFoodTheLongerWins) {
    // The second snake is in a dead end, where no food is laid.
    Game ring = placedDuel(
        makeBoard(parseLevel("########\n# *    #\n#  #####\n########\n########\n########\n")),
        {{{{1, 2}, {1, 1}}, {{4, 1}, {3, 1}}}});
    layAt(ring, {2, 2});
    playLetters(ring, "d", "d");
    layAt(ring, {2, 1});
    playLetters(ring, "w", "d");
    EXPECT_EQ(endOf(ring), "No room is left, and the longer wins");
    EXPECT_EQ(ring.roundWinner(), kFirst);
}

TEST(Duel, SwappingTheSidesSwapsTheResult) {
    const SharedBoard board = makeBoard({.size = {5, 4}});
    const std::vector<Placing> starts = findDuelStart(*board).placings;
    for (Seed seed = 0; seed < 200; ++seed) {
        Game duel = placedDuel(board, {starts[kFirst], starts[kSecond]});
        Game swapped = placedDuel(board, {starts[kSecond], starts[kFirst]});
        Random random(seed);
        while (!duel.isRoundOver()) {
            if (!duel.round().food()) {
                duel.layFood(drawFood(duel.round().field(), random));
                swapped.layFood(duel.round().foodCell());
            }
            const Direction first = wander(duel.round(), kFirst, random);
            const Direction second = wander(duel.round(), kSecond, random);
            duel.step(Both<Direction>{first, second});
            swapped.step(Both<Direction>{second, first});
        }
        ASSERT_EQ(replaced(endOf(swapped), "First", "Second"),
                  replaced(endOf(duel), "First", "Second"));
        ASSERT_EQ(swapped.roundWinner() == kFirst, duel.roundWinner() == kSecond);
        ASSERT_EQ(swapped.snake(kFirst).body(), duel.snake(kSecond).body());
    }
}

TEST(DuelStart, IsTheClassicStartAndItsImage) {
    const std::vector<Placing> expected{{{3, 3}, {2, 3}}, {{27, 27}, {28, 27}}};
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
                GameSetup{.rules = std::make_shared<DuelRules>(),
                          .wraps = wraps,
                          .walls = builtInLevel(std::string(name), classicAlgorithm())}
                    .layoutFor(1));
        }
    }
    for (int side = 2 * kSmallestMazeLevel + 1; side < 24; ++side) {
        layouts.push_back(GameSetup{.rules = std::make_shared<DuelRules>(),
                                    .size = Size{side, 28 - side},
                                    .walls = builtInLevel("maze", classicAlgorithm())}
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
    Game match = duelGame(makeBoard({}), 1);
    for (const auto& [first, second] :
         {std::pair{"www", "aaa"}, {"www", "sss"}, {"ddd", "sss"}, {"www", "aaa"}}) {
        playLetters(match, first, second);
        EXPECT_FALSE(match.isOver());
        match.startNextRound();
    }
    playLetters(match, "www", "aaa");
    EXPECT_TRUE(match.isOver());
    EXPECT_EQ(match.roundNumber(), 5);
    EXPECT_EQ(winsIn(match), (Both<int>{1, 3}));
    EXPECT_EQ(match.rules().verdict(match, {}).words, "Second wins");
}

TEST(Match, FoodThatMovesComesDownElsewhereAndIsNoMeal) {
    int moved = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        Game match = duelGame(makeBoard({.size = {8, 8}}), seed);
        while (!match.isRoundOver()) {
            const Game before = match;
            circleOnce(match);
            if (movesUntilFoodMoves(before.round()) == 1 && !match.isRoundOver()) {
                ++moved;
                EXPECT_NE(match.round().foodCell(), before.round().foodCell());
                EXPECT_EQ(match.movesSinceMeal(), before.movesSinceMeal() + 1);
            }
        }
    }
    EXPECT_GE(moved, 100);
}

TEST(Match, AForfeitLosesTheRoundAndOneByBothDrawsIt) {
    Game match = duelGame(makeBoard({}), 1);
    match.forfeit(std::array{kSecond});
    EXPECT_EQ(endOf(match), "Second failed");
    match.startNextRound();
    match.forfeit(kSides);
    EXPECT_EQ(endOf(match), "Both failed");
    EXPECT_EQ(winsIn(match), (Both<int>{1, 0}));
    EXPECT_EQ(match.moves(), 0);
}

TEST(Match, OfNothingButDrawsEnds) {
    Game match = duelGame(makeBoard({.size = {8, 8}}), 1);
    for (playLetters(match, "www", "sss"); !match.isOver(); playLetters(match, "www", "sss")) {
        match.startNextRound();
    }
    EXPECT_EQ(match.roundNumber(), DuelRules::kMostRounds);
    EXPECT_EQ(winsIn(match), (Both<int>{0, 0}));
    EXPECT_EQ(match.rules().verdict(match, {}).words, "Nobody wins");
}

TEST(Match, OnALopsidedLevelTheSnakesTakeTurnsAtItsEnds) {
    const SharedBoard board = makeBoard(parseLevel(kLopsided));
    Game match = duelGame(board, 1);
    const Cell first = match.snake(kFirst).head();
    EXPECT_EQ(duelGame(board, 2).snake(kSecond).head(), first);
    wanderToEndOfRound(match, Random(1));
    match.startNextRound();
    EXPECT_EQ(match.snake(kSecond).head(), first);
}

TEST(Match, ASeedFixesTheFoodOfEachRoundHoweverTheLastWent) {
    for (const auto& [first, second] : {std::pair{"www", "aaa"}, {"dddwww", "aaaaaa"}}) {
        Game match = duelGame(makeBoard({}), 42);
        const auto food = [&] { return match.board().pointOf(match.round().foodCell()); };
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
        Game match = duelGame(board, seed);
        wanderToEndOfRound(match, Random(~seed));
        lead += winsIn(match)[kFirst] - winsIn(match)[kSecond];
    }
    EXPECT_LT(std::abs(lead), 90);  // three standard deviations
}

}  // namespace
}  // namespace snake
