#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "duel/search/alpha_beta.h"
#include "look/theme.h"

namespace snake {

// The cells nearest to a head, as a graph of squares that are numbered from 1, nearest first. Its
// edges go through portals and open edges, and never into a wall or a dead end.
class Sight {
public:
    static constexpr std::size_t kSquares = 1024;

    explicit Sight(const Board& board) : squares_(board.mapSize().area()) {}

    void lookFrom(const Field& field, Cell head) {
        for (const Cell cell : cells_) {
            squares_[cell] = kNoSquare;
        }
        cells_ = {kNoCell, head};
        squares_[head] = 1;
        const Board& board = field.board();
        for (std::size_t at = 1; at < cells_.size(); ++at) {
            for (const Direction way : kDirections) {
                const Cell next = field.neighbour(cells_[at], way);
                // A snake may start in a dead end, and must find its way out.
                const bool isWay = !field.isWall(next) &&
                                   (board.isPlayable(next) || !board.isPlayable(cells_[at]));
                if (isWay && squares_[next] == kNoSquare && cells_.size() < kSquares) {
                    distances_[cells_.size()] = distances_[at] + 1;
                    squares_[next] = static_cast<std::uint16_t>(cells_.size());
                    cells_.push_back(next);
                }
                neighbours_[at][indexOf(way)] = isWay ? squares_[next] : std::uint16_t{kNoSquare};
            }
        }
    }

    int size() const { return static_cast<int>(cells_.size()); }
    Square squareOf(Cell cell) const { return squares_[cell]; }
    Cell cellOf(Square square) const { return cells_[square]; }
    // In the order of Direction.
    const std::array<std::uint16_t, 4>& neighbours(Square square) const {
        return neighbours_[square];
    }
    // From the head, in moves, as if there were no snakes.
    int distance(Square square) const { return distances_[square]; }

private:
    CellArray<std::uint16_t> squares_;
    std::vector<Cell> cells_;
    std::array<std::array<std::uint16_t, 4>, kSquares> neighbours_{};
    std::array<int, kSquares> distances_{};
};

template <typename T>
using PerSnake = std::array<T, kMostSnakes>;

// Any round as the search sees it. Each square has the move at which it opens, so tails move by
// themselves, and a snake that is not searched can be left as it lies. Moves count from the root.
class GraphPosition {
public:
    struct Head {
        Square square = kNoSquare;  // none if the snake is out, or out of sight
        int move = 0;               // after which it stands there
        int length = 0;
        int growthLeft = 0;
        int meals = 0;  // since the root
    };

    // One snake's part of the Voronoi partition.
    struct Share {
        int squares = 0;
        Room room = Room::ample;
        Square food = kNoSquare;  // the nearest that it can win
        int moveOfMeal = 0;
    };

    GraphPosition(const Round& round, const Sight& sight);

    const Head& head(Side side) const { return heads_[side]; }
    bool isBeside(Side side, Square square) const {
        return std::ranges::count(sight_->neighbours(head(side).square), square) > 0;
    }
    bool isOpen() const;
    // The squares that a snake can enter with its next move.
    Targets targets(Side side) const;
    // True if the snake has eaten.
    bool advance(Side side, Square target);
    void putOut(Side side) { heads_[side].square = kNoSquare; }
    // Flood fills from all heads, which start with that move or else when the head is there. A
    // square that two reach at once goes to the longer, and at equal length to `viewer` if it
    // `winsTies`.
    PerSnake<Share> divide(Side viewer, bool winsTies, int firstMove) const;

private:
    template <typename T>
    using PerSquare = std::array<T, Sight::kSquares>;

    const Sight* sight_;
    PerSnake<Head> heads_{};
    PerSquare<std::int16_t> opensAt_{};
    PerSquare<std::uint8_t> owners_{};  // of the bodies, from 1
    PerSquare<std::uint8_t> meals_{};   // 1 more than the cells that a food adds
};

}  // namespace snake
