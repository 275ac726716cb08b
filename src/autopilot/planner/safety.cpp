#include "autopilot/planner/safety.h"

namespace snake {

void BodyMarks::lay(std::span<const Cell> tailToHead) {
    life_.fill(0);
    length_ = 0;
    if (streets_.isTorus()) {
        rings_.clear();
        for (const Cell cell : tailToHead) {
            grow(cell);
        }
        return;
    }
    // The same as `grow` for each cell, without its tests: this runs for every route.
    int life = 0;
    for (const Cell cell : tailToHead) {
        life_[cell] = life_[streets_[cell].block] = life_[streets_[cell].corner] = ++life;
    }
    length_ = life;
    head_ = tailToHead.back();
}

void BodyMarks::grow(Cell cell) {
    if (streets_.isTorus() && length_ > 0 && streets_[head_].partner != kNoMark) {
        rings_.add(linkOfHead(streets_[head_].exitTo(cell)));
    }
    life_[cell] = life_[streets_[cell].block] = life_[streets_[cell].corner] = ++length_;
    head_ = cell;
}

int BodyMarks::cutLife(std::size_t exit) const {
    const StreetMap::Stop& stop = streets_[head_];
    return streets_.isTorus() ? rings_.cutLife(linkOfHead(exit))
                              : ringLife(stop, stop.exits.at(exit), *this);
}

TorusRings::Link BodyMarks::linkOfHead(std::size_t exit) const {
    const StreetMap::Stop& stop = streets_[head_];
    return {head_, exit, life(stop.exits.at(exit).enters), life(stop.partner)};
}

}  // namespace snake
