#include "autopilot/forager_pilot.h"

#include <string>
#include <vector>

#include "base/failure.h"
#include "rules/layout_picture.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"
#include "twists/twists.h"

namespace snake {
namespace {

Layout twoRoomsAndAPortal() {
    return layoutOf(std::vector<std::string>{"###########", "#....#....#", "#.*..#....#",
                                             "#..A.#.A..#", "#....#....#", "###########"})
        .value();
}

std::vector<Cell> foragersRoute(const Round& round) {
    return ForagerPilot(round.board()).plannedRoute(round);
}

TEST(Forager, GoesForTheNearestFoodAndRoundPoison) {
    Round round(makeBoard({.size = {12, 12}}));
    const Board& board = round.board();
    round.lay({board.cellAt({11, 11})});
    round.lay({board.cellAt({6, 3})});
    EXPECT_EQ(foragersRoute(round).size(), 3U);
    round.lay({.cell = board.cellAt({4, 3}), .kind = Item::Kind::poison, .growth = -3});
    EXPECT_EQ(foragersRoute(round).size(), 5U);
    EXPECT_EQ(foragersRoute(round).back(), board.cellAt({6, 3}));
}

TEST(Forager, LeavesAFoodThatWouldTrapIt) {
    Round round(makeBoard({.size = {12, 12}}));
    const Board& board = round.board();
    round.addSnake({board.cellAt({4, 2}), board.cellAt({5, 2}), board.cellAt({5, 3}),
                    board.cellAt({5, 4}), board.cellAt({4, 4})});
    round.lay({board.cellAt({4, 3})});
    round.lay({board.cellAt({9, 9})});
    EXPECT_EQ(foragersRoute(round).back(), board.cellAt({9, 9}));
}

TEST(Forager, CountsTheGrowthThatIsStillToCome) {
    for (Seed seed = 0; seed < 20; ++seed) {
        Round round(makeBoard({.size = {12, 12}}));
        ForagerPilot pilot(round.board());
        for (Random random(seed); round.snake().length() < 50;) {
            if (!round.food()) {
                round.lay({.cell = round.drawEmptyCell(random), .growth = 5});
            }
            ASSERT_FALSE(round.step(pilot.chooseMove(round).value()).loss) << seed;
        }
    }
}

TEST(Forager, IsTheOnlyPilotForRoomsThatOnlyPortalsJoin) {
    GameSetup setup{classicRules()};
    setup.walls = {.name = "rooms",
                   .make = [](const GameSetup&, Seed) { return twoRoomsAndAPortal(); }};
    EXPECT_THROW(pilotPlayer(allPilots().front(), setup), UsageError);
    const Player forager = pilotPlayer(allPilots().back(), setup);
    EXPECT_EQ(forager.whyMayLose, "some food can be had only through portals");
    Game game = setup.newGame(1);
    playRound(game, {forager});
    EXPECT_GT(game.snake().length(), 16) << "a room has 15 cells";
}

TEST(Forager, NearlyFillsABoardWhosePortalsOrFoodMove) {
    for (const std::string twist : {"portals", "runaway"}) {
        int length = 0;
        for (Seed seed = 0; seed < 3; ++seed) {
            Game game({.rules = classicRules(),
                       .board = makeBoard({.size = {14, 12}}),
                       .seed = seed,
                       .modifiers = Mix{.twists = {twist}}.modifiers()});
            playRound(game, {pilotNamed("forager")});
            length += game.snake().length();
        }
        EXPECT_GT(length, 3 * 14 * 12 * 95 / 100) << twist;
    }
}

TEST(Forager, NeverCrashesInAnyMixAndFillsMuchOfTheBoard) {
    constexpr int kGames = 24;
    int percent = 0;
    for (Seed seed = 0; seed < kGames; ++seed) {
        Random random(seed);
        Mix mix{.foods = 1 + random.below(4)};
        for (const TwistKind& kind : allTwists()) {
            if (random.below(2) == 0) {
                mix.twists.push_back(kind.modifier->name());
            }
        }
        const Layout layout = scatteredLevel({12, 10}, random.below(6), seed % 3 == 0, random);
        Game game({.rules = classicRules(),
                   .board = makeBoard(layout),
                   .seed = seed,
                   .modifiers = mix.modifiers()});
        playRound(game, {pilotNamed("forager")});
        ASSERT_FALSE(game.snake().hasCrashed()) << seed;
        percent += 100 * game.snake().length() / static_cast<int>(game.round().field().capacity());
    }
    EXPECT_GT(percent / kGames, 75);
}

}  // namespace
}  // namespace snake
