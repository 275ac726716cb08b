#include "levels/tour/tour.h"

#include <set>

#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/tour/obstacle.h"
#include "support/helpers.h"
#include "support/random_levels.h"

namespace snake {
namespace {

using Answer = TourVerdict::Answer;

bool isCircuitOf(const Board& board, const std::vector<Cell>& cells) {
    const Floor floor(board, Floor::Edges::asOnTheBoard);
    CellArray<int> visits(board.mapSize().area());
    Cell before = cells.back();
    return std::ranges::all_of(cells, [&](Cell cell) {
        return floor.areNeighbours(std::exchange(before, cell), cell) && ++visits[cell] == 1;
    });
}

bool isATour(const TourVerdict& verdict, const Board& board) {
    return verdict.answer == Answer::found && verdict.isSureToWin && !verdict.obstacle &&
           verdict.circuit.cells.size() == board.playableCells().size() &&
           isCircuitOf(board, verdict.circuit.cells);
}

bool findsATour(const Layout& layout) {
    const Board board(layout);
    return isATour(findTour(board), board);
}

// Walks every path, and shares no reasoning with the code under test.
bool closesATour(const Board& board, Cell cell, std::uint64_t visited, std::size_t length) {
    return std::ranges::any_of(kDirections, [&](Direction direction) {
        const Cell next = board.neighbour(cell, direction);
        if (length == board.playableCells().size()) {
            return next == board.playableCells().front();
        }
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(next);
        return board.isPlayable(next) && (visited & bit) == 0 &&
               closesATour(board, next, visited | bit, length + 1);
    });
}

TEST(Tour, IsFoundOnEveryLevelOfBlocks) {
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Size size{4 + random.below(24), 4 + random.below(24)};
        ASSERT_TRUE(findsATour(blockLevel(seed == 0 ? Size{200, 200} : size, random))) << seed;
    }
}

TEST(Tour, IsFoundOnEveryMazeAndOnTheDrawnLevelsButRooms) {
    for (int side = 5; side < 60; ++side) {
        EXPECT_TRUE(findsATour(mazeLevel({side, 64 - side}, static_cast<Seed>(side)))) << side;
    }
    for (const std::string_view name : levelNames()) {
        if (const std::optional<Layout> layout = drawnLevel(name)) {
            EXPECT_EQ(findsATour(*layout), name != "rooms" && name != "islands") << name;
        }
    }
}

TEST(Tour, AnOpenBoardHasOneOrElseASpare) {
    for (int at = 0; at < 14 * 14; ++at) {
        const Board board({.size = {4 + at % 14, 4 + at / 14}});
        const TourVerdict verdict = findTour(board);
        EXPECT_TRUE(verdict.isSureToWin) << at;
        EXPECT_TRUE(isCircuitOf(board, verdict.circuit.cells)) << at;
        EXPECT_EQ(verdict.answer, board.size().area() % 2 == 0 ? Answer::found : Answer::none);
    }
    // An open edge of odd length joins two cells of one colour.
    EXPECT_TRUE(findsATour({.size = {29, 29}, .wraps = true}));
}

TEST(Tour, TheVerdictAndEachProofAgreeWithWalkingEveryPath) {
    std::set<Answer> answers;
    std::set<Obstacle::Kind> kinds;
    for (Seed seed = 0; seed < 250; ++seed) {
        Random random(seed);
        const bool wraps = seed % 3 == 0;
        const Layout layout =
            scatteredLevel({5, 4 + random.below(2)}, wraps ? 35 : 18, wraps, random);
        const Board board(layout);
        const Cell first = board.playableCells().front();
        const bool hasTour =
            closesATour(board, first, std::uint64_t{1} << static_cast<unsigned>(first), 1);
        const TourVerdict verdict = findTour(board);
        ASSERT_EQ(isATour(verdict, board), hasTour) << seed;
        answers.insert(verdict.answer);

        const Floor floor(board, Floor::Edges::asOnTheBoard);
        WorkMeter work;
        for (const std::optional<Obstacle>& obstacle :
             {findCutCell(floor), findUnequalColours(floor), findForcedContradiction(floor),
              findUncoverableCell(floor, work)}) {
            if (obstacle) {
                ASSERT_FALSE(hasTour) << seed;
                kinds.insert(obstacle->kind);
            }
        }
        const CompleteSearch search = searchCompletely(floor, work);
        ASSERT_FALSE(search.gaveUp);
        ASSERT_EQ(!search.tour.empty() && isCircuitOf(board, search.tour), hasTour) << seed;
    }
    EXPECT_EQ(answers, (std::set{Answer::found, Answer::none}));
    EXPECT_GE(kinds.size(), 5U);
}

TEST(Tour, NamesTheObstacleAndItsPlace) {
    using enum Obstacle::Kind;
    const auto expect = [](const Layout& layout, Obstacle::Kind kind, Point place) {
        const Board board(layout);
        const Obstacle obstacle = findTour(board).obstacle.value_or(Obstacle{.place = 1});
        EXPECT_EQ(obstacle.kind, kind);
        EXPECT_EQ(board.pointOf(obstacle.place), place);
        return obstacle;
    };
    const Obstacle colours = expect({.size = {5, 5}}, unequalColours, {1, 1});
    EXPECT_EQ(std::pair(colours.moreCells, colours.fewerCells), std::pair(13, 12));
    expect(parseLevel("#######\n# * ###\n#   ###\n#     #\n###   #\n###   #\n#######\n"), cutCell,
           {3, 3});
    expect(parseLevel("########\n# *    #\n# ## # #\n# ## # #\n#      #\n########\n"),
           forcedShortLoop, {4, 4});
    EXPECT_EQ(findTour(Board(drawnLevel("rooms").value_or(Layout{}))).answer, Answer::none);
}

}  // namespace
}  // namespace snake
