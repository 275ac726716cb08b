#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "bench/reports.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

// Goes straight on, but has a fault at the given move on the seeds that are multiples of `every`.
Player faultyPlayer(Fault::Cause cause, int move, std::atomic<int>& starts, Seed every = 1) {
    struct Faulty final : Steerer {
        Answer ask(Duration /*longestWait*/) override { return answer(); }
        std::function<Answer()> answer;
    };
    return {.name = "faulty",
            .newSteerer = [=, &starts](const Game& game, Side side, const OnProgress&) {
                ++starts;
                auto steerer = std::make_unique<Faulty>();
                steerer->answer = [=, &game] {
                    return game.moves() == move && game.start().seed.value() % every == 0
                               ? Answer(Fault{cause, {"it failed"}})
                               : game.snake(side).heading();
                };
                return steerer;
            }};
}

BenchResults tournamentOf(Player last, int threads) {
    return runBench(
        {.setup = {.rules = std::make_shared<DuelRules>(), .size = Size{10, 10}},
         .players = {opponentNamed("easy"), opponentNamed("normal"), std::move(last)},
         .isTournament = true,
         .seeds = 12,
         .threads = threads},
        [](double) {}, [](Seed, const Fault&) {});
}

TEST(Tournament, EveryPairPlaysEverySeedFromBothSides) {
    std::set<std::tuple<Seed, std::size_t, std::size_t>> games;
    const Bench bench{.setup = {.rules = std::make_shared<DuelRules>(), .seed = 5},
                      .players = std::vector<Player>(7),
                      .isTournament = true,
                      .seeds = 3};
    for (int game = 0; game < bench.games(); ++game) {
        const auto [seed, players] = bench.pairing(game);
        EXPECT_GE(seed, 5);
        EXPECT_LE(seed, 7);
        EXPECT_NE(players[kFirst], players[kSecond]);
        games.emplace(seed, players[kFirst], players[kSecond]);
    }
    EXPECT_EQ(games.size(), 7U * 6 * 3);
    EXPECT_EQ(bench.games(), 7 * 6 * 3);
}

TEST(Tournament, WithdrawsASilentBotAtTheSameGameOnAnyNumberOfThreads) {
    std::atomic<int> starts = 0;
    const auto json = [&](int threads) {
        return toJson(
            TournamentReport{{"a", "b", "c"},
                             {},
                             {10, 10},
                             tournamentOf(faultyPlayer(Fault::Cause::silent, 2, starts), threads)});
    };
    const std::string alone = json(1);
    EXPECT_EQ(starts, Bench::kFaultsToWithdraw);
    EXPECT_TRUE(holds(
        alone, R"("c", "won": 0, "lost": 48, "drawn": 0, "command": null, "withdrawn": true)"));
    EXPECT_TRUE(holds(alone, R"({"first": "c", "second": "b", "seed": 12, "winner": "b", )"
                             R"("cause": "withdrawn", "moves": 0})"));
    EXPECT_EQ(json(8), alone);
}

TEST(Tournament, ABrokenBotWinsNothingByWalkover) {
    std::atomic<int> starts = 0;
    const BenchResults results = runBench(
        {.setup = {.rules = std::make_shared<DuelRules>(), .size = Size{10, 10}},
         .players = std::vector(6, faultyPlayer(Fault::Cause::exited, 0, starts)),
         .isTournament = true,
         .seeds = 2},
        [](double) {}, [](Seed, const Fault&) {});
    EXPECT_EQ(std::ranges::count(results.games, BenchResults::Result::drawn,
                                 &BenchResults::Entry::result),
              60);
}

TEST(Tournament, KeepsABotThatFailsLateOrSeldom) {
    std::atomic<int> starts = 0;
    EXPECT_TRUE(tournamentOf(faultyPlayer(Fault::Cause::exited, 2, starts), 2).withdrawn.empty());
    EXPECT_TRUE(
        tournamentOf(faultyPlayer(Fault::Cause::silent, 2, starts, 3), 2).withdrawn.empty());
    EXPECT_EQ(starts, 2 * 48);
}

