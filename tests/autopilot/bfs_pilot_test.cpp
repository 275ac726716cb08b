#include "autopilot/bfs_pilot.h"

#include "levels/built_in_levels.h"
#include "support/helpers.h"

namespace snake {
namespace {

// A checksum of the moves, which are fewer than asked for if the pilot gives up.
std::uint32_t checksumOfMoves(const Layout& layout, Seed seed, int moves) {
    Game game = classicGame(makeBoard(layout), seed);
    BfsPilot pilot(game.board());
    std::uint32_t checksum = 0;
    while (game.moves() < moves && !game.isOver()) {
        const std::optional<Direction> move = pilot.chooseMove(game.round());
        if (!move) {
            break;
        }
        checksum = checksum * 31 + static_cast<std::uint32_t>(indexOf(*move));
        game.step(*move);
    }
    return checksum;
}

// The figures are from whole games of version 1.0, which searched in full before every move.
TEST(BfsPilot, ItsShortCutsChangeNoMove) {
    EXPECT_EQ(checksumOfMoves({.size = {6, 6}}, 1, 291), 3510671279U);
    EXPECT_EQ(checksumOfMoves({.size = {13, 13}}, 2, 4474), 2902960899U);
    EXPECT_EQ(checksumOfMoves({.size = {16, 16}}, 5, 9225), 3740853041U);
    EXPECT_EQ(checksumOfMoves({.size = {9, 12}, .wraps = true}, 3, 1818), 4066245304U);
    EXPECT_EQ(checksumOfMoves({.size = {4, 20}, .wraps = true}, 4, 970), 586454655U);
}

// Whoever runs a pilot relies on this to tell that it is circling.
TEST(BfsPilot, WithNoMemoryItMovesAsANewPilotWould) {
    Game game = classicGame(makeBoard(mazeLevel({11, 11}, 1)), 1);
    BfsPilot pilot(game.board());
    int movesWithMemory = 0;
    while (game.moves() < 2000 && !game.isOver()) {
        const bool hasMemory = pilot.hasMemory();
        const std::optional<Direction> move = pilot.chooseMove(game.round());
        if (hasMemory) {
            ++movesWithMemory;
        } else {
            ASSERT_EQ(move, BfsPilot(game.board()).chooseMove(game.round())) << game.moves();
        }
        if (!move) {
            break;
        }
        game.step(*move);
    }
    EXPECT_GT(movesWithMemory, 0);
    EXPECT_LT(movesWithMemory, game.moves());
}

}  // namespace
}  // namespace snake
