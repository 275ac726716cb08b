#include <set>

#include "bots/bot.h"
#include "game/replay.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/level_source.h"
#include "maze/algorithms.h"
#include "support/duel_games.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "twists/twists.h"

namespace snake {
namespace {

constexpr auto kArenaCountdown = 3s;

// The snakes start at 3,3 and 28,16, and then at 28,3 and 3,16.
Game arenaOf(const std::vector<std::string>& players = {"you", "4", "5", "6"}) {
    return recorded(
        Game({std::make_shared<DuelRules>(Rivals(3)), makeBoard({.size = {30, 18}}), 1, players}));
}

// A word of letters for each snake.
void playWords(Game& game, std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    for (std::size_t at = 0; at < words.front().size(); ++at) {
        std::vector<Direction> moves(words.size());
        std::ranges::transform(words, moves.begin(), [&](auto word) { return moveFor(word[at]); });
        game.step(moves);
    }
}

std::vector<std::string> cardOf(const Game& game) {
    const Verdict verdict = game.rules().verdict(game, {});
    Card card{verdict.words, verdict.tone, {verdict.cause}};
    game.rules().fillCard(card, game, {});
    card.lines.insert(card.lines.begin(), card.title);
    return card.lines;
}

std::string stateOf(const Game& game) {
    std::string state = game.rules().summary(game);
    for (const Snake& snake : game.round().snakes()) {
        state += concat(" snake ", snake.head(), ' ', snake.length(), ' ', int{snake.isAlive()});
    }
    for (const Item& item : game.round().items()) {
        state += concat(" item ", item.cell);
    }
    return state;
}

void expectSameEndWhenReplayed(const Game& game) {
    const std::string text = recordingText(game);
    const Game loaded = parseRecording(text, programFeatures());
    EXPECT_EQ(stateOf(loaded), stateOf(game)) << text;
    EXPECT_EQ(recordingText(loaded), text);
    Replay replay(loaded.recording().value());
    replay.seek(replay.lastMoment());
    EXPECT_EQ(stateOf(replay.game()), stateOf(game)) << text;
}

TEST(Arena, ACrashedSnakeLeavesFoodAndTheLastAliveTakesTheRound) {
    Game arena = arenaOf();
    playWords(arena, "www aaa aaa ddd");
    ASSERT_TRUE(arena.snake().isGone());
    EXPECT_FALSE(arena.isRoundOver());
    EXPECT_NE(arena.round().itemAt(arena.board().cellAt({3, 2})), nullptr);
    EXPECT_TRUE(arena.round().isEmpty(arena.board().cellAt({3, 1})));
    playWords(arena, "www sss aaa sss");
    EXPECT_EQ(cardOf(arena),
              (std::vector<std::string>{"Pebble wins the round", "Last one alive", "You hit a wall",
                                        "Dash hit a wall", "Bramble hit a wall", "0-0-1-0"}));
    EXPECT_EQ(arena.rules().verdict(arena, {}).tone, Tone::bad);
}

TEST(Arena, IfTheLastSnakesAllCrashNobodyWins) {
    Game arena = arenaOf();
    playWords(arena, "www sss www sss");
    EXPECT_EQ(cardOf(arena).at(0), "Nobody wins the round");
    EXPECT_EQ(endOf(arena), "No snake is left");
}

TEST(Arena, WhenTimeIsUpTheLongestOfTheLivingWins) {
    Game arena({std::make_shared<DuelRules>(Rivals(2)),
                makeBoard({.size = {12, 8}}),
                1,
                {"a", "b", "c"},
                {{{3, 3}, {2, 3}}, {{9, 3}, {8, 3}}, {{3, 6}, {2, 6}}}},
               FoodSource::recording);
    for (const Point food : {Point{3, 2}, Point{3, 1}, Point{9, 4}}) {
        layAt(arena, food);
    }
    playWords(arena, "wwww sawd sawd");
    ASSERT_GT(arena.snake(kFirst).length(), arena.snake(kSecond).length());
    while (!arena.isRoundOver()) {
        playWords(arena, "wwww sawd sawd");
    }
    EXPECT_EQ(endOf(arena), "Time is up, and the longest wins");
    EXPECT_EQ(arena.roundWinner(), kSecond);
}

TEST(Arena, ForfeitsInMidRoundAreRecordedAndChecked) {
    Game arena = arenaOf();
    arena.forfeit(std::array<Side, 1>{3});
    playWords(arena, "dd aa ss ww");
    arena.forfeit(std::array{kSecond});
    playWords(arena, "d a s w");
    const std::string text = recordingText(arena);
    EXPECT_TRUE(holds(text, "\nforfeit 4\nplay dd aa ss ww\nforfeit 2\nplay d a s w\nend "));
    expectSameEndWhenReplayed(arena);
    const auto load = [](const std::string& each) { parseRecording(each, programFeatures()); };
    for (const auto& [part, wrong, complaint] :
         {std::tuple{"forfeit 2", "forfeit 4", "living snakes"},
          {"forfeit 2", "forfeit 5", "living snakes"},
          {"forfeit 2", "forfeit 2\nforfeit 3", "one forfeit"},
          {"d a s w", "d a s", "and another 0"},
          {"you 4 5 6", "you 4 5 6 7", "two to four names"},
          {"seed 1\n", "", "\"seed\""}}) {
        EXPECT_TRUE(holds(complaintOf(load, replaced(text, part, wrong)), complaint));
    }
}

TEST(Arena, AnyFourSnakesDifferInSixteenColours) {
    for (int mix = 0; mix < 11 * 11 * 11; mix += 7) {
        // There is no level 0, so that stands for a bot.
        const Game arena =
            arenaOf({"you", concat(mix % 11), concat(mix / 11 % 11), concat(mix / 121)});
        const Scenery scenery = arena.rules().scenery(arena);
        std::set<Shade> shades;
        for (Side side = kFirst; side < kMostSnakes; ++side) {
            shades.insert(scenery.skinOf(side).light.shade);
        }
        ASSERT_EQ(shades.size(), kMostSnakes) << mix;
    }
}

TEST(ArenaStart, IsMirroredOnEveryOpenBoard) {
    for (int area = 0; area < 100; ++area) {
        const Board board({.size = {4 + area % 10, 4 + area / 10}, .wraps = area % 3 == 0});
        const auto [placings, keepsSides] = findDuelStart(board, 4);
        EXPECT_TRUE(keepsSides && canStartDuel(board, placings)) << area;
        EXPECT_EQ(placings.at(0).head + placings.at(1).head,
                  placings.at(2).head + placings.at(3).head);
    }
}

TEST(ArenaStart, WhereTheStartsDifferEachSnakeHasEachInTurn) {
    const SharedBoard board = makeBoard(parseLevel(
        "############\n#          #\n# *        #\n#       ## #\n#          #\n############\n"));
    for (const std::size_t snakes : {3U, 4U}) {
        DuelRules rules{Rivals(snakes - 1)};
        std::set<Cell> heads;
        for (std::size_t round = 0; round < snakes; ++round) {
            heads.insert(rules.startRound(board, 1, {}).snake().head());
        }
        EXPECT_EQ(heads.size(), snakes);
    }
}

TEST(ArenaStart, ALevelWithoutRoomIsRefused) {
    FakeHost host;
    const std::string level =
        host.home.write("level", "######\n#*   #\n#    #\n######\n######\n######\n");
    EXPECT_EQ(host.run("/arena /level:" + level), 1);
    EXPECT_TRUE(holds(host.errors, "room for only 3 snakes"));
}

// It plays as a low level, and now and then has a fault.
class Unreliable final : public Steerer {
public:
    Unreliable(const Game& game, Side side, Seed seed)
        : game_(game), side_(side), opponent_(allOpponents()[seed % 7].make(seed)), random_(seed) {}

