#include "levels/tour/mending.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "base/failure.h"
#include "levels/level.h"
#include "levels/tour/tour.h"
#include "support/helpers.h"

namespace snake {
namespace {

// `isFloor` is asked about each cell, counted from 0 inside the outer walls.
Layout shapeOf(Size size, const std::function<bool(int x, int y)>& isFloor) {
    std::string picture;
    for (int y = -1; y <= size.height; ++y) {
        for (int x = -1; x <= size.width; ++x) {
            picture += size.contains({x, y}) && isFloor(x, y) ? ' ' : '#';
        }
        picture += '\n';
    }
    return parseLevel(picture);
}

Layout scatteredWalls(int side, int percent) {
    Random random(1);
    return shapeOf({side, side},
                   [&](int x, int y) { return x + y < 4 || random.below(100) >= percent; });
}

// Checks that the mended file has a tour and the same starts, and gives the number of changes.
int changesToMend(const Layout& layout) {
    const Board board(layout);
    const std::optional<Mending> mending =
        mendForTour(board, board.hasLoop() ? findTour(board).circuit : Circuit{});
    if (!mending) {
        ADD_FAILURE() << "not mended:\n" << changedLevelFile(layout, {}, {});
        return 0;
    }
    Layout mended = parseLevel(changedLevelFile(layout, {}, mending->changes));
    mended.wraps = layout.wraps;
    const TourVerdict verdict = findTour(Board(mended));
    EXPECT_EQ(verdict.answer, TourVerdict::Answer::found);
    EXPECT_EQ(verdict.circuit.cells.size(), mending->tourLength);
    EXPECT_EQ(mended.head, layout.head);
    EXPECT_EQ(mended.secondHead, layout.secondHead);
    return static_cast<int>(mending->changes.size());
}

TEST(Mending, ChangesAtMostThreeInAHundredCellsOfADiscAHeartOrALetter) {
    const Layout disc = shapeOf(
        {23, 23}, [](int x, int y) { return (x - 11) * (x - 11) + (y - 11) * (y - 11) <= 132; });
    const Layout heart = shapeOf({26, 22}, [](int x, int y) {
        const int fromMiddle = std::abs(2 * x - 25) / 2;
        return y < 6 ? (fromMiddle - 6) * (fromMiddle - 6) + (y - 6) * (y - 6) <= 42
                     : fromMiddle <= 21 - y;
    });
    const Layout letterT =
        shapeOf({21, 21}, [](int x, int y) { return y < 5 || std::abs(x - 10) < 4; });
    for (const Layout& layout : {disc, heart, letterT}) {
        const int changes = changesToMend(layout);
        EXPECT_GT(changes, 0);
        EXPECT_LE(100 * changes, 3 * (layout.size.area() - std::ssize(layout.innerWalls)));
    }
}

TEST(Mending, WidensACorridorRatherThanWallOffARoom) {
    for (const int length : {1, 3, 8}) {
        EXPECT_EQ(changesToMend(
                      shapeOf({20 + length, 10},
                              [&](int x, int y) { return x < 10 || x >= 10 + length || y == 4; })),
                  length);
    }
}

TEST(Mending, KeepsBothStartsAtTheEndsOfALongCorridor) {
    Layout layout = shapeOf({60, 10}, [](int x, int y) { return x < 10 || x >= 50 || y == 4; });
    layout.secondHead = {55, 5};
    EXPECT_EQ(changesToMend(layout), 40);
}

TEST(Mending, KeepsStartsThatNoLoopPasses) {
    changesToMend(
        parseLevel("#########\n#   #####\n#     1 #\n#   #####\n## ######\n# 2 #####\n#########"));
    changesToMend(parseLevel("######\n# *  #\n#### #\n#### #\n#    #\n######"));
}

TEST(Mending, GivesAnySmallLevelATour) {
    Random random(1);
    for (int level = 0; level < 30; ++level) {
        Layout layout = shapeOf({4 + level % 7, 4 + level % 5},
                                [&](int x, int y) { return x + y < 2 || random.below(4) > 0; });
        layout.wraps = level % 2 == 1;
        changesToMend(layout);
    }
}

TEST(Mending, ChangesFewCellsAmongScatteredWalls) {
    EXPECT_LE(changesToMend(scatteredWalls(45, 1)), 9);
    Layout dense = scatteredWalls(45, 30);
    dense.wraps = true;
    EXPECT_LE(changesToMend(dense), 150);
    // Of findTour's searches, only patching finds the tour of this one. The number is exact,
    // because every system must give the same level.
    EXPECT_EQ(changesToMend(scatteredWalls(61, 15)), 111);
}

// Its tour crosses an open edge between two cells of one colour, and the first matching fails.
TEST(Mending, ToursAnOddSideWithOpenEdges) {
    Layout layout = parseLevel(R"(
############################
#        #                 #
# #     #      #   # # #   #
##            #  #       # #
#  #                 #     #
#                  #    #  #
#                        # #
# # #      # ##           ##
#    #         #         # #
#   ##                     #
#     #      #           ###
##        #      #         #
#                          #
#                 #        #
############################
)");
    layout.wraps = true;
    EXPECT_LE(changesToMend(layout), 4);
}

// A WorkMeter reports once for every so many cells that it has counted.
TEST(Mending, TakesAboutTenTimesTheWorkForTenTimesTheCells) {
    const auto reportsToMend = [](int side) {
        std::vector<double> shares;
        const std::optional<Mending> mending = mendForTour(
            Board(scatteredWalls(side, 5)), {}, [&](double share) { shares.push_back(share); });
        EXPECT_TRUE(mending && 200 * std::ssize(mending->changes) < std::ptrdiff_t{side} * side)
            << side;
        EXPECT_TRUE(std::ranges::is_sorted(shares));
        EXPECT_TRUE(!shares.empty() && shares.back() > 0.8 && shares.back() < 1);
        return shares.size();
    };
    const std::size_t small = reportsToMend(71);
    const std::size_t large = reportsToMend(224);
    EXPECT_GT(large, 7 * small);
    EXPECT_LT(large, 13 * small);
}

TEST(Mending, StopsWhenProgressThrows) {
    const auto stop = [](double /*share*/) { throw Stopped(); };
    EXPECT_THROW(mendForTour(Board(scatteredWalls(30, 5)), {}, stop), Stopped);
}

}  // namespace
}  // namespace snake
