#include "app/bench_report.h"
#include "support/helpers.h"

namespace snake {
namespace {

BenchResults benched(std::string_view pilot, Size size, int games, int threads = 2) {
    const SharedBoard board = makeBoard({.size = size});
    return runBench(
        {.enter = entrantFor(*findIn(allPilots(), pilot)),
         .deal = [&](int game) { return SoloGame(board, static_cast<Seed>(game)); },
         .games = games,
         .threads = threads},
        [](double share) { EXPECT_TRUE(share >= 0 && share <= 1); },
        [](Seed seed, const Forfeit& /*forfeit*/) { ADD_FAILURE() << seed; });
}

TEST(Bench, GivesTheSameResultsForAnyNumberOfThreads) {
    const std::string alone = toJson({"bfs", {6, 6}, benched("bfs", {6, 6}, 30, 1), 0});
    EXPECT_EQ(toJson({"bfs", {6, 6}, benched("bfs", {6, 6}, 30, 7), 0}), alone);
}

TEST(Bench, ReportsEveryOutcomeWithItsSeed) {
    using enum PilotRun::Result;
    BenchResults results;
    results.games = {{5, won, 10, 16}, {6, lost, 20, 8}, {7, stalled, 30, 9}, {8, lost, 60, 7}};
    results.parts[1] = {.meals = 2, .moves = 5};
    EXPECT_EQ(toText({"bfs", {4, 4}, results, 2}),
              "Pilot: bfs\nSize: 4x4\nGames: 4 (from seed 5)\n"
              "Won: 1\nLost: 2 (seeds 6 8)\nStalled: 1 (seeds 7)\n"
              "Moves:\n  mean    30.0\n  stddev  21.6\n  min     10\n  q25     17.5\n"
              "  median  25.0\n  q75     37.5\n  max     60\n"
              "Mean length: 10.0\nCPU time a game: 0.5000 s\n");
    const std::string json = toJson({"bfs", {4, 4}, results, 2});
    EXPECT_TRUE(holds(json, "\"lost_seeds\": [6, 8],\n  \"stalled_seeds\": [7],\n"));
    EXPECT_TRUE(holds(json, "\"moves\": {\n    \"mean\": 30.0,\n"));
    EXPECT_TRUE(holds(json, "\"moves_per_food\": [null, 2.5, null,"));
}

// Over 2,000 games the classic pilot reaches a mean of 162, and circles in 58% and dies in 38%.
TEST(BfsPilot, PlaysLikeTheClassicOne) {
    const BenchResults results = benched("bfs", {13, 13}, 24);
    double length = 0;
    for (const BenchResults::Entry& game : results.games) {
        length += game.length / 24.0;
    }
    EXPECT_NEAR(length, 162, 8);
    for (const auto result : {PilotRun::Result::stalled, PilotRun::Result::lost}) {
        EXPECT_GE(std::ranges::count(results.games, result, &BenchResults::Entry::result), 5);
    }
}

TEST(BfsPilot, TriesLeftRightUpDown) {
    for (const auto& [food, move] : {std::pair{Point{5, 1}, Direction::right},
                                     {{5, 6}, Direction::right},
                                     {{1, 3}, Direction::up}}) {
        Game game(makeBoard({}));
        game.placeFood(game.board().cellAt(food));
        EXPECT_EQ(preparePilot(findIn(allPilots(), "bfs"), game.board())
                      .make(game.board())
                      ->chooseMove(game),
                  move);
    }
}

TEST(Planner, Fills30x30InFarFewerMovesThanThePublished47359) {
    const BenchResults results = benched("planner", {30, 30}, 4);
    std::int64_t moves = 0;
    for (const BenchResults::Entry& game : results.games) {
        EXPECT_EQ(game.length, 900);
        moves += game.moves;
    }
    EXPECT_LT(moves / 4, 39'000);
}

}  // namespace
}  // namespace snake
