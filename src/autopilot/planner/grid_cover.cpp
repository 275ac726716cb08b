#include "autopilot/planner/grid_cover.h"

#include <iterator>
#include <queue>
#include <tuple>
#include <utility>

namespace snake {
namespace {

// Gives each cell an exit of its own, at the least cost in all: the Hungarian method. An exit that
// is in demand gets a price, so that no cell would rather have another than the one that it has.
class ExitAuction {
public:
    ExitAuction(const Floor& floor, Point origin)
        : floor_(floor), origin_(origin), places_(floor.mapSize().area()) {}

    void offer(Cell exit) { places_[exit].isOffered = true; }
    Cell exitOf(Cell cell) const { return places_[cell].exit; }

    // Dijkstra's search for the cheapest chain of cells that each take the next one's exit.
    void serve(Cell start) {
        bids_ = {};
        std::vector<std::pair<Cell, int>> settled;
        Cell exit = kNoCell;
        int cost = 0;
        for (Cell cell = start; cell != kNoCell; cell = places_[exit].owner) {
            bidFor(cell, cost - (cell == start ? 0 : costOf(cell, exit)), start);
            Cell bidder = kNoCell;
            do {
                std::tie(cost, std::ignore, exit, bidder) = bids_.top();
                bids_.pop();
            } while (places_[exit].settledFor == start);
            places_[exit].settledFor = start;
            places_[exit].bidder = bidder;
            settled.emplace_back(exit, cost);
        }
        for (const auto& [cell, costThen] : settled) {
            places_[cell].price += cost - costThen;
        }
        while (exit != kNoCell) {
            const Cell bidder = places_[exit].owner = places_[exit].bidder;
            exit = std::exchange(places_[bidder].exit, exit);
        }
    }

private:
    struct Place {
        Cell exit = kNoCell;
        bool isOffered = false;  // This and the rest are of the cell as an exit.
        Cell owner = kNoCell;
        int price = 0;
        Cell settledFor = kNoCell;
        Cell bidder = kNoCell;
    };

    // Its cost, whether it would put another cell out, the exit, and who bids.
    using Bid = std::tuple<int, bool, Cell, Cell>;

    void bidFor(Cell cell, int costSoFar, Cell start) {
        for (const Cell exit : floor_.around(cell)) {
            if (places_[exit].isOffered && places_[exit].settledFor != start) {
                bids_.emplace(costSoFar + costOf(cell, exit), places_[exit].owner != kNoCell, exit,
                              cell);
            }
        }
    }

    int costOf(Cell cell, Cell exit) const {
        const int width = floor_.mapSize().width;
        const bool isLeftColumn = (cell % width + origin_.x) % 2 == 0;
        const bool isTopRow = (cell / width + origin_.y) % 2 == 0;
        const bool goesWithStreets =
            exit == cell + (isTopRow ? 1 : -1) || exit == cell + (isLeftColumn ? -width : width);
        return places_[exit].price + (goesWithStreets ? 0 : 1);
    }

    const Floor& floor_;
    Point origin_;
    CellArray<Place> places_;
    std::priority_queue<Bid, std::vector<Bid>, std::greater<>> bids_;
};

}  // namespace

CycleCover coverAlongGrid(const Floor& floor, const Circuit& circuit, Point origin) {
    CycleCover cover(floor);
    cover.addCycle(circuit.cells);
    for (const Circuit::Spare& spare : circuit.spares) {
        cover.pin(spare.twin);
    }
    std::vector<Cell> loose;
    std::ranges::copy_if(floor.cells(), std::back_inserter(loose),
                         [&](Cell cell) { return !cover.isHole(cell) && cover.mayRelink(cell); });
    ExitAuction auction(floor, origin);
    for (const Cell cell : loose) {
        auction.offer(cover.next(cell));
    }
    for (const Cell cell : loose) {
        auction.serve(cell);
    }
    for (const Cell cell : loose) {
        cover.link(cell, auction.exitOf(cell));
    }
    return cover;
}

}  // namespace snake