TEST(Tournament, SaysWhichGapsAreWithinChance) {
    using enum BenchResults::Result;
    TournamentReport report{{"cy", "ann", "bob"}, {"py \"c\"\x1B"}, {8, 8}, {}};
    const auto add = [&](Seed seed, std::size_t one, std::size_t other, bool isDrawn = false) {
        report.results.games.push_back(
            {seed, isDrawn ? drawn : won, 9, 2, "", "wall", {one, other}});
        report.results.games.push_back({seed, lost, 9, 2, "", "wall", {other, one}});
    };
    for (Seed seed = 1; seed <= 10; ++seed) {
        add(seed, 1, 0);
        add(seed, 2, 0, seed == 1);
        seed <= 6 ? add(seed, 1, 2) : add(seed, 2, 1);
    }
    EXPECT_EQ(toText(report),
              "Tournament: 3 players\nSize: 8x8\nGames: 60 (from seed 1)\n"
              "\nBots:\ncy       py \"c\"\\x1B\n"
              "\nGames that each row won against each column:\n"
              "          ann bob  cy\n"
              "ann         -  12  20\n"
              "bob         8   -  19\n"
              "cy          0   0   -\n"
              "\nPlayer   ms a move  Commonest loss\n"
              "ann              -  wall (8)\n"
              "bob              -  wall (12)\n"
              "cy               -  wall (39)\n"
              "\nRank  Player       Won   Lost  Drawn  Score  Lead\n"
              "   1  ann           32      8      0  80.0%  within chance of bob\n"
              "   2  bob           27     12      1  68.8%  clear\n"
              "   3  cy             0     39      1   1.2%\n");
    EXPECT_TRUE(holds(toJson(report), R"("command": "py \"c\"\u001B")"));
    EXPECT_TRUE(holds(toJson(report), R"("within_chance": ["bob"])"));
    EXPECT_TRUE(
        holds(toJson(report), R"("first": "bob", "second": "cy", "seed": 1, "winner": null)"));
}

TEST(Tournament, OfThirtyFitsANarrowWindow) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    std::string line = "/tournament /games:1 /size:6x6";
    for (int bot = 1; bot <= 30; ++bot) {
        line += concat(" /bot:student", bot);
    }
    ASSERT_EQ(host.run(line), 0);
    EXPECT_TRUE(holds(host.output, "Games: 870 "));
    for (const std::string& row : wrapped(host.output, 1000)) {
        EXPECT_LT(columnsOf(row), 80) << row;
    }
}

TEST(Tournament, ABotThatCannotStartLosesItsOwnGames) {
    FakeHost host;
    host.hasConsole = false;
    host.program.canStart = false;
    ASSERT_EQ(host.run("/tournament /bot:ann /bot:bob /duel:easy /size:6x6 /json"), 0);
    EXPECT_TRUE(holds(host.output, R"("won": 40, "lost": 0, "drawn": 0)"));
    EXPECT_TRUE(holds(host.output, R"({"name": "ann", "won": 0, "lost": 40, "drawn": 0)"));
    EXPECT_TRUE(holds(host.output, R"("winner": null, "cause": "absent")"));
    EXPECT_TRUE(holds(host.errors, "seed 1: cannot start the bot \"bob\": Not found."));
    EXPECT_TRUE(holds(host.errors, "the bot bob was silent, or failed at the start"));
}

TEST(Tournament, RecordsEveryRoundAndReplacesOnlyRecordings) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    const std::string line = "/tournament /bot:ann /bot:bob /games:2 /size:6x6 /record:";
    for (int run = 0; run < 2; ++run) {
        ASSERT_EQ(host.run(line + host.home / "new/games"), 0);
    }
    for (const std::string name : {"ann-bob-1", "bob-ann-1", "ann-bob-2", "bob-ann-2"}) {
        const GameStart game =
            parseRecording(host.home.read("new/games/" + name + ".txt"), programFeatures()).start();
        EXPECT_EQ(concat(game.players[0], '-', game.players[1], '-', game.seed.value()), name);
    }
    host.started.clear();
    const std::string essay = host.home.write("new/games/bob-ann-2.txt", "An essay");
    EXPECT_EQ(host.run(line + host.home / "new/games"), 2);
    EXPECT_EQ(host.run(line + essay), 2);
    EXPECT_EQ(host.run(line + essay + "/below"), 1);
    EXPECT_TRUE(holds(host.errors, "is not a recording"));
    EXPECT_TRUE(holds(host.errors, "needs a folder"));
    EXPECT_EQ(host.home.read("new/games/bob-ann-2.txt"), "An essay");
    EXPECT_TRUE(host.started.empty());
}

TEST(Tournament, IsRefusedWhereThePlayersDoNotAddUp) {
    for (const auto& [line, words] : {std::pair{"/tournament", "two players or more"},
                                      {"/tournament /bot:a /duel", "two players or more"},
                                      {"/tournament /duel:easy,hard /jobs:0", "from 1 to"},
                                      {"/bot:a /bot:b", "contradicts"},
                                      {"/duel /bot:a /bot:b /bot:c", "use /tournament"},
                                      {"/duel:easy /bot:a /bot:b", "use /tournament"},
                                      {"/duel:easy /second", "needs one /bot and one opponent"},
                                      {"/duel:easy /bot:a /second /bench", "makes no sense"},
                                      {"/tournament class", "after a colon"},
                                      {"/bench /nobaseline", "needs /bot"},
                                      {"/jobs:2", "needs /bench or /tournament"}}) {
        FakeHost host;
        EXPECT_EQ(host.run(line), 2) << line;
        EXPECT_TRUE(holds(host.errors, words));
    }
    FakeHost host;
    EXPECT_EQ(host.run("/tournament /duel:easy,normal,easy /size:5x5"), 0);
    EXPECT_TRUE(holds(host.output, "Games: 60 "));
}

