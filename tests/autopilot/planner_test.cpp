#include "autopilot/planner/planner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_set>
#include <vector>

#include "levels/level_source.h"
#include "levels/tour/tour.h"
#include "maze/algorithms.h"
#include "rules/breadth_first_search.h"
#include "rules/layout_picture.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"
#include "twists/twists.h"

namespace snake {
namespace {

// An odd number of cells has no tour, so one short counts.
bool isLongEnoughToWin(const Round& round) {
    const std::size_t cells = round.board().playableCells().size();
    return round.snake().body().size() >= cells - cells % 2;
}

// False if the pilot crashes, gives up, or takes longer than one tour and the way onto it.
bool eats(Round& round, Pilot& pilot, Cell food) {
    round.lay({food});
    for (int moves = 0; moves <= round.board().size().area() + 2 && round.snake().isAlive();
         ++moves) {
        const std::optional<Direction> move = pilot.chooseMove(round);
        if (!move || round.step(*move).eaten) {
            return move.has_value();
        }
    }
    return false;
}

Circuit circuitForPlanner(const Board& board) {
    WorkMeter work;
    return withBetterStreets(board, findCircuit(board), work);
}

// The next level on which the planner claims that it cannot lose.
SharedBoard levelWithATour(Size size, Random& random) {
    while (true) {
        const int kind = random.below(8);
        const SharedBoard board =
            makeBoard(kind == 0 ? blockLevel(size, random)
                                : scatteredLevel(size, kind < 3 ? 14 : 7, kind < 3, random));
        if (isSureToWin(*board, findCircuit(*board))) {
            return board;
        }
    }
}

// The next such level whose streets go right round the board both ways.
SharedBoard torusLevel(Size size, Random& random) {
    while (true) {
        const SharedBoard board = makeBoard(scatteredLevel(size, 10, true, random));
        if (!board->layout().innerWalls.empty() && isSureToWin(*board, findCircuit(*board)) &&
            StreetMap(*board, circuitForPlanner(*board)).isTorus()) {
            return board;
        }
    }
}

// Once it has joined its tour, a planner keeps nothing between meals. So two food sequences that
// leave one body go on alike. Until then, each is played again from the start.
class EveryFoodSequence {
public:
    explicit EveryFoodSequence(const SharedBoard& board)
        : board_(board), circuit_(circuitForPlanner(*board)) {}

    bool isWonAfter(std::vector<Cell> foods) {
        Round round(board_);
        Planner planner(*board_, circuit_);
        if (!std::ranges::all_of(foods, [&](Cell food) { return eats(round, planner, food); })) {
            return false;
        }
        if (!foods.empty() && planner.choice(round) != nullptr) {
            return isWonFrom(round, planner);
        }
        foods.emplace_back();
        return isLongEnoughToWin(round) ||
               std::ranges::all_of(round.field().freeCells(), [&](Cell food) {
                   foods.back() = food;
                   return isWonAfter(foods);
               });
    }

private:
    bool isWonFrom(const Round& round, Planner& planner) {
        return isLongEnoughToWin(round) || !isNewBody(round) ||
               std::ranges::all_of(round.field().freeCells(), [&](Cell food) {
                   Round next = round;
                   return eats(next, planner, food) && isWonFrom(next, planner);
               });
    }

    // A tiny board's cell fits a char, and strings are quick to compare.
    bool isNewBody(const Round& round) {
        std::string cells;
        for (const Cell cell : round.snake().body()) {
            cells += static_cast<char>(cell);
        }
        return seen_.insert(cells).second;
    }

