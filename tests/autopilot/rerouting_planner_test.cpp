#include <array>

#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/tour/tour.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/random_levels.h"

namespace snake {
namespace {

int lengthReached(std::string_view pilot, const SharedBoard& board, Seed seed) {
    Game game = classicGame(board, seed);
    playRound(game, {pilotNamed(pilot)});
    EXPECT_FALSE(game.snake().hasCrashed()) << pilot << " seed " << seed;
    return game.snake().length();
}

int meanLength(const SharedBoard& board, int games) {
    int total = 0;
    for (int game = 0; game < games; ++game) {
        total += lengthReached("planner", board, static_cast<Seed>(game));
    }
    return total / games;
}

TEST(ReroutingPlanner, Reaches484OfThe488CellsOfRooms) {
    const SharedBoard board = makeBoard(drawnLevel("rooms").value_or(Layout{}));
    const Circuit circuit = findCircuit(*board);
    EXPECT_EQ(circuit.size(), 484);
    EXPECT_EQ(circuit.spares.size(), 4U);
    EXPECT_GE(lengthReached("planner", board, 1), 484);
}

TEST(ReroutingPlanner, GetsFurtherThanBfsOnLevelsWithoutATour) {
    int ahead = 0;
    int behind = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const SharedBoard board = makeBoard(scatteredLevel({9, 8}, 12, seed % 4 == 0, random));
        if (!isSureToWin(*board, findCircuit(*board))) {
            const int lead =
                lengthReached("planner", board, seed) - lengthReached("bfs", board, seed);
            ahead += lead > 0 ? 1 : 0;
            behind += lead < 0 ? 1 : 0;
        }
    }
    // One game in small rooms joined by single doors is partly luck. Over hundreds, it is 7 to 1.
    EXPECT_GT(ahead, 15);
    EXPECT_GT(ahead, 3 * behind);
}

TEST(ReroutingPlanner, AndBfsCopeWithSeveralFoodsAndPortals) {
    for (const std::string_view pilot : {"planner", "bfs"}) {
        std::array<int, 2> lengths{};
        for (Seed seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const SharedBoard board = makeBoard(smallLevelWithPortals(random));
            if (findNeedOfPortals(Floor(*board, Floor::Edges::asOnTheBoard))) {
                continue;  // Such a level is for the forager alone.
            }
            for (const int foods : {1, 2 + random.below(8)}) {
                Game game = gameWithFoods(board, foods, seed);
                playRound(game, {pilotNamed(pilot)});
                ASSERT_FALSE(game.snake().hasCrashed()) << pilot << " seed " << seed;
                lengths.at(foods == 1 ? 0 : 1) += game.snake().length();
            }
        }
        EXPECT_GE(lengths.back(), lengths.front()) << pilot;
    }
}

// No circuit holds both rooms, so it must leave one and make another.
TEST(ReroutingPlanner, CrossesACorridorBetweenTwoRooms) {
    const SharedBoard board = makeBoard(parseLevel(
        "############\n# *  ##    #\n#          #\n#    ##    #\n#    ##    #\n############\n"));
    EXPECT_GE(meanLength(board, 10), 10);
}

// To turn round in a room, the whole snake must fit in it. The smaller has 36 cells.
TEST(ReroutingPlanner, NearlyFillsARoomWithOneDoor) {
    const SharedBoard board =
        makeBoard(parseLevel("################\n"
                             "# *     #      #\n"
                             "#       #      #\n"
                             "#       #      #\n"
                             "#       #      #\n"
                             "#              #\n"
                             "#       #      #\n"
                             "################\n"));
    EXPECT_GE(meanLength(board, 10), 35);
}

// A circuit uses few of the doors in each wall, and a long snake has to make room to use another.
TEST(ReroutingPlanner, ClearsTheWayToFoodInADoor) {
    Layout layout{.size = {23, 17}};
    for (int y = 1; y <= layout.size.height; y += 2) {
        layout.innerWalls.insert(layout.innerWalls.end(), {{6, y}, {12, y}, {18, y}});
    }
    const SharedBoard board = makeBoard(layout);
    EXPECT_GE(meanLength(board, 4), findCircuit(*board).size() * 9 / 10);
}

}  // namespace
}  // namespace snake
