#include "autopilot/wall_detour.h"

#include <algorithm>

namespace snake {
namespace {

// Whether the head can reach its tail, or twice its length in free cells.
bool hasRoom(const Game& game) {
    const Board& board = game.board();
    const int enough = 2 * game.length() + 2;
    const std::vector<Cell> room =
        board.roomFrom(game.head(), enough, [&](Cell cell) { return game.isFree(cell); });
    const auto leadsToTail = [&](Cell cell) {
        return cell != game.head() && board.leadsTo(cell, game.tail());
    };
    return std::ssize(room) == enough || std::ranges::any_of(room, leadsToTail) || game.isOver();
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
