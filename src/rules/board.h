#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <gsl/assert>
#include <gsl/pointers>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/cell_array.h"
#include "base/geometry.h"
#include "base/size_text.h"

namespace snake {

// A place on the map, counted in reading order. The outer walls are part of the map.
using Cell = int;
// The map's top left corner is a wall, and so can stand for no cell.
inline constexpr Cell kNoCell = 0;

inline constexpr Size kClassicSize{29, 29};
inline constexpr SideLimits kBoardLimits{4, 1000};

constexpr Size mapSizeOf(Size board) {
    return {board.width + 2, board.height + 2};
}

// A head that enters one end comes out beyond the other, heading the same way, in the same move.
struct PortalPair {
    char letter = 'A';
    std::array<Point, 2> ends{};

    friend bool operator==(const PortalPair&, const PortalPair&) = default;
};

// The letters that a picture may give to its portals.
inline constexpr std::string_view kPortalLetters = "ABCDEF";

// One end of a pair.
struct Portal {
    char letter = 'A';
    Cell cell = kNoCell;
    Cell twin = kNoCell;
};

// Everything that is chosen about a board. Points are map positions.
struct Layout {
    Size size = kClassicSize;  // inside the outer walls
    bool wraps = false;
    std::vector<Point> innerWalls{};
    Point head{3, 3};
    Point tail{2, 3};
    std::optional<Point> secondHead{};  // if the picture marks a start for two
    // In the order of their letters. Their cells are among the inner walls, so whatever knows
    // nothing of portals keeps clear of them.
    std::vector<PortalPair> portals{};

    friend bool operator==(const Layout&, const Layout&) = default;
};

// What does not change during a game: the walls, and which cell lies next to which.
class Board {
public:
    enum class Ground : std::uint8_t { floor, wall, openEdge };

    explicit Board(Layout layout);

    const Layout& layout() const { return layout_; }
    Size size() const { return layout_.size; }
    Size mapSize() const { return mapSizeOf(layout_.size); }

    Cell cellAt(Point point) const { return point.y * mapSize().width + point.x; }
    Point pointOf(Cell cell) const { return {cell % mapSize().width, cell / mapSize().width}; }
    Ground ground(Cell cell) const { return ground_[cell]; }
    bool isFloor(Cell cell) const { return ground_[cell] == Ground::floor; }
    // Whether it lies within the outer walls.
    bool isInside(Point point) const { return size().contains(point - Point{1, 1}); }

    // The cell beside a floor cell, which may be a wall or a portal.
    Cell neighbour(Cell cell, Direction direction) const {
        return wrapped_[cell + strides_[indexOf(direction)]];
    }
    // Where a step lands that goes through any of these portals.
    Cell landing(Cell cell, Direction direction, std::span<const Portal> portals) const {
        const Cell next = neighbour(cell, direction);
        return portals.empty() ? next : passThrough(next, direction, portals);
    }

    // The same with the board's own portals.
    Cell landing(Cell cell, Direction direction) const {
        return landing(cell, direction, portals_);
    }
    std::span<const Portal> portals() const { return portals_; }

    // Whether one step leads from a floor cell to the other. It goes only through these portals.
    bool leadsTo(Cell from, Cell to, std::span<const Portal> portals = {}) const {
        return std::ranges::any_of(
            kDirections, [&](Direction way) { return landing(from, way, portals) == to; });
    }
    // The direction of that step. There must be one.
    Direction directionBetween(Cell from, Cell to, std::span<const Portal> portals = {}) const {
        const auto found = std::ranges::find(
            kDirections, to, [&](Direction way) { return landing(from, way, portals); });
        Expects(found != kDirections.end());
        return *found;
    }

    // The distance as if there were no walls and no portals.
    int movesBetween(Cell one, Cell other) const {
        const auto [x, y] = pointOf(one) - pointOf(other);
        return movesAlong(x, size().width, layout_.wraps) +
               movesAlong(y, size().height, layout_.wraps);
    }

    // The floor that the snake can reach, through portals too, in reading order.
    std::span<const Cell> reachableCells() const { return reachable_; }
    bool isReachable(Point point) const {
        return mapSize().contains(point) && std::ranges::binary_search(reachable_, cellAt(point));
    }
    // The same without dead ends, which are too narrow to turn round in. Only these cells get food
    // and count towards a full board. A floor with no loop is all dead ends, and is kept whole.
    std::span<const Cell> playableCells() const { return playable_; }
    bool isPlayable(Cell cell) const { return isPlayable_[cell] != 0; }
    // Whether the floor has a loop: a closed path of cells.
    bool hasLoop() const { return hasLoop_; }

    // The start, and then the floor joined to it through cells that `admits`, nearest first. Each
    // is marked in `seen`, and a marked cell is not entered again.
    template <typename Predicate>
    std::vector<Cell> flood(Cell start, CellArray<std::uint8_t>& seen, Predicate admits,
                            bool usesPortals = true) const {
        std::vector reached{start};
        seen[start] = 1;
        for (std::size_t at = 0; at < reached.size(); ++at) {
            for (const Direction direction : kDirections) {
                const Cell next = usesPortals ? landing(reached[at], direction)
                                              : neighbour(reached[at], direction);
                if (seen[next] == 0 && isFloor(next) && admits(next)) {
                    seen[next] = 1;
                    reached.push_back(next);
                }
            }
        }
        return reached;
    }
    std::vector<Cell> flood(Cell start, CellArray<std::uint8_t>& seen) const {
        return flood(start, seen, [](Cell /*cell*/) { return true; });
    }
    // The same, but no more than `enough` cells: the room of a snake that uses no portal.
    template <typename Predicate>
    std::vector<Cell> roomFrom(Cell start, int enough, Predicate admits) const {
        CellArray<std::uint8_t> seen(mapSize().area());
        return flood(start, seen, [&](Cell cell) { return admits(cell) && --enough > 0; }, false);
    }

private:
    Cell passThrough(Cell cell, Direction direction, std::span<const Portal> portals) const;
    void buildEdges();
    void findPlayableCells();
    void dropDeadEnds();

    Layout layout_;
    std::array<int, 4> strides_;
    CellArray<Ground> ground_;
    CellArray<Cell> wrapped_;  // the cell itself, except that an open edge leads to the far side
    std::vector<Portal> portals_;
    std::vector<Cell> reachable_;
    std::vector<Cell> playable_;
    CellArray<std::uint8_t> isPlayable_;
    bool hasLoop_ = false;
};

using SharedBoard = gsl::not_null<std::shared_ptr<const Board>>;

inline SharedBoard makeBoard(Layout layout) {
    return std::make_shared<const Board>(std::move(layout));
}

}  // namespace snake