    Answer ask(Duration /*longestWait*/) override {
        EXPECT_TRUE(game_.snake(side_).isAlive());
        EXPECT_EQ(game_.snake(side_).restLeft(), 0);
        EXPECT_TRUE(game_.round().food());
        return random_.below(300) == 0 ? Answer(Fault{Fault::Cause::silent})
                                       : opponent_->chooseMove(game_.round(), side_);
    }

private:
    const Game& game_;
    Side side_;
    std::unique_ptr<Opponent> opponent_;
    Random random_;
};

GameSetup drawMixedSetup(Random& random) {
    const auto rivals = static_cast<std::size_t>(random.below(4));
    Mix mix{.foods = random.below(2) == 0 ? 1 : 1 + random.below(kMostFoods)};
    for (const TwistKind& twist : allTwists()) {
        if (random.below(3) == 0) {
            mix.twists.push_back(twist.modifier->name());
        }
    }
    GameSetup setup{.rules = rivals == 0 ? std::make_shared<DuelRules>()
                                         : std::make_shared<DuelRules>(Rivals(rivals)),
                    .size = Size{4 + random.below(12), 4 + random.below(9)},
                    .wraps = random.below(3) == 0,
                    .modifiers = mix.modifiers()};
    if (random.below(4) == 0) {
        setup.walls = pictureLevel(
            "rooms", parseLevel("############\n#    #     #\n# *  #  B  #\n#    #     #\n"
                                "#  A #   A #\n# B  #     #\n#    #     #\n############\n"));
        setup.size.reset();
    }
    return setup;
}

TEST(Arena, AnyMixIsPlayedAndItsRecordingReplaysToTheSameEnd) {
    for (Seed seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Game game = recorded(drawMixedSetup(random).newGame(seed));
        const Player player{.name = "any", .newSteerer = [&](const Game& its, Side side, auto&) {
                                return std::make_unique<Unreliable>(its, side, random.next());
                            }};
        Referee referee(game, std::vector(game.round().snakes().size(), player));
        while (!game.isOver() && game.moves() < 200) {
            if (game.isRoundOver()) {
                referee.startNextRound();
            }
            referee.askAhead();
            referee.playMove(1s);
        }
        expectSameEndWhenReplayed(game);
    }
}

TEST(Arena, AllTheBuiltInLevelsHaveRoomForFour) {
    for (const std::string_view name : levelNames()) {
        FakeHost host({120, 40});
        EXPECT_EQ(host.look().run(concat("/arena /level:", name)), 0) << name << host.errors;
        EXPECT_TRUE(host.shows(0, "==4 Bramble"));
    }
}

TEST(DuelWithTwists, OnlyAnOnlyFoodMoves) {
    for (const int foods : {1, 2}) {
        Game duel = GameSetup{.rules = std::make_shared<DuelRules>(),
                              .size = Size{12, 12},
                              .modifiers = Mix{foods, {"dark"}}.modifiers()}
                        .newGame(1);
        bool hasWarned = false;
        while (duel.moves() < 200 && !duel.isRoundOver()) {
            circleOnce(duel);
            hasWarned = hasWarned || movesUntilFoodMoves(duel.round());
        }
        EXPECT_EQ(duel.moves(), 200);
        EXPECT_EQ(hasWarned, foods == 1);
    }
}

class PoisonAhead final : public Modifier {
public:
    PoisonAhead() : Modifier("ahead") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<PoisonAhead>(); }
    void afterMove(Round& round, Random& /*random*/) override {
        round.lay({round.targetOf(kFirst, Direction::right), Item::Kind::poison, -3});
    }
};

TEST(DuelWithTwists, PoisonIsNamedAsTheCause) {
    for (const auto& [second, cause] :
         {std::pair{"a", "You ate poison"}, {"d", "You ate poison. Noodle turned straight back"}}) {
        Game duel = GameSetup{.rules = std::make_shared<DuelRules>(findOpponent("1")),
                              .modifiers = {std::make_shared<PoisonAhead>()}}
                        .newGame(1);
        playLetters(duel, "d", second);
        EXPECT_EQ(endOf(duel), cause);
    }
}

TEST(ArenaMode, IsYouAndThreeMiddlingOpponentsWithThreeFoods) {
    FakeHost host({80, 24});
    host.wait(kArenaCountdown + 50ms).type("p").look().type("q").run("/arena /seed:1 /mono");
    for (const char* const line :
         {"**1 you", "oo2 Dash", "++3 Pebble", "==4 Bramble", "m     menu"}) {
        EXPECT_TRUE(host.shows(0, line));
    }
    EXPECT_EQ(host.screen(0).find_first_not_of('#'), 32U);
    EXPECT_EQ(std::ranges::count(host.screen(0), '@'), 3);
    EXPECT_EQ(host.output, "Rounds won: 0-0-0-0 (you against level 4, level 5, level 6)\n");
}

TEST(ArenaMode, FitsASmallWindowInEveryLook) {
    for (const std::string look : {"", "/wide", "/lines", "/look:solid", "/foods:1 /twist:dark"}) {
        FakeHost host({80, 24});
        EXPECT_EQ(host.look().run("/arena " + look), 0) << host.errors;
        for (const char* const line : {"Round 1", "Bramble", "Starts in 3", "m     menu"}) {
            EXPECT_TRUE(host.shows(0, line)) << look;
        }
    }
}

TEST(ArenaMode, SeatsPeopleThenBotsThenOpponents) {
    for (const auto& [line, players] :
         {std::pair{"/arena:7,hard", "you against level 7, hard"},
          {"/arena:friend", "person against person, level 4, level 5"},
          {"/arena:fang,friend", "person against person, level 8"},
          {"/arena /bot:b", "you against bot, level 4, level 5"},
          {"/arena:1,2 /bot:b /bot:c", "b against c, level 1, level 2"},
          {"/arena:1,1,2,3", "level 1 against level 1, level 2, level 3"}}) {
        FakeHost host;
        EXPECT_EQ(host.type("q").run(line), 0) << host.errors;
        EXPECT_TRUE(holds(host.output, concat('(', players, ')')));
    }
}

TEST(ArenaMode, WrongSwitchesAreNamed) {
    for (const auto& [line, complaint] :
         {std::pair{"/arena:brutal", "1 to 10"},
          {"/arena:friend,friend", "one may be friend"},
          {"/arena:1,2,3,4,5", "makes 5 players"},
          {"/arena:friend,2,3 /bot:b", "makes 5 players"},
          {"/arena:1, 2", "no spaces"},
          {"/arena:friend /bench", "leave out the friend"},
          {"/arena /bench /auto", "/auto makes no sense beside /arena"},
          {"/arena /tournament", "/arena makes no sense beside /tournament"},
          {"/arena /duel", "/duel makes no sense beside /arena"}}) {
        FakeHost host;
        EXPECT_EQ(host.run(line), 2) << line;
        EXPECT_TRUE(holds(host.errors, complaint));
    }
}

// The bots go round four cells for as long as they are asked.
void makeBotsCircle(FakeHost& host) {
    host.program.reply = [asked = std::size_t{0}](const std::string&) mutable {
        return concat("sawd"[asked++ % 4], '\n');
    };
}

TEST(ArenaMode, OnceThePeopleAreOutTheRestIsFastAndEnterSkipsIt) {
    FakeHost host;
    host.type("w").wait(kArenaCountdown + 350ms).look().wait(200ms).look();
    host.type("\r").wait(1s).look().wait(2500ms).look().run("/arena:9,9 /size:12x9 /seed:1");
    EXPECT_TRUE(host.shows(0, "You hit a wall"));
    EXPECT_TRUE(host.shows(0, "Won 0 Out"));
    EXPECT_TRUE(host.shows(1, "Enter skip"));
    EXPECT_TRUE(host.shows(2, "wins the round"));
    EXPECT_TRUE(host.shows(3, "Round 2"));
    EXPECT_TRUE(host.shows(3, "Starts in"));
}

TEST(ArenaMode, TheRestIsFastOnlyWhenBothPeopleAreOut) {
    for (const bool isFriendOut : {false, true}) {
        FakeHost host;
        makeBotsCircle(host);
        host.type("w").send(isFriendOut ? Event::Kind::down : Event::Kind::left);
        host.wait(kArenaCountdown + 1350ms).type("q").run("/arena:friend /bot:b /bot:c /seed:1");
        EXPECT_NEAR(static_cast<double>(host.started.at(0).heard.size()), isFriendOut ? 55 : 14, 3);
    }
}

TEST(ArenaMode, AMatchIsKeptContinuedAndCounted) {
    FakeHost host;
    host.type("w").wait(kArenaCountdown + 700ms).type("p").look().type("q");
    host.run("/arena:3,easy,2 /size:14x10 /seed:1");
    EXPECT_EQ(host.look().type("p").wait(1h).look().type("q").run("/resume"), 0) << host.errors;
    EXPECT_EQ(host.map(1), host.map(0));
    EXPECT_TRUE(host.shows(2, "Match over"));
    EXPECT_TRUE(
        holds(host.home.read("data/progress.txt"), "snake-progress 2\narena 1,2,3 won 0 lost 1"));
    const std::string result = host.output.substr(host.output.rfind("Rounds won"));
    host.output.clear();
    EXPECT_EQ(host.run("/replay /print"), 0) << host.errors;
    EXPECT_TRUE(host.output.ends_with(result));
    EXPECT_EQ(host.run("/scores"), 0);
    EXPECT_TRUE(
        holds(host.output, "Arena\n    Levels      Won     Lost\n     1,2,3        0        1\n"));
}

TEST(ArenaMode, TheMenuChoosesTheRivals) {
    FakeHost host({80, 24});
    host.choose("More games").choose("Arena").look().choose("Snake 2").send(Event::Kind::down);
    host.send(Event::Kind::left).choose("Play").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "6 Bramble"));
    EXPECT_TRUE(host.shows(0, "snake /arena:"));
    for (const char* const name : {"Pebble", "Dash", "Bramble", "Starts in"}) {
        EXPECT_TRUE(host.shows(1, name));
    }
}

