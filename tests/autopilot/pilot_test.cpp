#include "autopilot/pilot.h"

#include <algorithm>
#include <vector>

#include "base/failure.h"
#include "base/text.h"
#include "levels/built_in_levels.h"
#include "levels/tour/tour.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"

namespace snake {
namespace {

Board boardOfLevel(std::string_view name) {
    return Board(drawnLevel(name).value());
}

TEST(PreparePilot, SaysWhetherItIsSureAndRefusesCycleWithoutATour) {
    const Board open({.size = {5, 5}});
    const Board rooms = boardOfLevel("rooms");
    EXPECT_TRUE(preparePilot(*findIn(allPilots(), "planner"), open).isSure);
    EXPECT_TRUE(preparePilot(*findIn(allPilots(), "cycle"), open).isSure);
    EXPECT_FALSE(preparePilot(*findIn(allPilots(), "bfs"), open).isSure);
    EXPECT_FALSE(preparePilot(*findIn(allPilots(), "planner"), rooms).isSure);
    try {
        preparePilot(*findIn(allPilots(), "cycle"), rooms);
        ADD_FAILURE() << "cycle was not refused";
    } catch (const UsageError& error) {
        EXPECT_STREQ(
            error.what(),
            "cycle needs a tour of the level, and none was found. planner plays without one.");
    }
}

TEST(PreparePilot, ReportsProgressThatRises) {
    std::vector<double> shares{0};
    preparePilot(allPilots().front(), boardOfLevel("cross"),
                 [&](double share) { shares.push_back(share); });
    EXPECT_GT(shares.size(), 10U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_LE(shares.back(), 1);
}

TEST(PreparePilot, AndFindTourStopWhenProgressThrows) {
    const Board board({.size = {60, 60}, .innerWalls = {{9, 9}, {11, 9}}});
    const auto stop = [](double /*share*/) { throw Stopped(); };
    EXPECT_THROW(preparePilot(allPilots().front(), board, stop), Stopped);
    EXPECT_THROW(findTour(board, stop), Stopped);
}

// One pilot is asked for its route before every move, and a second never is.
void expectRouteToBeKept(const PilotKind& kind, const SharedBoard& board, Seed seed) {
    Game game = classicGame(board, seed);
    const PreparedPilot prepared = preparePilot(kind, *board);
    const std::unique_ptr<Pilot> asked = prepared.make(*board);
    const std::unique_ptr<Pilot> unasked = prepared.make(*board);
    std::vector<Cell> earlier;
    while (!game.isOver() && game.moves() < 300) {
        const std::vector<Cell> route = asked->plannedRoute(game.round());
        const std::optional<Direction> move = asked->chooseMove(game.round());
        ASSERT_EQ(move, unasked->chooseMove(game.round()));
        if (!move) {
            return;
        }
        game.step(*move);
        ASSERT_FALSE(route.empty());
        ASSERT_EQ(route.front(), game.snake().head());
        // A pilot with a tour never changes its mind.
        if (prepared.isSure && earlier.size() > 1) {
            ASSERT_TRUE(std::ranges::equal(std::span(earlier).subspan(1), route));
        }
        earlier = route;
    }
}

TEST(PlannedRoute, IsWhatThePilotDoesAndChangesNothing) {
    for (Seed seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const SharedBoard board =
            makeBoard(scatteredLevel({7, 6 + random.below(2)}, seed < 3 ? 0 : 8, false, random));
        for (const PilotKind& kind : allPilots()) {
            SCOPED_TRACE(concat(kind.name, " seed ", seed));
            if (kind.name != "cycle" || isSureToWin(*board, findCircuit(*board))) {
                expectRouteToBeKept(kind, board, seed);
            }
        }
    }
}

}  // namespace
}  // namespace snake
