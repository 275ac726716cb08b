#include "twists/twists.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "autopilot/forager_pilot.h"
#include "bots/protocol.h"
#include "game/replay.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "rules/layout_picture.h"
#include "support/features.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"

namespace snake {
namespace {

Game mixedGame(const Mix& mix, const Layout& layout, Seed seed) {
    return recorded(Game({.rules = classicRules(),
                          .board = makeBoard(layout),
                          .seed = seed,
                          .players = {"you"},
                          .modifiers = mix.modifiers()}));
}

Game twisted(const std::string& twist, Seed seed = 1) {
    return mixedGame({.twists = {twist}}, {.size = {22, 14}}, seed);
}

void forage(Game& game) {
    game.step(ForagerPilot(game.board()).chooseMove(game.round()).value_or(game.snake().heading()));
}

void eat(Game& game, int meals = 1) {
    while (meals > 0) {
        ASSERT_FALSE(game.isOver());
        ASSERT_LT(game.movesSinceMeal(), 200);
        forage(game);
        meals -= mealsIn(game.round());
    }
}

std::set<Cell> cellsOf(Item::Kind kind, const Round& round) {
    std::set<Cell> cells;
    for (const Item& item : round.items()) {
        if (item.kind == kind) {
            cells.insert(item.cell);
        }
    }
    return cells;
}

TEST(Foods, SoManyLieOnTheBoardAndTheFirstIsThatOfTheSeed) {
    const Game plain = mixedGame({}, {}, 7);
    const Game five = mixedGame({.foods = 5}, {}, 7);
    EXPECT_EQ(five.round().items().size(), 5U);
    EXPECT_EQ(five.round().food(), plain.round().food());
    EXPECT_EQ(recordingText(mixedGame({.foods = 1}, {}, 7)), recordingText(plain));
}

TEST(Foods, GiveOutOnlyAsTheBoardFills) {
    Game game = mixedGame({.foods = 9}, {.size = {4, 4}, .head = {2, 1}, .tail = {1, 1}}, 3);
    while (!game.isOver()) {
        ASSERT_EQ(std::ssize(game.round().items()), std::min(9, 16 - game.snake().length()));
        game.step(tourMove(game.round()));
    }
    EXPECT_EQ(game.roundWinner(), kFirst);
}

TEST(Faster, EachMealAddsSpeedUpToALimit) {
    Game game = twisted("faster");
    EXPECT_EQ(game.speedFor(10), 10);
    for (int meal = 0; meal < 20; ++meal) {
        const double before = game.speedFor(10);
        eat(game);
        ASSERT_GT(game.speedFor(10), before);
    }
    eat(game, 3);
    EXPECT_EQ(game.speedFor(10), 18);
}

TEST(Walls, EverySecondMealLeavesOne) {
    Game game = twisted("walls");
    for (std::size_t meals = 1; meals <= 20; ++meals) {
        eat(game);
        ASSERT_EQ(game.round().field().builtWalls().size(), meals / 2);
    }
}

TEST(Flip, AMealSwapsHeadAndTailAndTheSnakeRests) {
    Game game = twisted("flip");
    const Cell food = game.round().foodCell();
    eat(game);
    EXPECT_EQ(game.snake().tail(), food);
    const Cell head = game.snake().head();
    const Direction intoNeck = game.board().directionBetween(head, game.snake().body()[1]);
    for (int move = 0; move < 7; ++move) {
        game.step(intoNeck);
        ASSERT_EQ(game.snake().head(), head);
        ASSERT_TRUE(game.round().canMove(game.snake().heading()));
    }
    game.step(game.snake().heading());
    EXPECT_TRUE(game.snake().isAlive());
    EXPECT_NE(game.snake().head(), head);
}

TEST(Flip, NoKeyTurnsAPersonIntoTheirNeck) {
    int turnedAside = 0;
    for (Seed seed = 0; seed < 30; ++seed) {
        Game game = twisted("flip", seed);
        eat(game, 2);
        Referee referee(game, game.rules().players());
        const Direction intoNeck =
            game.board().directionBetween(game.snake().head(), game.snake().body()[1]);
        turnedAside += intoNeck != opposite(game.snake().heading()) ? 1 : 0;
        for (int rest = game.snake().restLeft(); rest >= 0; --rest) {
            referee.steer(kFirst, intoNeck);
            referee.playMove({});
        }
        EXPECT_TRUE(game.snake().isAlive()) << seed;
    }
    EXPECT_GT(turnedAside, 0);
}

TEST(Runaway, FoodMovesOneCellEverySecondMove) {
    Game game =
        mixedGame({.twists = {"runaway"}}, {.size = {22, 14}, .head = {2, 1}, .tail = {1, 1}}, 1);
    std::set<Cell> visited;
    int steps = 0;
    for (int move = 0; move < 200; ++move) {
        const Cell before = game.round().foodCell();
        game.step(turnedRight(game.snake().heading()));
        ASSERT_LE(game.board().movesBetween(before, game.round().foodCell()), 1);
        steps += before != game.round().foodCell() ? 1 : 0;
        visited.insert(before);
    }
    EXPECT_EQ(steps, 100);
    EXPECT_GT(visited.size(), 60U) << "it bounces, and does not stick to a wall";
}

TEST(Runaway, CanAlwaysBeCaught) {
    Random random(5);
    for (Seed seed = 0; seed < 100; ++seed) {
        const Size size{8 + random.below(15), 8 + random.below(8)};
        Game game =
            mixedGame({.twists = {"runaway"}}, {.size = size, .wraps = seed % 2 == 0}, seed);
        for (int meals = 0; meals < 5; meals += mealsIn(game.round())) {
            forage(game);
            ASSERT_LE(game.movesSinceMeal(), 3 * (size.width + size.height)) << seed;
        }
    }
}

TEST(Poison, TakesThreeCellsAndKillsASnakeTooShortForThat) {
    for (int length = 2; length <= 7; ++length) {
        Round round(makeBoard({}));
        const auto layAhead = [&](Item item) {
            item.cell = round.targetOf(kFirst, Direction::right);
            round.lay(item);
            return round.step(Direction::right);
        };
        while (round.snake().length() < length) {
            layAhead({});
        }
        const Outcome outcome = layAhead({.kind = Item::Kind::poison, .growth = -3});
        EXPECT_EQ(outcome.loss.has_value(), length < 5) << length;
        EXPECT_EQ(round.snake().length(), length < 5 ? length : length - 3);
        EXPECT_EQ(std::ssize(round.field().freeCells()), 29 * 29 - round.snake().length());
    }
}

TEST(Poison, ComesWithAMealAndGoesAfterAWarning) {
    Game game = twisted("poison");
    eat(game);
    ASSERT_EQ(cellsOf(Item::Kind::poison, game.round()).size(), 1U);
    int moves = 0;
    int warnings = 0;
    for (; game.round().find(Item::Kind::poison) != nullptr; ++moves) {
        warnings += game.round().find(Item::Kind::poison)->movesLeft > 0 ? 1 : 0;
        game.step(turnedRight(game.snake().heading()));
        ASSERT_FALSE(game.isOver());
    }
    EXPECT_EQ(moves, 2 * (22 + 14));
    EXPECT_EQ(warnings, 12);
}

TEST(Dark, LightsTheHeadAndTheFoodAndRemembersWalls) {
    Game game = mixedGame({.twists = {"dark"}}, {.innerWalls = {{3, 6}, {3, 28}}}, 1);
    const Cell seen = game.board().cellAt({3, 6});
    const Cell unseen = game.board().cellAt({3, 28});
    EXPECT_TRUE(game.picture().isLit(seen));
    EXPECT_TRUE(game.picture().isLit(game.round().foodCell()));
    for (int move = 0; move < 10; ++move) {
        game.step(Direction::right);
    }
    EXPECT_FALSE(game.picture().isLit(seen));
    EXPECT_TRUE(game.picture().isRemembered(seen));
    EXPECT_FALSE(game.picture().isLit(unseen));
    EXPECT_FALSE(game.picture().isRemembered(unseen));
}

TEST(Portals, StandSomewhereNewAfterEachMeal) {
    Game game = twisted("portals");
    std::set<std::pair<Cell, Cell>> pairs;
    for (int meal = 0; meal < 10; ++meal) {
        eat(game);
        for (const Portal& portal : game.round().field().portals()) {
            pairs.emplace(std::minmax(portal.cell, portal.twin));
        }
    }
    EXPECT_GE(pairs.size(), 7U) << "a meal that comes while it is in use changes nothing";
}

Layout twoRooms() {
    const std::vector<std::string> picture{"#########", "#.*A#...#", "#...#A..#",
                                           "#...#...#", "#B..#..B#", "#########"};
    return layoutOf(picture).value();
}

TEST(Portals, AHeadComesOutBeyondTheOtherInTheSameMove) {
    Round round(makeBoard(twoRooms()));
    EXPECT_EQ(round.board().reachableCells().size(), 20U) << "both rooms, without the portals";
    round.step(Direction::right);
    EXPECT_EQ(round.board().pointOf(round.snake().head()), (Point{6, 2}));
    EXPECT_EQ(round.snake().heading(), Direction::right);
}

TEST(Portals, ABlockedWayOutIsACrash) {
    Round round(makeBoard(twoRooms()));
    for (const char letter : std::string("sass")) {
        round.step(moveFor(letter));
    }
    EXPECT_EQ(round.snake().loss().value().cause, Loss::Cause::wall);
    EXPECT_EQ(round.board().pointOf(round.snake().loss().value().cell), (Point{7, 5}));
}

TEST(Portals, TwoWaysToOneCellAreADeadEnd) {
    const std::vector<std::string> picture{"########", "#.*....#", "#......#",
                                           "###.####", "##A..A##", "########"};
    const Board board(layoutOf(picture).value());
    EXPECT_TRUE(board.isReachable({4, 4}));
    EXPECT_FALSE(board.isPlayable(board.cellAt({4, 4})));
}

TEST(Portals, AreKeptByARecording) {
    Game game = mixedGame({}, twoRooms(), 1);
    game.step(Direction::right);
    const std::string text = recordingText(game);
    EXPECT_TRUE(text.starts_with("snake-recording 5\ngame classic\n"));
    EXPECT_EQ(parseRecording(text, programFeatures()).board().layout(), twoRooms());
}

TEST(MixedRecording, NamesWhatItUsesOnOneLine) {
    Game game = mixedGame({3, {"dark", "walls"}}, {.size = {10, 8}}, 4);
    game.step(Direction::right);
    const std::string start = "snake-recording 5\ngame classic\nsize 10x8\nseed 4\n";
    EXPECT_TRUE(recordingText(game).starts_with(start + "with 3-foods walls dark\n"));
    EXPECT_TRUE(holds(
        complaintOf([](std::string_view text) { return parseRecording(text, programFeatures()); },
                    start + "with ice\n"),
        "is played with \"ice\", and needs a newer version"));
}

TEST(MixedRecording, SetsNothingTwice) {
    for (const char* names : {"2-foods 9-foods", "9-foods dark 2-foods", "dark dark"}) {
        EXPECT_TRUE(
            holds(complaintOf(
                      [](std::string_view text) { return parseRecording(text, programFeatures()); },
                      concat("snake-recording 5\ngame classic\nsize 10x8\nwith ", names, '\n')),
                  concat("line 4: \"", names, "\" sets one thing twice.")));
    }
}

TEST(MixedQuestion, HasTheNearestFoodAndAListOfEachThing) {
    Round round(makeBoard(twoRooms()));
    const Board& board = round.board();
    round.lay({board.cellAt({7, 1})});
    round.lay({board.cellAt({2, 2})});
    round.lay({.cell = board.cellAt({6, 3}), .kind = Item::Kind::poison});
    round.buildWall(board.cellAt({3, 3}));
    EXPECT_EQ(questionLine(round, kFirst, {2, {"poison"}}),
              R"({"size":[7,4],"wrap":false,"walls":[[3,1],[4,1],[4,2],[5,2],[4,3],[1,4],[4,4],)"
              R"([7,4],[3,3]],"snake":[[2,1],[1,1]],"food":[2,2],"foods":[[7,1],[2,2]],)"
              R"("portals":[[[3,1],[5,2]],[[1,4],[7,4]]],"poison":[[6,3]]})"
              "\n");
}

TEST(MixedQuestion, HasTheNearestRivalAndAllOfThem) {
    const std::vector<Placing> starts{{{2, 1}, {1, 1}}, {{8, 8}, {9, 8}}, {{2, 3}, {1, 3}}};
    Round round(makeBoard({.size = {9, 9}}), starts);
    round.lay({round.board().cellAt({5, 5})});
    EXPECT_TRUE(
        holds(questionLine(round, kFirst),
              R"("rival":[[2,3],[1,3]],"rivals":[[[8,8],[9,8]],[[2,3],[1,3]]],"foods":[[5,5]]})"));
}

// Checks one move of a game against the rules of fairness, without the twists' own helpers.
class Fairness {
public:
    Fairness(const Round& before, const Round& after, const Mix& mix)
        : before_(before), after_(after), field_(after.field()), mix_(mix) {}

