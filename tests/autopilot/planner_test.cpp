#include "autopilot/planner/planner.h"

#include <cmath>
#include <string>
#include <unordered_set>

#include "autopilot/planner/street_design.h"
#include "autopilot/tour/tour.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"

namespace snake {
namespace {

// False if the pilot crashes, gives up, or takes longer than one tour and the way onto it.
bool eats(Game& game, Pilot& pilot, Cell food) {
    game.placeFood(food);
    for (int moves = 0; moves <= game.board().size().area() + 2 && !game.isOver(); ++moves) {
        const std::optional<Direction> move = pilot.chooseMove(game);
        if (!move || game.step(*move) == Game::Outcome::ate) {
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

// Once it has joined its tour, a planner keeps nothing between meals. So two food sequences that
// leave one body go on alike. Until then, each is played again from the start.
class EveryFoodSequence {
public:
    explicit EveryFoodSequence(const SharedBoard& board)
        : board_(board), circuit_(circuitForPlanner(*board)) {}

    bool isWonAfter(std::vector<Cell> foods) {
        Game game(board_);
        Planner planner(*board_, circuit_);
        if (!std::ranges::all_of(foods, [&](Cell food) { return eats(game, planner, food); })) {
            return false;
        }
        if (!foods.empty() && planner.choice(game) != nullptr) {
            return isWonFrom(game, planner);
        }
        foods.emplace_back();
        return game.isLongEnoughToWin() ||
               std::ranges::all_of(game.field().freeCells(), [&](Cell food) {
                   foods.back() = food;
                   return isWonAfter(foods);
               });
    }

private:
    bool isWonFrom(const Game& game, Planner& planner) {
        return game.isLongEnoughToWin() || !isNewBody(game) ||
               std::ranges::all_of(game.field().freeCells(), [&](Cell food) {
                   Game next = game;
                   return eats(next, planner, food) && isWonFrom(next, planner);
               });
    }

    // A tiny board's cell fits a char, and strings are quick to compare.
    bool isNewBody(const Game& game) {
        std::string cells;
        for (const Cell cell : game.body()) {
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
    using Adversary = int (*)(const Game&, Point);
    static constexpr auto kAway = [](const Game& game, Point cell, Cell from) {
        const Point gap = cell - game.board().pointOf(from);
        return std::abs(gap.x) + std::abs(gap.y);
    };
    const std::array<Adversary, 5> adversaries{
        [](const Game& game, Point cell) { return -kAway(game, cell, game.head()); },
        [](const Game& game, Point cell) { return kAway(game, cell, game.head()); },
        [](const Game& game, Point cell) { return -kAway(game, cell, game.tail()); },
        [](const Game& /*game*/, Point cell) { return cell.x + cell.y; },
        [](const Game& game, Point cell) {
            return static_cast<int>(std::ranges::count_if(kDirections, [&](Direction side) {
                return !game.isFree(game.board().cellAt(cell + offsetOf(side)));
            }));
        }};
    std::vector<SharedBoard> boards;
    for (const Size size : {Size{10, 10}, {11, 11}, {9, 12}, {4, 31}, {30, 5}}) {
        boards.push_back(makeBoard({.size = size}));
    }
    for (Random random(1); boards.size() < 25;) {
        boards.push_back(levelWithATour({6 + random.below(5), 6 + random.below(5)}, random));
    }
    for (const SharedBoard& board : boards) {
        const Circuit circuit = circuitForPlanner(*board);
        for (const Adversary liking : adversaries) {
            Game game(board);
            Planner planner(*board, circuit);
            while (!game.isLongEnoughToWin()) {
                const Cell food = std::ranges::max(game.field().freeCells(), {}, [&](Cell cell) {
                    return liking(game, board->pointOf(cell));
                });
                ASSERT_TRUE(eats(game, planner, food))
                    << "board " << &board - boards.data() << " at " << game.length();
            }
        }
    }
}

// The claim that the proof rests on, for the search's last resort and not just its usual routes.
TEST(Planner, ASearchWithoutRingsAlwaysFindsTheFood) {
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Size size{4 + random.below(7), 4 + random.below(7)};
        const SharedBoard board =
            seed % 4 == 0 ? makeBoard({.size = size}) : levelWithATour(size, random);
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
                const std::vector<Route> routes = search.run(food, RouteSearch::Rings::forbidden);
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
            const SharedBoard board = makeBoard({.size = {4 + size % 9, 4 + size / 9}});
            for (Seed seed = 0; seed < 3; ++seed) {
                SoloGame solo(board, seed);
                playRound(solo, {pilotNamed(kind.name)});
                ASSERT_TRUE(solo.isWon())
                    << kind.name << " " << toText(board->size()) << " seed " << seed;
                ASSERT_FALSE(solo.game().crashed());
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
            SoloGame solo(board, seed);
            playRound(solo, {pilotNamed(name)});
            ASSERT_TRUE(solo.isWon() && !solo.game().crashed()) << name << " seed " << seed;
        }
    }
}

TEST(Planner, ItsStreetsCrossOpenEdgesThatItsTourDoesNot) {
    const Board board({.size = {8, 8}, .wraps = true});
    const StreetMap streets(board, findCircuit(board));
    const auto crossesEdge = [&](Cell cell) {
        return std::ranges::any_of(streets[cell].exits, [&](StreetMap::Exit exit) {
            const Point step = board.pointOf(exit.to) - board.pointOf(cell);
            return exit.to != kNoCell && std::abs(step.x + step.y) > 1;
        });
    };
    EXPECT_TRUE(std::ranges::any_of(board.playableCells(), crossesEdge));
}

TEST(Planner, FindsFoodWithItsNarrowestSearchOnTheLargestBoard) {
    Game game(makeBoard({.size = {999, 1000}}));
    Planner planner(game.board(), findCircuit(game.board()));
    for (const Point food : {Point{999, 1000}, {1, 1}, {500, 500}}) {
        EXPECT_TRUE(eats(game, planner, game.board().cellAt(food)));
    }
    EXPECT_LT(game.moves(), 6000);
}

}  // namespace
}  // namespace snake