    SharedBoard board_;
    Circuit circuit_;
    std::unordered_set<std::string> seen_;
};

TEST(Planner, WinsAgainstEveryFoodSequenceOnTinyBoards) {
    for (const Size size : {Size{4, 4}, {5, 4}, {4, 5}, {5, 5}, {6, 4}}) {
        EXPECT_TRUE(EveryFoodSequence(makeBoard({.size = size})).isWonAfter({})) << toText(size);
    }
}

void expectEveryFoodSequenceWonOnTorus(const Layout& layout) {
    SCOPED_TRACE(toText(layout.size));
    const SharedBoard board = makeBoard(layout);
    EXPECT_TRUE(StreetMap(*board, circuitForPlanner(*board)).isTorus());
    EXPECT_TRUE(EveryFoodSequence(board).isWonAfter({}));
}

TEST(Planner, WinsAgainstEveryFoodSequenceOnTinyWrappedBoards) {
    expectEveryFoodSequenceWonOnTorus({.size = {4, 4}, .wraps = true});
    expectEveryFoodSequenceWonOnTorus({.size = {5, 4}, .wraps = true});
}

// An open 5x5 would take too long, so walls keep the cells few.
TEST(Planner, WinsAgainstEveryFoodSequenceOnATinyWrappedLevelWithOddSides) {
    expectEveryFoodSequenceWonOnTorus(
        {.size = {5, 5}, .wraps = true, .innerWalls = {{1, 3}, {3, 4}}});
}

TEST(Planner, WinsAgainstEveryFoodSequenceOnTinyLevelsFromAnyStart) {
    for (Seed seed = 0; seed < 24; ++seed) {
        Random random(seed);
        SharedBoard board = levelWithATour({5, 4}, random);
        while (board->playableCells().size() > 17) {
            board = levelWithATour({5, 4}, random);
        }
        EXPECT_TRUE(EveryFoodSequence(board).isWonAfter({})) << seed;
    }
}

TEST(Planner, WinsAgainstEveryFoodSequenceFromADeadEnd) {
    const Layout layout{.size = {6, 4},
                        .innerWalls = {{1, 1}, {2, 1}, {1, 3}, {2, 3}, {1, 4}, {2, 4}},
                        .head = {2, 2},
                        .tail = {1, 2}};
    EXPECT_TRUE(EveryFoodSequence(makeBoard(layout)).isWonAfter({}));
}

TEST(Planner, WinsAgainstHostileFood) {
    // Each gives the cell where it would most like the food a high number.
    using Adversary = int (*)(const Round&, Point);
    static constexpr auto kAway = [](const Round& round, Point cell, Cell from) {
        const Point gap = cell - round.board().pointOf(from);
        return std::abs(gap.x) + std::abs(gap.y);
    };
    const std::array<Adversary, 5> adversaries{
        [](const Round& round, Point cell) { return -kAway(round, cell, round.snake().head()); },
        [](const Round& round, Point cell) { return kAway(round, cell, round.snake().head()); },
        [](const Round& round, Point cell) { return -kAway(round, cell, round.snake().tail()); },
        [](const Round& /*round*/, Point cell) { return cell.x + cell.y; },
        [](const Round& round, Point cell) {
            return static_cast<int>(std::ranges::count_if(kDirections, [&](Direction side) {
                return !round.isFree(round.board().cellAt(cell + offsetOf(side)));
            }));
        }};
    std::vector<SharedBoard> boards;
    for (const Size size : {Size{10, 10}, {11, 11}, {9, 12}, {4, 31}, {30, 5}}) {
        boards.push_back(makeBoard({.size = size}));
        boards.push_back(makeBoard({.size = size, .wraps = true}));
    }
    for (Random random(1); boards.size() < 30;) {
        boards.push_back(levelWithATour({6 + random.below(5), 6 + random.below(5)}, random));
    }
    for (const SharedBoard& board : boards) {
        const Circuit circuit = circuitForPlanner(*board);
        for (const Adversary liking : adversaries) {
            Round round(board);
            Planner planner(*board, circuit);
            while (!isLongEnoughToWin(round)) {
                const Cell food = std::ranges::max(round.field().freeCells(), {}, [&](Cell cell) {
                    return liking(round, board->pointOf(cell));
                });
                ASSERT_TRUE(eats(round, planner, food))
                    << "board " << &board - boards.data() << " at " << round.snake().length();
            }
        }
    }
}

// The claim that the proof rests on, for the search's last resort and not just its usual routes.
TEST(Planner, ASearchWithoutRingsAlwaysFindsTheFood) {
    for (Seed seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Size size{4 + random.below(7), 4 + random.below(7)};
        const SharedBoard board = seed % 2 == 0 ? makeBoard({.size = size, .wraps = seed % 4 == 0})
                                                : levelWithATour(size, random);
        const Circuit circuit = circuitForPlanner(*board);
        const StreetMap streets(*board, circuit);
        BodyMarks body(streets);
        Evaluation evaluation(streets, kWeights);
        RouteSearch search(streets, body, evaluation);
        std::vector<Cell> snake{circuit.cells[0], circuit.cells[1]};
        while (std::ssize(snake) < streets.stopCount()) {
            body.lay(snake);
            evaluation.setLength(body.length() + 1);
            if (const Cell food = anyOneOf(circuit.cells, random); body.life(food) == 0) {
                const std::vector<Route> routes =
                    search.run({&food, 1}, RouteSearch::Rings::forbidden);
                ASSERT_FALSE(routes.empty());
                snake.insert(snake.end(), routes.back().begin(), routes.back().end());
                snake.erase(snake.begin(), snake.end() - body.length() - 1);
            }
        }
    }
}

TEST(Planner, AndCycleWinOnEverySizeUpTo12x12) {
    for (const std::string_view name : {"planner", "cycle"}) {
        const PilotKind& kind = *findIn(allPilots(), name);
        for (int size = 0; size < 9 * 9; ++size) {
            for (Seed seed = 0; seed < 3; ++seed) {
                const SharedBoard board =
                    makeBoard({.size = {4 + size % 9, 4 + size / 9}, .wraps = seed == 2});
                Game game = classicGame(board, seed);
                playRound(game, {pilotNamed(kind.name)});
                ASSERT_EQ(game.roundWinner(), kFirst)
                    << kind.name << " " << toText(board->size()) << " seed " << seed;
                ASSERT_FALSE(game.snake().hasCrashed());
            }
        }
    }
}

TEST(Planner, AndCycleWinOnRandomLevels) {
    for (Seed seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const SharedBoard board =
            levelWithATour({5 + random.below(6), 5 + random.below(6)}, random);
        for (const std::string_view name : {"planner", "cycle"}) {
            Game game = classicGame(board, seed);
            playRound(game, {pilotNamed(name)});
            ASSERT_EQ(game.roundWinner(), kFirst) << name << " seed " << seed;
            ASSERT_FALSE(game.snake().hasCrashed()) << name << " seed " << seed;
        }
    }
}

void expectPlannerAndCycleToWin(const SharedBoard& board, int foods, Seed seed) {
    for (const std::string_view name : {"planner", "cycle"}) {
        Game game = gameWithFoods(board, foods, seed);
        playRound(game, {pilotNamed(name)});
        EXPECT_EQ(game.roundWinner(), kFirst) << name << " seed " << seed;
        EXPECT_FALSE(game.snake().hasCrashed()) << name << " seed " << seed;
    }
}

TEST(Planner, AndCycleWinWithSeveralFoods) {
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Size size{4 + random.below(6), 4 + random.below(6)};
        const SharedBoard board = seed % 4 == 0
                                      ? levelWithATour({size.width + 3, size.height + 3}, random)
                                      : makeBoard({.size = size, .wraps = seed % 4 == 1});
        expectPlannerAndCycleToWin(board, 2 + random.below(kMostFoods - 1), seed);
    }
}

// Every move is then a meal, so the tail never moves, and the snake must start on a tour.
TEST(Planner, AndCycleWinWithFoodOnEveryCellOfAnOpenBoard) {
    for (int at = 0; at < 2 * 9 * 9; ++at) {
        const SharedBoard board =
            makeBoard({.size = {4 + at % 9, 4 + at / 9 % 9}, .wraps = at >= 9 * 9});
        for (const std::string_view name : {"planner", "cycle"}) {
            Round round(board);
            for (const Cell cell : round.field().freeCells()) {
                round.lay({cell});
            }
            const auto pilot = preparePilot(*findIn(allPilots(), name), *board).make(*board);
            while (const std::optional<Direction> move =
                       round.food() ? pilot->chooseMove(round) : std::nullopt) {
                ASSERT_TRUE(round.step(*move).eaten);
            }
            EXPECT_TRUE(isLongEnoughToWin(round))
                << name << ' ' << toText(board->size()) << ' ' << at;
        }
    }
}

Layout corridorFrom(Point head, Point tail) {
    Layout layout{.size = {8, 4}, .head = head, .tail = tail};
    for (int at = 0; at < 16; ++at) {
        layout.innerWalls.push_back({1 + at % 8, 3 + at / 8});
    }
    return layout;
}

// No tour of a corridor crosses it half way along.
TEST(Planner, TakesTheLongerWayBetweenFoodsIfNoTourHoldsItsStart) {
    for (const int x : {3, 6}) {
        Round round(makeBoard(corridorFrom({x, 1}, {x, 2})));
        round.lay({round.snake().head() - 1});
        round.lay({round.snake().head() + 1});
        EXPECT_EQ(Planner(round.board(), findCircuit(round.board())).chooseMove(round),
                  x == 3 ? Direction::right : Direction::left);
    }
}

Player pilotAmongFoods(std::string_view name, const Layout& layout, int foods) {
    const BoardSource level{.name = "test", .make = [=](const GameSetup&, Seed) { return layout; }};
    return pilotPlayer(
        *findIn(allPilots(), name),
        {.rules = classicRules(), .walls = level, .modifiers = Mix{.foods = foods}.modifiers()});
}

TEST(Planner, AndCycleClaimNoSureWinAmongFoodsFromAStartAcrossTheTour) {
    for (const std::string_view name : {"planner", "cycle"}) {
        const Player across = pilotAmongFoods(name, corridorFrom({3, 1}, {3, 2}), 2);
        EXPECT_TRUE(across.mayLose);
        EXPECT_EQ(across.whyMayLose, "among several foods it may not get onto its tour");
        EXPECT_FALSE(pilotAmongFoods(name, corridorFrom({3, 1}, {3, 2}), 1).mayLose);
        EXPECT_FALSE(pilotAmongFoods(name, corridorFrom({3, 1}, {2, 1}), 2).mayLose);
    }
}

// Food on every cell is the worst case, for then the tail never moves.
TEST(Planner, WinsWithFoodOnEveryCellOfEachLevelWhereItClaimsTo) {
    int claims = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const SharedBoard board =
            levelWithATour({4 + random.below(4), 4 + random.below(3)}, random);
        if (pilotAmongFoods("planner", board->layout(), 2).mayLose) {
            continue;
        }
        ++claims;
        Round round(board);
        for (const Cell cell : round.field().freeCells()) {
            round.lay({cell});
        }
        Planner planner(*board, circuitForPlanner(*board));
        while (!isLongEnoughToWin(round)) {
            const std::optional<Direction> move = planner.chooseMove(round);
            ASSERT_FALSE(!move || round.step(*move).loss) << seed;
        }
    }
    EXPECT_GT(claims, 200);
    EXPECT_LT(claims, 300);
}

