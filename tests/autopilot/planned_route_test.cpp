#include "autopilot/tour/tour.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"

namespace snake {
namespace {

// One pilot is asked for its route before every move, and its twin never is.
void expectRouteToBeKept(const PilotKind& kind, const SharedBoard& board, Seed seed) {
    SoloGame solo(board, seed);
    const Game& game = solo.game();
    PilotRun asked(kind, *board);
    PilotRun unasked(kind, *board);
    std::vector<Cell> earlier;
    while (!solo.isOver() && game.moves() < 300) {
        const std::vector<Cell> route = asked.pilot().plannedRoute(game);
        const std::optional<Direction> move = asked.chooseMove(game);
        ASSERT_EQ(move, unasked.chooseMove(game));
        if (!move) {
            return;
        }
        solo.step(*move);
        ASSERT_FALSE(route.empty());
        ASSERT_EQ(route.front(), game.head());
        // A pilot with a tour never changes its mind.
        if (kind.needsTour && earlier.size() > 1) {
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
            SCOPED_TRACE(std::string(kind.name) + " seed " + std::to_string(seed));
            if (!kind.needsTour || isSureToWin(*board, findCircuit(*board))) {
                expectRouteToBeKept(kind, board, seed);
            }
        }
    }
}

}  // namespace
}  // namespace snake
