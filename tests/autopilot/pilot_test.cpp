#include "autopilot/pilot.h"

#include <algorithm>
#include <vector>

#include "autopilot/tour/tour.h"
#include "base/failure.h"
#include "levels/built_in_levels.h"
#include "support/helpers.h"

namespace snake {
namespace {

Board boardOfLevel(std::string_view name) {
    return Board(drawnLevel(name).value());
}

TEST(PreparePilot, ChoosesTheBestAndRefusesOneThatLacksItsTour) {
    const Board rooms = boardOfLevel("rooms");
    EXPECT_EQ(preparePilot(nullptr, Board({.size = {5, 5}})).kind->name, "planner");
    EXPECT_EQ(preparePilot(nullptr, rooms).kind->name, "mender");
    try {
        preparePilot(findIn(allPilots(), "cycle"), rooms);
        ADD_FAILURE() << "cycle was not refused";
    } catch (const UsageError& error) {
        EXPECT_STREQ(error.what(),
                     "cycle needs a tour of the level, and none was found. Leave its name out, and "
                     "mender will play.");
    }
}

TEST(PreparePilot, ReportsProgressThatRises) {
    std::vector<double> shares{0};
    preparePilot(nullptr, boardOfLevel("cross"), [&](double share) { shares.push_back(share); });
    EXPECT_GT(shares.size(), 10U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_LE(shares.back(), 1);
}

TEST(PreparePilot, AndFindTourStopWhenProgressThrows) {
    const Board board({.size = {60, 60}, .innerWalls = {{9, 9}, {11, 9}}});
    const auto stop = [](double /*share*/) { throw Stopped(); };
    EXPECT_THROW(preparePilot(nullptr, board, stop), Stopped);
    EXPECT_THROW(findTour(board, stop), Stopped);
}

}  // namespace
}  // namespace snake