TEST(ArenaBot, AFaultPutsOnlyItsSnakeOutAndEndsItsProcess) {
    FakeHost host;
    host.program.reply = [&](const std::string&) {
        return host.started.at(0).heard.size() < 2 ? "a\n" : "hello\n";
    };
    host.program.exitsAtEndOfInput = false;
    host.wait(kArenaCountdown + 650ms).look().wait(4500ms).then([&] {
        EXPECT_EQ(host.started.size(), 1U);
        EXPECT_EQ(host.started.at(0).heard.size(), 3U);
        EXPECT_TRUE(host.started.at(0).isDestroyed);
    });
    EXPECT_EQ(host.type("q").run("/arena:9,9 /bot:b /seed:1"), 0);
    EXPECT_TRUE(host.shows(0, "Won 0 Out"));
    EXPECT_FALSE(host.shows(0, "answered"));
    EXPECT_TRUE(holds(host.errors, "answered \"hello\""));
    EXPECT_TRUE(holds(host.home.read("data/last-game.txt"), "\nforfeit 2\nplay "));
}

TEST(ArenaBench, CountsRoundsForEachSnakeAndItsCommandShowsTheSameRound) {
    FakeHost host;
    const std::string bench = "/bench /arena:1,6 /size:10x8 /foods:2 /twist:walls /games:8 ";
    EXPECT_EQ(host.run(bench + "/record:" + host.home / "benched"), 0) << host.errors;
    const std::string text = std::exchange(host.output, "");
    EXPECT_TRUE(text.starts_with("Arena: 1 against 6, 4, 5\nSize: 10x8\nGames: 8 ")) << text;
    EXPECT_TRUE(holds(text, "Won by each:\n  1: 0\n  6: "));
    const std::string watch = "/arena:1,6,4,5 /size:10x8 /foods:2 /twist:walls /seed:1";
    EXPECT_TRUE(text.ends_with("Watch one: snake " + watch + '\n')) << text;

    EXPECT_EQ(host.run(bench + "/json"), 0);
    EXPECT_TRUE(holds(host.output, R"({"name": "1", "won": 0},)"));
    EXPECT_TRUE(holds(host.output, "\"lost\": 8,"));

    host.send(Event::Kind::enter)
        .wait(1s)
        .type("q")
        .run(watch + " /record:" + host.home / "watched");
    const auto firstRound = [&](const std::string& name) {
        const Game game = parseRecording(host.home.read(name), programFeatures());
        return game.recording().value().rounds.front().moves;
    };
    EXPECT_EQ(firstRound("watched"), firstRound("benched"));
}