GameSetup levelWithFoods(const std::string& name, int foods) {
    return {.rules = classicRules(),
            .size = Size{11, 14},
            .walls = builtInLevel(name, classicAlgorithm()),
            .modifiers = Mix{.foods = foods}.modifiers()};
}

TEST(Planner, AmongFoodsIsSureOfAMazeButNotOfARandomLevel) {
    EXPECT_TRUE(pilotPlayer(allPilots().front(), levelWithFoods("random", 2)).mayLose);
    EXPECT_FALSE(pilotPlayer(allPilots().front(), levelWithFoods("random", 1)).mayLose);
    GameSetup maze = levelWithFoods("maze", 2);
    EXPECT_FALSE(pilotPlayer(allPilots().front(), maze).mayLose);
    for (Seed seed = 0; seed < 20; ++seed) {
        maze.wraps = seed % 2 == 0;
        const SharedBoard board = makeBoard(maze.layoutFor(seed));
        EXPECT_TRUE(CyclePilot(*board, circuitForPlanner(*board)).joinsAmongFoods(Round(board)))
            << seed;
    }
}

TEST(Planner, UsesTheChoiceOfFiveFoods) {
    const auto movesWith = [](int foods) {
        std::int64_t moves = 0;
        for (Seed seed = 0; seed < 4; ++seed) {
            Game game = gameWithFoods(makeBoard({.size = {14, 14}}), foods, seed);
            playRound(game, {pilotNamed("planner")});
            moves += game.moves();
        }
        return moves;
    };
    EXPECT_LT(100 * movesWith(5), 55 * movesWith(1));
}