TEST(TwoBots, ThinkAtOnceAndHaveTheSameTime) {
    FakeHost host;
    host.wait(4s).then(
        [&] { EXPECT_EQ(host.started.at(0).heard.size() + host.started.at(1).heard.size(), 2U); });
    host.wait(10s).type("q").run("/duel /bot:ann /bot:bob /record:" + host.home / "game");
    for (const std::size_t bot : {0U, 1U}) {
        EXPECT_LT(host.started.at(bot).time, 6s)
            << "half of the 10 s went on waiting for the other";
    }
    EXPECT_EQ(host.output, "Rounds won: 0 to 0 (ann against bob)\n");
    EXPECT_TRUE(holds(host.errors, "the bot ann gave no answer in 10 s"));
    EXPECT_TRUE(holds(host.errors, "the bot bob gave no answer in 10 s"));
    const std::string recording = host.home.read("game");
    EXPECT_TRUE(recording.starts_with("snake-recording 5\n"));
    EXPECT_TRUE(holds(recording, "\nforfeit both\n"));
    const Game game = parseRecording(recording, programFeatures());
    EXPECT_EQ(game.start().players, (std::vector<std::string>{"ann", "bob"}));
    EXPECT_EQ(game.moves(), 0);
}

TEST(TwoBots, AreBenchedForTheFirst) {
    FakeHost host;
    // The first starts nearer to the top.
    host.program.reply = [](const std::string&) { return "w\n"; };
    ASSERT_EQ(host.run("/duel /bot:./ann /bot:./bob /bench /games:2 /size:12x12"), 0);
    EXPECT_TRUE(host.output.starts_with("Duel: ./ann against ./bob\n"));
    EXPECT_TRUE(
        holds(host.output,
              "Losses by cause: wall 2\n"
              "Watch one: snake /duel /bot:\"./ann\" /bot:\"./bob\" /size:12x12 /seed:1\n"));
    ASSERT_EQ(host.run("/duel /bot:./ann /bot:./ann /bench /games:2 /json"), 0);
    EXPECT_TRUE(holds(host.output, "\"first\": \"ann1\",\n  \"second\": \"ann2\","));
    EXPECT_TRUE(holds(host.output, "\"second_command\": \"./ann\","));
}

std::string rankingIn(const std::string& report) {
    return report.substr(report.find("Rank "));
}

TEST(Tournament, BotsThatNeverMoveEarnNothingAndStandLast) {
    for (const bool canStart : {false, true}) {
        FakeHost host;
        host.program.canStart = canStart;
        host.program.hasClosedOutput = true;
        host.program.ending = Exit{"exited with code 1", 1};
        EXPECT_EQ(host.run("/tournament /bot:ann /bot:bob /size:6x6 /games:2"), 1);
        EXPECT_EQ(rankingIn(std::exchange(host.output, "")),
                  "Rank  Player       Won   Lost  Drawn  Score  Lead\n"
                  "   -  ann            0      4      0   0.0%  did not play\n"
                  "   -  bob            0      4      0   0.0%  did not play\n");
        EXPECT_TRUE(holds(host.errors, "nobody has played"));
        EXPECT_EQ(host.run("/tournament /bot:ann /bot:bob /duel:easy /size:6x6 /games:2"), 0);
        EXPECT_TRUE(holds(host.output, "Lead\n   1  easy           8      0      0 100.0%"));
    }
}

TEST(Tournament, ARoundThatBothForfeitLateIsLostForBoth) {
    std::atomic<int> starts = 0;
    const BenchResults results = runBench(
        {.setup = {.rules = std::make_shared<DuelRules>(), .size = Size{10, 10}},
         .players = std::vector(2, faultyPlayer(Fault::Cause::exited, 2, starts)),
         .isTournament = true,
         .seeds = 1},
        [](double) {}, [](Seed, const Fault&) {});
    EXPECT_EQ(rankingIn(toText(TournamentReport{{"a", "b"}, {}, {10, 10}, results})),
              "Rank  Player       Won   Lost  Drawn  Score  Lead\n"
              "   1  a              0      2      0   0.0%  tie with b\n"
              "   1  b              0      2      0   0.0%\n");
}

