#include "autopilot/wall_detour.h"

#include <algorithm>

namespace snake {
namespace {

// Whether the head can reach its tail, or twice its length in free cells.
bool hasRoom(const Game& game) {
    CellArray<std::uint8_t> seen(game.board().mapSize().area());
    int wanted = 2 * game.length() + 1;
    const std::vector<Cell> reached = game.board().flood(
        game.head(), seen, [&](Cell cell) { return game.isFree(cell) && wanted-- > 0; });
    const auto leadsToTail = [&](Direction direction) {
        const Cell beside = game.board().neighbour(game.tail(), direction);
        return beside != game.head() && seen[beside] != 0;
    };
    return std::ssize(reached) > 2 * game.length() + 1 ||
           std::ranges::any_of(kDirections, leadsToTail) || game.isOver();
}

bool eatsWithRoom(Game game, const std::deque<Direction>& moves) {
    for (const Direction move : moves) {
        if (game.step(move) != Game::Outcome::moved) {
            return !game.crashed() && hasRoom(game);
        }
    }
    return false;
}

// Goes straight to a wall, and then follows it until the food, a dead end or a whole lap.
std::deque<Direction> alongTheWall(Game game, bool isRightHanded) {
    std::deque<Direction> moves;
    bool hasWall = false;
    while (game.food() && !game.isOver() && moves.size() < game.board().playableCells().size()) {
        const Direction ahead = game.heading();
        const Direction hand = isRightHanded ? turnedRight(ahead) : turnedLeft(ahead);
        hasWall = hasWall || !game.canMove(hand) || !game.canMove(ahead);
        Direction move =
            game.canMove(ahead) || !game.canMove(opposite(hand)) ? ahead : opposite(hand);
        if (hasWall && game.canMove(hand)) {
            move = hand;
        }
        moves.push_back(move);
        game.step(move);
    }
    return moves;
}

}  // namespace

std::deque<Direction> detourToFood(const Game& game, const std::deque<Direction>& shortest) {
    for (const auto& moves : {alongTheWall(game, true), alongTheWall(game, false), shortest}) {
        if (eatsWithRoom(game, moves)) {
            return moves;
        }
    }
    return {};
}

}  // namespace snake
