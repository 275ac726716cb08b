#include <atomic>

#include "bench/reports.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"

namespace snake {
namespace {

BenchResults benched(std::string_view pilot, Size size, int games, int threads = 2) {
    return runBench(
        {.setup = {.rules = classicRules(), .size = size, .seed = 0},
         .players = {pilotNamed(pilot)},
         .seeds = games,
         .threads = threads},
        [](double share) {
            EXPECT_GE(share, 0);
            EXPECT_LE(share, 1);
        },
        [](Seed seed, const Fault& /*fault*/) { ADD_FAILURE() << seed; });
}

TEST(Bench, GivesTheSameResultsForAnyNumberOfThreads) {
    const auto json = [](int threads) {
        return toJson(BenchReport{
            .names = {"bfs"}, .size = {6, 6}, .results = benched("bfs", {6, 6}, 30, threads)});
    };
    EXPECT_EQ(json(7), json(1));
}

TEST(Bench, ReportsEveryOutcomeWithItsSeed) {
    using enum BenchResults::Result;
    BenchResults results;
    results.games = {{5, won, 10, 16},
                     {6, lost, 20, 8, "", "wall"},
                     {7, stalled, 30, 9, "", "stalled"},
                     {8, lost, 60, 7, "", "own body"}};
    results.parts[1] = {.meals = 2, .moves = 5};
    const BenchReport report{.names = {"bfs"}, .size = {4, 4}, .results = results, .cpuSeconds = 2};
    EXPECT_EQ(
        toText(report),
        "Pilot: bfs\nSize: 4x4\nGames: 4 (from seed 5)\n"
        "Won: 1\nLost: 2 (seeds 6 8)\nStalled: 1 (seeds 7)\n"
        "Moves:\n  mean    30.0\n  stddev  21.6\n  min     10\n  q25     17.5\n"
        "  median  25.0\n  q75     37.5\n  max     60\n"
        "Mean length: 10.0\nCPU time a game: 0.5000 s\nLosses by cause: own body 1, wall 1\n");
    const std::string json = toJson(report);
    EXPECT_TRUE(holds(json, "\"lost_seeds\": [6, 8],\n  \"stalled_seeds\": [7],\n"));
    EXPECT_TRUE(holds(json, "\"moves\": {\n    \"mean\": 30.0,\n"));
    EXPECT_TRUE(holds(json, R"("losses_by_cause": {"own body": 1, "wall": 1},)"));
    EXPECT_TRUE(
        holds(json, R"({"seed": 5, "result": "won", "cause": null, "moves": 10, "length": 16},)"));
    EXPECT_TRUE(holds(json, R"({"seed": 6, "result": "lost", "cause": "wall", "moves": 20,)"));
    EXPECT_TRUE(holds(json, "\"moves_per_food\": [null, 2.5, null,"));
}

TEST(Bench, AStopGivesTheGamesThatHadEnded) {
    std::atomic<int> started = 0;
    Player player = pilotNamed("cycle");
    // From the fourth game on, nobody ever answers.
    player.newSteerer = [&, pilot = player](
                            const Game& game, Side side,
                            const OnProgress& progress) -> std::unique_ptr<Steerer> {
        struct Silent final : Steerer {
            Answer ask(Duration /*longestWait*/) override { return NotYet(); }
        };
        return ++started > 3 ? std::make_unique<Silent>() : pilot.newSteerer(game, side, progress);
    };
    const auto stopAtTheFourth = [&](double /*share*/) {
        if (started > 3) {
            throw Stopped();
        }
    };
    const BenchResults results = runBench({.setup = {.rules = classicRules(), .size = Size{4, 4}},
                                           .players = {player},
                                           .seeds = 1000},
                                          stopAtTheFourth, {});
    ASSERT_EQ(results.games.size(), 3U);
    EXPECT_EQ(results.games.back().seed, 3U);
}

Player playerBy(const std::function<Direction(const Round&)>& choose) {
    struct Chooser final : Steerer {
        Answer ask(Duration /*longestWait*/) override { return answer(); }
        std::function<Direction()> answer;
    };
    return {.name = "chooser", .newSteerer = [=](const Game& game, Side, const OnProgress&) {
                auto steerer = std::make_unique<Chooser>();
                steerer->answer = [=, &game] { return choose(game.round()); };
                return steerer;
            }};
}

TEST(Bench, NamesACrashIntoTheOwnBodyOrARival) {
    const auto causeIn = [](const Bench& bench) {
        return runBench(bench, [](double) {}, {}).games.at(0).cause;
    };
    const Player curling = playerBy([](const Round& round) {
        return round.snake().length() < 5 ? tourMove(round) : turnedRight(round.snake().heading());
    });
    EXPECT_EQ(causeIn({{.rules = classicRules(), .size = Size{6, 6}, .wraps = true}, {curling}}),
              "own body");

    const auto always = [](Direction move) { return playerBy([=](const Round&) { return move; }); };
    const auto sideBySide = [](const GameSetup&, Seed) {
        return Layout{.secondHead = Point{3, 2}};
    };
    const GameSetup duel{.rules = std::make_shared<DuelRules>(),
                         .walls = BoardSource{.name = "pair", .make = sideBySide}};
    for (const Direction reply : {Direction::up, Direction::down}) {  // away, and head on
        EXPECT_EQ(causeIn({duel, {always(Direction::up), always(reply)}}), "rival");
    }
}

TEST(Bench, APilotWithAMemoryDoesNotStallOnARepeatedPosition) {
    FakeHost host;
    const std::string level = host.home.write(
        "level",
        "############\n#       * ##\n#     ##   #\n#     # # ##\n###  ###  ##\n# # # ##   #\n"
        "#  # #    ##\n### #    # #\n# #   #    #\n# ##     # #\n############\n");
    host.run("/bench /games:1 /seed:4 /level:" + level);
    EXPECT_GT(std::stod(host.output.substr(host.output.find("Mean length: ") + 13)), 10);
}

// Over 2,000 games the classic pilot reaches a mean of 162, and circles in 58% and dies in 38%.
TEST(BfsPilot, PlaysLikeTheClassicOne) {
    const BenchResults results = benched("bfs", {13, 13}, 24);
    double length = 0;
    for (const BenchResults::Entry& game : results.games) {
        length += game.length / 24.0;
    }
    EXPECT_NEAR(length, 162, 8);
    for (const auto result : {BenchResults::Result::stalled, BenchResults::Result::lost}) {
        EXPECT_GE(std::ranges::count(results.games, result, &BenchResults::Entry::result), 5);
    }
}

TEST(BfsPilot, TriesLeftRightUpDown) {
    for (const auto& [food, move] : {std::pair{Point{5, 1}, Direction::right},
                                     {{5, 6}, Direction::right},
                                     {{1, 3}, Direction::up}}) {
        Round round(makeBoard({}));
        round.lay({round.board().cellAt(food)});
        EXPECT_EQ(preparePilot(*findIn(allPilots(), "bfs"), round.board())
                      .make(round.board())
                      ->chooseMove(round),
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
