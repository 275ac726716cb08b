// Rounds of three and four snakes.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "rules/round.h"
#include "support/helpers.h"

namespace snake {
namespace {

using Bodies = std::vector<std::vector<Point>>;  // each from tail to head

Round roundOf(const Bodies& bodies) {
    Round round(makeBoard({.size = {9, 9}}), {});
    for (const std::vector<Point>& body : bodies) {
        std::vector<Cell> cells;
        for (const Point point : body) {
            cells.push_back(round.board().cellAt(point));
        }
        round.addSnake(cells);
    }
    return round;
}

// A letter for each snake: the first of the cause of its loss, e if it ate, or else a dot.
std::string lettersOf(std::span<const Outcome> outcomes) {
    constexpr std::string_view kCauses = "wotrhpf";  // in the order of Loss::Cause
    std::string letters;
    for (const auto& [eaten, loss] : outcomes) {
        const char unlessLost = eaten ? 'e' : '.';
        letters += loss ? kCauses.at(static_cast<std::size_t>(loss->cause)) : unlessLost;
    }
    return letters;
}

// It takes a letter for each snake.
std::string stepAll(Round& round, std::string_view letters) {
    std::vector<Direction> moves;
    for (const char letter : letters) {
        moves.push_back(moveFor(letter));
    }
    return lettersOf(round.step(moves));
}

Point headOf(const Round& round, Side side) {
    return round.board().pointOf(round.snake(side).head());
}

// They face (5,5) from the left, the right, above and below.
Round roundTheCentre(const std::vector<int>& lengths) {
    const std::vector<Point> outwards{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Bodies bodies(lengths.size());
    for (Side side = kFirst; side < lengths.size(); ++side) {
        for (int away = lengths[side]; away > 0; --away) {
            bodies[side].push_back({5 + away * outwards[side].x, 5 + away * outwards[side].y});
        }
    }
    return roundOf(bodies);
}

TEST(ManySnakes, OnOneCellOnlyASnakeLongerThanAllTheOthersLives) {
    const std::vector<std::pair<std::vector<int>, std::string>> meetings{
        {{2, 2, 2}, "hhh"}, {{4, 3, 2}, ".hh"},     {{2, 3, 2}, "h.h"},     {{2, 3, 4}, "hh."},
        {{3, 2, 3}, "hhh"}, {{2, 2, 2, 2}, "hhhh"}, {{3, 2, 3, 4}, "hhh."}, {{2, 4, 3, 4}, "hhhh"}};
    for (const auto& [lengths, expected] : meetings) {
        Round round = roundTheCentre(lengths);
        const Cell centre = round.board().cellAt({5, 5});
        EXPECT_EQ(stepAll(round, std::string("dasw", lengths.size())), expected);
        for (Side side = kFirst; side < lengths.size(); ++side) {
            const Snake& snake = round.snake(side);
            EXPECT_EQ(snake.isAlive() ? snake.head() : snake.loss().value().cell, centre);
            EXPECT_EQ(snake.isAlive(), expected[side] == '.');
        }
        EXPECT_EQ(round.isFree(centre), expected.find('.') == std::string::npos);
    }
}

TEST(ManySnakes, FoodWhereHeadsMeetGoesToTheSurvivorOrStays) {
    Round won = roundTheCentre({2, 3, 2});
    won.lay({won.board().cellAt({5, 5})});
    EXPECT_EQ(stepAll(won, "das"), "heh");
    EXPECT_EQ(won.snake(kSecond).length(), 4);
    Round drawn = roundTheCentre({2, 2, 2});
    drawn.lay({drawn.board().cellAt({5, 5})});
    EXPECT_EQ(stepAll(drawn, "das"), "hhh");
    EXPECT_EQ(drawn.food(), drawn.board().cellAt({5, 5}));
}

TEST(ManySnakes, ALongerSnakeThatTurnsAwayHasNoPartInAMeeting) {
    Round round = roundTheCentre({3, 2, 4});
    EXPECT_EQ(stepAll(round, "daa"), ".h.");
    EXPECT_EQ(headOf(round, 0), (Point{5, 5}));
    EXPECT_EQ(headOf(round, 2), (Point{4, 4}));
}

TEST(ManySnakes, EachPairThatIsFaceToFaceIsJudgedByItself) {
    Round round =
        roundOf({{{2, 2}, {3, 2}}, {{2, 6}, {3, 6}}, {{6, 2}, {5, 2}, {4, 2}}, {{5, 6}, {4, 6}}});
    EXPECT_EQ(stepAll(round, "ddaa"), "hh.h");
    EXPECT_EQ(headOf(round, 2), (Point{4, 2})) << "it had nowhere to go";
    EXPECT_EQ(stepAll(round, "ddsa"), "....");
    EXPECT_EQ(headOf(round, 2), (Point{4, 3}));
}

TEST(ManySnakes, AThirdThatRunsIntoAMeetingFaceToFaceDiesHoweverLong) {
    Round round =
        roundOf({{{4, 6}, {4, 5}, {4, 4}, {4, 3}}, {{1, 2}, {2, 2}, {3, 2}}, {{5, 2}, {4, 2}}});
    EXPECT_EQ(stepAll(round, "wda"), "r.h");
}

TEST(ManySnakes, ADeadSnakeStaysAsAnObstacleAndLosesOnlyOnce) {
    Round round = roundOf({{{3, 1}, {4, 1}}, {{3, 3}, {3, 2}}, {{8, 1}, {7, 1}, {6, 1}}});
    const std::deque<Cell> body = round.snake(kFirst).body();
    EXPECT_EQ(stepAll(round, "waa"), "w..");
    EXPECT_EQ(stepAll(round, "dwa"), "..r") << "a dead head meets no other";
    EXPECT_EQ(stepAll(round, "sdd"), ".r.") << "and a dead tail does not move";
    EXPECT_EQ(round.snake(kFirst).body(), body);
    EXPECT_EQ(round.snake(kFirst).loss().value().cause, Loss::Cause::wall);
    EXPECT_EQ(round.snake(kFirst).loss().value().cell, round.board().cellAt({4, 0}));
}

TEST(ManySnakes, AStepReportsWhatItDidToEach) {
    Round round = roundOf({{{1, 1}, {2, 1}}, {{1, 3}, {2, 3}}, {{1, 5}, {2, 5}}, {{1, 9}, {2, 9}}});
    round.lay({round.board().cellAt({3, 3})});
    EXPECT_EQ(stepAll(round, "ddas"), ".etw");
    EXPECT_EQ(stepAll(round, "dddd"), "....");
    EXPECT_EQ(round.moves(), 2);
}

TEST(ManySnakes, AForfeitIsALossWithNoMoveAndNoCrash) {
    Round round = roundOf({{{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}, {{1, 5}, {2, 5}}, {{1, 9}, {2, 9}}});
    round.lay({round.board().cellAt({3, 1})});
    EXPECT_EQ(stepAll(round, "dddd"), "e...");
    EXPECT_EQ(lettersOf(round.forfeit(std::vector<Side>{1, 3})), ".f.f");
    EXPECT_EQ(round.moves(), 1);
    EXPECT_FALSE(round.snake(1).isAlive());
    EXPECT_FALSE(round.snake(1).hasCrashed());
    EXPECT_EQ(stepAll(round, "sddd"), "r...");
    EXPECT_TRUE(round.snake(0).hasCrashed());
    EXPECT_EQ(headOf(round, 2), (Point{4, 5}));
    EXPECT_EQ(headOf(round, 3), (Point{3, 9}));
}

TEST(ManySnakes, NeverOverlapAndTheirOrderDecidesNothing) {
    const Bodies bodies{{{2, 5}, {3, 5}}, {{8, 5}, {7, 5}}, {{5, 2}, {5, 3}}, {{5, 8}, {5, 7}}};
    int meetings = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Round round = roundOf(bodies);
        Round reversed = roundOf(Bodies(bodies.rbegin(), bodies.rend()));
        while (round.moves() < 60) {
            if (!round.food()) {
                round.lay({drawFood(round.field(), random)});
                reversed.lay({round.foodCell()});
            }
            std::string moves;
            for (Side side = kFirst; side < bodies.size(); ++side) {
                moves += kMoveLetters[indexOf(wander(round, side, random))];
            }
            const std::string outcomes = stepAll(round, moves);
            ASSERT_EQ(stepAll(reversed, std::string(moves.rbegin(), moves.rend())),
                      std::string(outcomes.rbegin(), outcomes.rend()));
            meetings += outcomes.find('h') != std::string::npos ? 1 : 0;
            std::vector cells(round.field().freeCells().begin(), round.field().freeCells().end());
            for (Side side = kFirst; side < bodies.size(); ++side) {
                const std::deque<Cell>& body = round.snake(side).body();
                ASSERT_EQ(reversed.snake(bodies.size() - 1 - side).body(), body);
                cells.insert(cells.end(), body.begin(), body.end());
            }
            std::ranges::sort(cells);
            ASSERT_TRUE(std::ranges::equal(cells, round.board().playableCells())) << seed;
        }
    }
    EXPECT_GE(meetings, 20);
}

}  // namespace
}  // namespace snake