TEST(Planner, AndCycleWinOnLevelsWithPortalsThatAreSure) {
    Random random(1);
    for (Seed seed = 0; seed < 60;) {
        const SharedBoard board = makeBoard(smallLevelWithPortals(random));
        if (!board->portals().empty() && findTour(*board).isSureToWin) {
            expectPlannerAndCycleToWin(board, seed % 2 == 0 ? 1 : 3, seed);
            ++seed;
        }
    }
}

TEST(Planner, AndCycleLeaveADeadEndThroughAPortal) {
    const Layout layout =
        layoutOf(std::vector<std::string>{"########", "#.*.A###", "########", "#A....##",
                                          "##....##", "##....##", "##....##", "########"})
            .value();
    ASSERT_TRUE(findTour(Board(layout)).isSureToWin);
    for (Seed seed = 0; seed < 20; ++seed) {
        expectPlannerAndCycleToWin(makeBoard(layout), 1 + static_cast<int>(seed % 3), seed);
    }
}

TEST(Planner, FillsAWrappedBoardInFarFewerMoves) {
    const auto movesOn = [](bool wraps) {
        const SharedBoard board = makeBoard({.size = {14, 14}, .wraps = wraps});
        std::int64_t moves = 0;
        for (Seed seed = 0; seed < 8; ++seed) {
            Game game = classicGame(board, seed);
            playRound(game, {pilotNamed("planner")});
            moves += game.moves();
        }
        return moves;
    };
    // One pair of edges would save about a sixth.
    EXPECT_LT(100 * movesOn(true), 78 * movesOn(false));
}