    void check() const {
        checkSnake();
        checkItems();
        for (const Cell cell : field_.builtWalls()) {
            if (!before_.field().isWall(cell)) {
                expectNotJustAhead(cell);
                expectFloorInOnePiece();
            }
        }
    }

private:
    void checkSnake() const {
        const Snake& snake = after_.snake();
        for (auto cell = snake.body().begin(); cell + 1 != snake.body().end(); ++cell) {
            ASSERT_TRUE(field_.leadsTo(cell[0], cell[1])) << "a portal has moved under it";
        }
        if (snake.restLeft() > 0) {
            EXPECT_TRUE(after_.canMove(snake.heading()));
        }
    }

    void checkItems() const {
        for (const Item& item : after_.items()) {
            EXPECT_TRUE(field_.isFree(item.cell));
            if (item.kind == Item::Kind::poison && before_.itemAt(item.cell) == nullptr) {
                expectNotJustAhead(item.cell);
            }
        }
        const auto foods = std::ssize(cellsOf(Item::Kind::food, after_));
        EXPECT_GE(foods, 1);
        EXPECT_LE(foods, mix_.foods.value_or(1));
        if (before_.hasRoomForItem() &&
            after_.field().freeCells().size() > after_.items().size() + 2) {
            EXPECT_EQ(foods, mix_.foods.value_or(1));
        }
    }

