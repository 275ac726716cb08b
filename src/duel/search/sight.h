#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "duel/search/position.h"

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

}  // namespace snake