TEST(ArenaBench, ABotThatFailsAtTheStartEndsItFromAnySeat) {
    FakeHost host;
    host.program.reply = [](const std::string& question) {
        return holds(question, R"("snake":[[3,16])") ? "?\n" : "w\n";
    };
    EXPECT_EQ(host.run("/bench /arena /bot:a /bot:b /bot:c /bot:d /games:20 /jobs:1"), 0);
    EXPECT_TRUE(holds(host.errors, "stopped after 3 of 20 games"));
    EXPECT_TRUE(holds(host.errors, "the bot d was silent, or failed at the start"));
    EXPECT_TRUE(holds(host.output, "Watch one: snake /arena /bot:"));
}

TEST(RestingBot, DropsTheMovesThatItGaveBeforeItsMeal) {
    Seed seed = 0;
    const auto gameOf = [](Seed each) {
        return GameSetup{.rules = classicRules(), .size = Size{8, 8}, .modifiers = {flipTwist()}}
            .newGame(each);
    };
    while (gameOf(seed).round().food() != gameOf(seed).round().targetOf(kFirst, Direction::right)) {
        ++seed;
    }
    FakeHost host;
    host.program.reply = [](const std::string&) { return "dwww\n"; };
    Game game = gameOf(seed);
    Referee referee(game, std::vector{botPlayer(host, "b")});
    for (referee.playMove(1s); game.snake().restLeft() > 0; referee.playMove(1s)) {
    }
    EXPECT_GT(game.moves(), 1);
    EXPECT_EQ(host.started.at(0).heard.size(), 1U);
    referee.playMove(1s);
    EXPECT_EQ(host.started.at(0).heard.size(), 2U);
}

}  // namespace
}  // namespace snake