TEST(Planner, ItsStreetsCrossBothPairsOfOpenEdges) {
    for (const Size size : {Size{4, 4}, {5, 4}, {4, 5}, {5, 5}, {15, 15}}) {
        for (const bool wraps : {false, true}) {
            const Board board({.size = size, .wraps = wraps});
            EXPECT_EQ(StreetMap(board, findCircuit(board)).isTorus(), wraps) << toText(size);
        }
    }
}

// The rule in its plain form: whether every free stop can be reached from the head.
bool leavesAllJoined(const StreetMap& streets, const std::vector<Cell>& tailToHead) {
    BreadthFirstSearch search(streets.cellCount());
    search.run(tailToHead.back(), [&](Cell cell, auto enter) {
        for (const StreetMap::Exit exit : streets[cell].exits) {
            if (std::ranges::count(tailToHead, exit.to) == 0) {
                enter(exit.to);
            }
        }
        return true;
    });
    return std::ssize(search.reached()) - 1 + std::ssize(tailToHead) == streets.stopCount();
}

// Grows a snake at random until it fills the streets. For each exit on the way, all cells must be
// joined once the tail has moved on by the life of the cut, and not a move sooner.
void expectRingsToTellWhatIsCutOff(const StreetMap& streets, Cell start, Random& random) {
    std::vector<Cell> snake{start};
    BodyMarks body(streets);
    while (std::ssize(snake) < streets.stopCount()) {
        body.lay(snake);
        const StreetMap::Stop& stop = streets[snake.back()];
        std::vector<Cell> safe;
        for (std::size_t exit = 0; exit < stop.exits.size(); ++exit) {
            const Cell to = stop.exits.at(exit).to;
            if (to == kNoMark || body.life(to) > 0) {
                continue;
            }
            const int cut = stop.partner == kNoMark ? 0 : body.cutLife(exit);
            std::vector<Cell> longer = snake;
            longer.push_back(to);
            ASSERT_TRUE(leavesAllJoined(streets, {longer.begin() + cut, longer.end()}));
            if (cut == 0) {
                safe.push_back(to);
            } else {
                ASSERT_FALSE(leavesAllJoined(streets, {longer.begin() + cut - 1, longer.end()}));
            }
        }
        ASSERT_FALSE(safe.empty());
        snake.push_back(anyOneOf(safe, random));
    }
}

