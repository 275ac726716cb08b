// Only what is near a head or a food is lit.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "twists/twists.h"

namespace snake {
namespace {

struct Lamp {
    Point place;
    int reach;  // in cells
};

constexpr int kReachOfHead = 5;
constexpr int kReachOfFood = 2;

// From 0 to 100. It falls off in two steps, at the edge of a disc.
int lightOf(const Lamp& lamp, const Board& board, Point point) {
    const auto [x, y] = point - lamp.place;
    const int across = movesAlong(x, board.size().width, board.layout().wraps);
    const int down = movesAlong(y, board.size().height, board.layout().wraps);
    const auto isWithin = [&](int reach) {
        return across * across + down * down <= reach * (reach + 1);
    };
    if (isWithin(lamp.reach - 1)) {
        return isWithin(lamp.reach - 2) ? 100 : 72;
    }
    return isWithin(lamp.reach) ? 40 : 0;
}

class Dark final : public Modifier {
public:
    Dark() : Modifier("dark") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Dark>(*this); }

    void afterMove(Round& round, Random& /*random*/) override {
        if (round.moves() == 0) {
            wasSeen_ = CellArray<std::uint8_t>(round.board().mapSize().area());
        }
        placeLamps(round);
        for (const Lamp& lamp : lamps_) {
            remember(lamp, round.board());
        }
    }

    void addTo(Picture& picture) const override {
        picture.darkness = {
            [this, &board = picture.board()](Cell cell) { return lightAt(board, cell); },
            [this](Cell cell) { return wasSeen_[cell] != 0; }};
    }

private:
    int lightAt(const Board& board, Cell cell) const {
        int light = 0;
        for (const Lamp& lamp : lamps_) {
            light = std::max(light, lightOf(lamp, board, board.pointOf(cell)));
        }
        return light;
    }

    void placeLamps(const Round& round) {
        const Board& board = round.board();
        lamps_.clear();
        for (const Snake& snake : round.snakes()) {
            if (snake.isAlive()) {
                lamps_.push_back({board.pointOf(snake.head()), kReachOfHead});
            }
        }
        // Light goes through a portal, so that nobody comes out of one blind.
        std::vector<Lamp> beyond;
        for (const Portal& portal : round.field().portals()) {
            if (lightAt(board, portal.cell) > 0) {
                beyond.push_back({board.pointOf(portal.twin), kReachOfFood + 1});
            }
        }
        lamps_.insert(lamps_.end(), beyond.begin(), beyond.end());
        for (const Item& item : round.items()) {
            if (item.kind != Item::Kind::poison) {
                lamps_.push_back({board.pointOf(item.cell), kReachOfFood});
            }
        }
    }

    void remember(const Lamp& lamp, const Board& board) {
        const auto [width, height] = board.size();
        // Beyond an edge it is the cell on the far side, which is lit only if the edges are open.
        const auto wrapped = [](int place, int cells) {
            return (place - 1 + 2 * cells) % cells + 1;
        };
        for (int y = lamp.place.y - lamp.reach; y <= lamp.place.y + lamp.reach; ++y) {
            for (int x = lamp.place.x - lamp.reach; x <= lamp.place.x + lamp.reach; ++x) {
                if (const Point point{wrapped(x, width), wrapped(y, height)};
                    lightOf(lamp, board, point) > 0) {
                    wasSeen_[board.cellAt(point)] = 1;
                }
            }
        }
    }

    std::vector<Lamp> lamps_;
    CellArray<std::uint8_t> wasSeen_;
};

}  // namespace

std::shared_ptr<const Modifier> darkTwist() {
    return std::make_shared<Dark>();
}

}  // namespace snake
