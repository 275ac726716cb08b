#include "autopilot/planner/street_map.h"

#include <algorithm>
#include <gsl/assert>

namespace snake {
namespace {

// Streets are counted from the first free cell, and the map from the wall before it.
Cell streetCell(const Board& board, int x, int y) {
    return board.cellAt({x + 1, y + 1});
}

}  // namespace

StreetMap::StreetMap(const Board& board)
    : stops_(board.mapSize().area()), stopCount_(board.size().area() / 2 * 2) {
    Expects(board.layout().innerWalls.empty());
    const auto [width, height] = board.size();
    const Size even{width / 2 * 2, height / 2 * 2};
    layStreets(board, even);
    for (int y = 0; width > even.width && y < even.height; y += 2) {
        addDetour(streetCell(board, width - 2, y), streetCell(board, width - 1, y),
                  streetCell(board, width - 1, y + 1));
    }
    for (int x = 1; height > even.height && x < even.width; x += 2) {
        addDetour(streetCell(board, x, height - 2), streetCell(board, x, height - 1),
                  streetCell(board, x - 1, height - 1));
    }
    if (stopCount_ < board.size().area()) {
        spare_ = streetCell(board, width - 1, height - 1);
        sparesTwin_ = streetCell(board, width - 2, height - 2);
    }
    addLabels(board, even);
    linkStops();
}

std::optional<Direction> StreetMap::moveTo(Cell stop, const Game& game) const {
    const Cell food = game.foodCell();
    const Cell target = stop == stopAt(food) || game.length() == stopCount_ ? food : stop;
    for (const Direction direction : kDirections) {
        if (game.board().neighbour(game.head(), direction) == target) {
            return direction;
        }
    }
    return std::nullopt;
}

void StreetMap::layStreets(const Board& board, Size even) {
    for (int y = 0; y < even.height; ++y) {
        for (int x = 0; x < even.width; ++x) {
            const Point ahead{y % 2 == 0 ? x + 1 : x - 1, x % 2 == 0 ? y - 1 : y + 1};
            Stop& stop = stops_[streetCell(board, x, y)];
            std::size_t exits = 0;
            for (const Point to : {Point{ahead.x, y}, Point{x, ahead.y}}) {
                if (even.contains(to)) {
                    stop.exits.at(exits++).to = streetCell(board, to.x, to.y);
                }
            }
            stop.partner = exits == 2 ? streetCell(board, ahead.x, ahead.y) : kNoMark;
        }
    }
}

void StreetMap::addDetour(Cell from, Cell first, Cell second) {
    Expects(stops_[from].partner == kNoMark);
    stops_[second].exits = stops_[from].exits;
    stops_[first].exits[0].to = second;
    stops_[from].exits[0].to = first;
}

void StreetMap::addLabels(const Board& board, Size even) {
    const Size blocks{even.width / 2, even.height / 2};
    const Size corners{blocks.width - 1, blocks.height - 1};
    const Mark firstBlock = cellCount();
    const Mark firstCorner = firstBlock + blocks.area();
    const Mark border = firstCorner + corners.area();
    markCount_ = border + 1;
    for (int y = 0; y < board.size().height; ++y) {
        for (int x = 0; x < board.size().width; ++x) {
            const Point block{std::min(x / 2, blocks.width - 1),
                              std::min(y / 2, blocks.height - 1)};
            const Point corner{(x + 1) / 2 - 1, (y + 1) / 2 - 1};
            Stop& stop = stops_[streetCell(board, x, y)];
            stop.block = firstBlock + block.y * blocks.width + block.x;
            stop.corner = corners.contains(corner)
                              ? firstCorner + corner.y * corners.width + corner.x
                              : border;
        }
    }
}

void StreetMap::linkStops() {
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        Stop& stop = stops_[cell];
        for (Exit& exit : stop.exits) {
            if (exit.to == kNoMark) {
                continue;
            }
            Stop& next = stops_[exit.to];
            next.entries.at(next.entries[0] == kNoMark ? 0 : 1) = cell;
            if (stop.partner != kNoMark) {
                exit.enters = next.block != stop.block ? next.block : next.corner;
            }
        }
    }
}

}  // namespace snake