TEST(Tournament, ThatIsStoppedCountsOnlySeedsPlayedFromBothSides) {
    struct Silent final : Steerer {
        Answer ask(Duration /*longestWait*/) override { return NotYet(); }
    };
    std::atomic<int> started = 0;
    Player player = opponentNamed("easy");
    // From the sixth game on, it never answers.
    player.newSteerer = [&, easy = player](const Game& game, Side side,
                                           const OnProgress& progress) -> std::unique_ptr<Steerer> {
        return ++started > 5 ? std::make_unique<Silent>() : easy.newSteerer(game, side, progress);
    };
    const auto stopAtTheSixth = [&](double /*share*/) {
        if (started > 5) {
            throw Stopped();
        }
    };
    const BenchResults results =
        runBench({.setup = {.rules = std::make_shared<DuelRules>(), .size = Size{10, 10}},
                  .players = {player, opponentNamed("easy")},
                  .isTournament = true,
                  .seeds = 20},
                 stopAtTheSixth, {});
    EXPECT_EQ(results.games.size(), 4U);
}

TEST(Tournament, ThreeWithOneScoreAreATie) {
    using enum BenchResults::Result;
    TournamentReport report{{"rock", "paper", "shears"}, {}, {8, 8}, {}};
    for (Seed seed = 1; seed <= 20; ++seed) {
        for (const std::size_t one : {0U, 1U, 2U}) {
            const std::size_t beaten = (one + 2) % 3;
            report.results.games.push_back({seed, won, 9, 2, "", "wall", {one, beaten}});
            report.results.games.push_back({seed, lost, 9, 2, "", "wall", {beaten, one}});
        }
    }
    EXPECT_EQ(rankingIn(toText(report)),
              "Rank  Player       Won   Lost  Drawn  Score  Lead\n"
              "   1  rock          40     40      0  50.0%  3-way tie\n"
              "   1  paper         40     40      0  50.0%  3-way tie\n"
              "   1  shears        40     40      0  50.0%  3-way tie\n");
}

TEST(Tournament, EachOfATieOfFourSaysSoAndTheLastGivesTheLead) {
    using enum BenchResults::Result;
    TournamentReport report{{"a", "b", "c", "d", "weak"}, {}, {8, 8}, {}};
    for (Seed seed = 1; seed <= 10; ++seed) {
        for (const std::size_t one : {0U, 1U, 2U, 3U}) {
            report.results.games.push_back({seed, won, 9, 2, "", "wall", {one, 4}});
            report.results.games.push_back({seed, lost, 9, 2, "", "wall", {4, one}});
        }
    }
    EXPECT_EQ(rankingIn(toText(report)),
              "Rank  Player       Won   Lost  Drawn  Score  Lead\n"
              "   1  a             20      0      0 100.0%  4-way tie\n"
              "   1  b             20      0      0 100.0%  4-way tie\n"
              "   1  c             20      0      0 100.0%  4-way tie\n"
              "   1  d             20      0      0 100.0%  4-way tie, then clear\n"
              "   5  weak           0     80      0   0.0%\n");
}

TEST(Tournament, AndBenchSayWhichPlayersTheyNeed) {
    FakeHost host;
    EXPECT_EQ(host.run("/tournament /duel:easy"), 2);
    EXPECT_TRUE(
        holds(host.errors,
              "/tournament needs two players or more. Give /tournament:FOLDER or a /bot for "
              "each bot, and the computer's opponents as in /duel:easy,hard."));
    EXPECT_EQ(host.run("/bench /duel:easy"), 2);
    EXPECT_TRUE(holds(host.errors,
                      "nobody can steer under /bench. Give /duel:WHO with /bot, or two opponents, "
                      "such as /duel:hard,normal."));
}

TEST(Tournament, KeepsNamesOfAnyScriptInItsTablesJsonAndFiles) {
    const std::vector<std::string> names{"小明",   "Иван",      "José",
                                         "Łukasz", "alexander", "alexandra"};
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    std::string line = "/tournament /games:1 /size:6x6 /record:" + host.home / "games";
    for (const std::string& name : names) {
        line += concat(" /bot:", name, ".py");
    }
    ASSERT_EQ(host.run(line), 0) << host.errors;
    const std::vector<std::string> rows = wrapped(rankingIn(host.output), 1000);
    for (std::size_t row = 1; row <= names.size(); ++row) {
        EXPECT_EQ(columnsOf(rows.at(row).substr(0, rows[row].find('%') + 1)),
                  columnsOf(rows[0].substr(0, rows[0].find("  Lead"))))
            << rows[row];
    }
    ASSERT_EQ(host.run(line + " /json"), 0);
    for (const std::string& name : names) {
        EXPECT_TRUE(holds(rankingIn(host.output), "  " + name + ' '));
        EXPECT_TRUE(holds(host.output, concat(R"({"name": ")", name, '"')));
    }
    EXPECT_EQ(
        parseRecording(host.home.read("games/小明-Иван-1.txt"), programFeatures()).start().players,
        (std::vector<std::string>{"小明", "Иван"}));
}

}  // namespace
}  // namespace snake