    void expectNotJustAhead(Cell cell) const {
        Cell ahead = after_.snake().head();
        for (int move = 0; move < 5 && !field_.isWall(ahead); ++move) {
            ahead = after_.board().neighbour(ahead, after_.snake().heading());
            EXPECT_NE(ahead, cell);
        }
        EXPECT_GT(after_.board().movesBetween(after_.snake().head(), cell), 3);
    }

    // And with no new dead end: the board that these walls would make has all its floor in play.
    void expectFloorInOnePiece() const {
        Layout layout = after_.board().layout();
        for (const Cell cell : field_.builtWalls()) {
            layout.innerWalls.push_back(after_.board().pointOf(cell));
        }
        layout.head = after_.board().pointOf(after_.snake().head());
        const Board board(layout);
        EXPECT_EQ(board.playableCells().size(), field_.capacity());
        EXPECT_EQ(board.reachableCells().size(),
                  after_.board().reachableCells().size() - field_.builtWalls().size());
    }

    const Round& before_;
    const Round& after_;
    const Field& field_;
    const Mix& mix_;
};

Mix anyMix(Random& random) {
    Mix mix{.foods = 1 + random.below(2) * random.below(kMostFoods)};
    for (const TwistKind& kind : allTwists()) {
        if (random.below(2) == 0) {
            mix.twists.push_back(kind.modifier->name());
        }
    }
    return mix;
}

Layout anyLayout(Random& random) {
    const Size size{4 + random.below(13), 4 + random.below(9)};
    Layout layout = scatteredLevel(size, random.below(2) * 8, random.below(3) == 0, random);
    if (layout.innerWalls.size() >= 2 && random.below(2) == 0) {
        layout.portals = {{'A', {layout.innerWalls.front(), layout.innerWalls.back()}}};
    }
    // As in a level, the tail and one more free cell lie beside the head.
    const std::vector<Point> beside = floorBeside(Board(layout), layout.head);
    return beside.size() >= 2 && std::ranges::count(beside, layout.tail) > 0 ? layout
                                                                             : anyLayout(random);
}

TEST(AnyMix, IsFairAndItsRecordingReplaysToTheSameEnd) {
    Random random(25);
    std::size_t walls = 0;
    int flips = 0;
    for (Seed seed = 0; seed < 300 && !HasFailure(); ++seed) {
        const Mix mix = anyMix(random);
        Game game = mixedGame(mix, anyLayout(random), seed);
        SCOPED_TRACE(recordingText(game));
        while (!game.isOver() && game.moves() < 400) {
            const Round before = game.round();
            random.below(10) == 0 ? wanderOnce(game, random) : forage(game);
            if (!game.isOver()) {
                Fairness(before, game.round(), mix).check();
            }
            flips += game.snake().restLeft() > before.snake().restLeft() ? 1 : 0;
        }
        walls += game.round().field().builtWalls().size();

        const Game read = parseRecording(recordingText(game), programFeatures());
        Replay replay(read.recording().value());
        replay.seek(replay.lastMoment());
        EXPECT_EQ(replay.game().snake().body(), game.snake().body());
        EXPECT_EQ(cellsOf(Item::Kind::food, replay.game().round()),
                  cellsOf(Item::Kind::food, game.round()));
        EXPECT_EQ(recordingText(read), recordingText(game));
    }
    EXPECT_GT(walls, 300U);
    EXPECT_GT(flips, 1000);
}

}  // namespace
}  // namespace snake
