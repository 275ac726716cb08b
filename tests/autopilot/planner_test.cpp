#include "autopilot/planner/planner.h"

#include <set>

#include "autopilot/pilot_run.h"
#include "support/helpers.h"

namespace snake {
namespace {

// False if the pilot crashes, gives up, or takes longer than one tour of the board.
bool eats(Game& game, Pilot& pilot, Cell food) {
    game.placeFood(food);
    for (int moves = 0; moves <= game.board().size().area() && !game.isOver(); ++moves) {
        const std::optional<Direction> move = pilot.chooseMove(game);
        if (!move || game.step(*move) == Game::Outcome::ate) {
            return move.has_value();
        }
    }
    return false;
}

class PlannerOnTinyBoard : public testing::TestWithParam<Size> {};

// The planner keeps nothing between meals, so two food sequences that leave one body go on alike.
TEST_P(PlannerOnTinyBoard, WinsAgainstEveryFoodSequence) {
    std::vector<Game> pending{Game(makeBoard({.size = GetParam()}))};
    Planner planner(pending.front().board());
    std::set<std::deque<Cell>> seen;
    int wins = 0;
    while (!pending.empty()) {
        const Game game = pending.back();
        pending.pop_back();
        if (game.isLongEnoughToWin()) {
            ++wins;
            continue;
        }
        for (const Cell food : game.freeCells()) {
            Game next = game;
            ASSERT_TRUE(eats(next, planner, food)) << "at length " << game.length();
            if (seen.insert(next.body()).second) {
                pending.push_back(next);
            }
        }
    }
    EXPECT_GT(wins, 0);
}

INSTANTIATE_TEST_SUITE_P(Sizes, PlannerOnTinyBoard,
                         testing::Values(Size{4, 4}, Size{5, 4}, Size{4, 5}, Size{5, 5},
                                         Size{6, 4}));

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
    for (const Size size : {Size{10, 10}, {11, 11}, {9, 12}, {4, 31}, {30, 5}}) {
        for (const Adversary liking : adversaries) {
            Game game(makeBoard({.size = size}));
            Planner planner(game.board());
            while (!game.isLongEnoughToWin()) {
                const Cell food = std::ranges::max(game.freeCells(), {}, [&](Cell cell) {
                    return liking(game, game.board().pointOf(cell));
                });
                ASSERT_TRUE(eats(game, planner, food)) << toText(size) << " at " << game.length();
            }
        }
    }
}

// The claim that the proof rests on, for the search's last resort and not just its usual routes.
TEST(Planner, ASearchWithoutLoopsAlwaysFindsTheFood) {
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Board board({.size = {4 + random.below(7), 4 + random.below(7)}});
        const StreetMap streets(board);
        BodyMarks body(streets);
        Evaluation evaluation(streets);
        RouteSearch search(streets, body, evaluation);
        std::vector<Cell> snake{board.cellAt({2, 3}), board.cellAt({3, 3})};
        while (std::ssize(snake) < streets.stopCount()) {
            body.lay(snake);
            evaluation.setLength(body.length() + 1);
            const auto at = static_cast<std::size_t>(random.below(streets.stopCount()));
            if (const Cell food = board.playableCells()[at]; body.life(food) == 0) {
                const std::vector<Route> routes = search.run(food, RouteSearch::Loops::forbidden);
                ASSERT_FALSE(routes.empty());
                snake.insert(snake.end(), routes.back().begin(), routes.back().end());
                snake.erase(snake.begin(), snake.end() - body.length() - 1);
            }
        }
    }
}

TEST(Planner, AndCycleWinOnEverySizeUpTo12x12) {
    for (const std::string_view name : {"planner", "cycle"}) {
        const auto found = std::ranges::find(allPilots(), name, &PilotKind::name);
        ASSERT_TRUE(found != allPilots().end()) << name;
        const PilotKind& kind = *found;
        for (int size = 0; size < 9 * 9; ++size) {
            const SharedBoard board = makeBoard({.size = {4 + size % 9, 4 + size / 9}});
            for (Seed seed = 0; seed < 5; ++seed) {
                Round round(board, seed);
                PilotRun run(kind, *board);
                round.playToEnd(run);
                ASSERT_TRUE(round.isWon())
                    << kind.name << " " << toText(board->size()) << " seed " << seed;
                ASSERT_FALSE(round.game().crashed());
            }
        }
    }
}

TEST(Planner, FindsFoodWithItsNarrowestSearchOnTheLargestBoard) {
    Game game(makeBoard({.size = {999, 1000}}));
    Planner planner(game.board());
    for (const Point food : {Point{999, 1000}, {1, 1}, {500, 500}}) {
        EXPECT_TRUE(eats(game, planner, game.board().cellAt(food)));
    }
    EXPECT_LT(game.moves(), 6000);
}

}  // namespace
}  // namespace snake