TEST(Planner, RingsTellExactlyHowLongCellsAreCutOff) {
    for (Seed seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Size size{4 + random.below(6), 4 + random.below(6)};
        const SharedBoard board = seed % 3 == 0 ? torusLevel(size, random)
                                                : makeBoard({.size = size, .wraps = seed % 6 != 1});
        const Circuit circuit = circuitForPlanner(*board);
        expectRingsToTellWhatIsCutOff(StreetMap(*board, circuit), anyOneOf(circuit.cells, random),
                                      random);
    }
}

TEST(Planner, FindsFoodWithItsNarrowestSearchOnTheLargestBoard) {
    Round round(makeBoard({.size = {999, 1000}}));
    Planner planner(round.board(), findCircuit(round.board()));
    for (const Point food : {Point{999, 1000}, {1, 1}, {500, 500}}) {
        EXPECT_TRUE(eats(round, planner, round.board().cellAt(food)));
    }
    EXPECT_LT(round.moves(), 6000);
}

TEST(Planner, ShowsATourThatTakesUpEachNewRoute) {
    Game game = classicGame(makeBoard({.size = {8, 6}}), 3);
    Referee referee(game, std::vector{pilotNamed("planner")});
    int tours = 0;
    for (; game.snake().length() < 40; referee.playMove({})) {
        if (const Plan plan = referee.steerer(kFirst)->plan(); plan.tour && game.hasEaten()) {
            const Cell beforeFood =
                plan.route.size() > 1 ? plan.route.rbegin()[1] : game.snake().head();
            ASSERT_EQ(plan.tour()[beforeFood], game.round().foodCell());
            ++tours;
        }
    }
    EXPECT_GT(tours, 100);
}

TEST(StreetMap, GivesATourAlongTheSnakeAtEveryMeal) {
    Game game = classicGame(makeBoard({.size = {10, 8}}), 3);
    Planner planner(game.board(), findCircuit(game.board()));
    int tours = 0;
    while (!game.isOver()) {
        game.step(planner.chooseMove(game.round()).value());
        if (game.movesSinceMeal() > 0 || planner.streets() == nullptr) {
            continue;
        }
        const std::vector<Cell> path(game.snake().body().rbegin(), game.snake().body().rend());
        const CellArray<Cell> next = planner.streets()->tourAlong(path);
        std::vector<Cell> tour{path.front()};
        while (next[tour.back()] != tour.front()) {
            tour.push_back(next[tour.back()]);
        }
        ASSERT_EQ(tour.size(), 80U);
        ASSERT_TRUE(std::equal(path.begin(), path.end(), tour.begin()));
        ++tours;
    }
    EXPECT_GT(tours, 70);
}

}  // namespace
}  // namespace snake
