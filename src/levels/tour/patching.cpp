#include "levels/tour/patching.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

#include "levels/tour/cycle_counter.h"
#include "levels/tour/link_set.h"

namespace snake {
namespace {

// The searches are bounded by work, so that they give one result everywhere.
constexpr int kCoverWorkPerCell = 100;
constexpr int kMostCoverTries = 4;
constexpr int kJoinWorkPerCell = 8;
constexpr int kExtraJoinWork = 1'000'000;  // for tight spots, which a small floor has too
constexpr int kLeastSearch = 64;           // cells
constexpr int kMostDoublings = 10;
constexpr int kMostExchangeRounds = 30;

// Cycles through some of the cells, and changes to them that can be taken back.
class Patcher {
public:
    Patcher(const Floor& floor, Random& random, WorkMeter& work)
        : floor_(floor),
          random_(random),
          work_(work),
          isWanted_(floor.mapSize().area()),
          links_(floor, work),
          cycles_(floor.mapSize().area()) {}

    void allowWork(int perCell, int extra = 0) {
        lastWork_ = work_.done() + std::int64_t{perCell} * floor_.size() + extra;
    }
    bool isOutOfWork() const { return work_.done() > lastWork_; }

    void addCycle(std::span<const Cell> cells) {
        for (Cell last = cells.back(); const Cell cell : cells) {
            isWanted_[cell] = 1;
            for (const Direction way : kDirections) {
                if (floor_.neighbour(cell, way) == last) {
                    flip({cell, way});
                }
            }
            last = cell;
        }
    }

    std::vector<Cell> cycleThrough(Cell cell) {
        std::vector<Cell> cycle;
        for (int place = 0; place < cycles_.lengthAt(cell); ++place) {
            work_.add(1);
            cell = cycles_.cellAt(cell, place);
            cycle.push_back(cell);
        }
        return cycle;
    }

    // A maximum matching. Short paths come first, so that few cells are left to need long ones.
    bool coverFloor() {
        allowWork(kCoverWorkPerCell);
        std::vector lacking(floor_.cells().begin(), floor_.cells().end());
        std::ranges::for_each(lacking, [&](Cell cell) { isWanted_[cell] = 1; });
        for (int limit = 1; !lacking.empty(); limit *= 4) {
            for (const Cell cell : lacking) {
                if (!addLinksAt(cell, limit) && (limit > floor_.size() || isOutOfWork())) {
                    return false;
                }
                flipped_.clear();
            }
            std::erase_if(lacking, [&](Cell cell) { return !lacksLink(cell); });
        }
        return true;
    }

    // Each round tries one change near every cycle but the longest. Returns a cell of that one.
    Cell joinCycles() {
        allowWork(kJoinWorkPerCell, kExtraJoinWork);
        for (const Cell cell : floor_.cells()) {
            joinAcrossSquaresAt(cell);
            flipped_.clear();
        }
        std::vector cells(floor_.cells().begin(), floor_.cells().end());
        while (true) {
            keepOnePerCycle(cells);
            const Cell longest =
                std::ranges::max(cells, {}, [&](Cell cell) { return cycles_.lengthAt(cell); });
            if (cells.size() == 1 || isOutOfWork()) {
                return longest;
            }
            std::vector next = cells;
            for (const Cell cell : cells) {
                if (cell != longest && cycles_.cycleCount() > 1 && tryChangeNear(cell)) {
                    std::ranges::transform(flipped_, std::back_inserter(next), &Link::from);
                }
            }
            cells = std::move(next);
        }
    }

    // Toggling takes a cell in or leaves it out.
    int gainOfToggling(Cell cell, const CellArray<int>& gains) const {
        return isWanted_[cell] != 0 ? -gains[cell] : gains[cell];
    }

    // A circuit has as many black cells as white, so cells can join and leave it only in pairs.
    // This toggles `cell` and a partner, if they gain `leastGain` and one circuit can be restored.
    void tryExchange(Cell cell, const CellArray<int>& gains, int leastGain, int limit) {
        flipped_.clear();
        std::vector<Cell> ends;
        const int gain = gainOfToggling(cell, gains);
        toggle(cell, ends);
        Cell partner = kNoCell;
        int searched = 0;
        links_.findAlternatingPath(ends.back(), limit, random_, [&](Link last) {
            ++searched;
            // The path could end by leaving out the cell that it has reached, or by taking in the
            // next. The nearest partner may be of no use, so some are passed over.
            const Cell end = links_.endOf(last);
            for (const Cell each : {last.from, isWanted_[end] == 0 ? end : cell}) {
                if (each != cell && gain + gainOfToggling(each, gains) >= leastGain &&
                    random_.below(4) == 0) {
                    partner = each;
                }
            }
            return partner != kNoCell;
        });
        if (partner != kNoCell) {
            toggle(partner, ends);
        }
        const auto isLinked = [&](Cell end) {
            return addLinksAt(end, kLeastSearch + 2 * searched);
        };
        if (partner == kNoCell || !std::ranges::all_of(ends, isLinked) || !joinsDownTo(1)) {
            undo();
            isWanted_[cell] ^= 1U;
            isWanted_[partner] ^= 1U;
        }
    }

    Cell anyCell() const {
        return *std::ranges::find_if(floor_.cells(),
                                     [&](Cell cell) { return isWanted_[cell] != 0; });
    }

private:
    bool lacksLink(Cell cell) const { return isWanted_[cell] != 0 && links_.countAt(cell) < 2; }

    void flip(Link link) {
        work_.add(1);
        links_.flip(link);
        flipped_.push_back(link);
        if (links_.has(link)) {
            cycles_.link(link.from, links_.endOf(link));
        } else {
            cycles_.cut(link.from, links_.endOf(link));
        }
    }

    // Those in use go first, so that no cell ever has three links.
    void flipAll(const std::vector<Link>& path) {
        std::vector<Link> unused;
        for (const Link link : path) {
            if (links_.has(link)) {
                flip(link);
            } else {
                unused.push_back(link);
            }
        }
        std::ranges::for_each(unused, [&](Link link) { flip(link); });
    }

    void undo() {
        const std::vector backwards(flipped_.rbegin(), flipped_.rend());
        std::ranges::for_each(backwards, [&](Link link) { flip(link); });
    }

    // Adds to `ends` the cells that may now lack a link.
    void toggle(Cell cell, std::vector<Cell>& ends) {
        isWanted_[cell] ^= 1U;
        ends.push_back(cell);
        for (const Direction way : kDirections) {
            if (links_.has({cell, way})) {
                flip({cell, way});
                ends.push_back(floor_.neighbour(cell, way));
            }
        }
    }

    bool addLinksAt(Cell cell, int limit) {
        while (lacksLink(cell)) {
            const std::vector<Link> path =
                links_.findAlternatingPath(cell, limit, random_, [&](Link last) {
                    const Cell end = links_.endOf(last);
                    return lacksLink(end) && (end != cell || links_.countAt(cell) == 0);
                });
            if (path.empty()) {
                return false;
            }
            flipAll(path);
        }
        return true;
    }

    // Two cycles along opposite sides of a square become one, along its other two sides.
    void joinAcrossSquaresAt(Cell cell) {
        work_.add(1);
        for (const Direction along : kDirections) {
            for (const Direction across : {turnedRight(along), opposite(turnedRight(along))}) {
                const Link side{cell, along};
                const Link out{cell, across};
                const Link otherSide{links_.endOf(out), along};
                if (links_.has(side) && !links_.has(out) && links_.has(otherSide) &&
                    !cycles_.areJoined(cell, otherSide.from)) {
                    flipAll({side, out, otherSide, {links_.endOf(side), across}});
                }
            }
        }
    }

    // Joins cycles where the change has brought them together. True if `most` are left at most.
    bool joinsDownTo(int most) {
        for (std::size_t at = 0; at < flipped_.size() && cycles_.cycleCount() > 1; ++at) {
            joinAcrossSquaresAt(flipped_[at].from);
        }
        return cycles_.cycleCount() <= most;
    }

    void keepOnePerCycle(std::vector<Cell>& cells) {
        for (Cell& cell : cells) {
            work_.add(1);
            cell = cycles_.cellAt(cell, 0);
        }
        std::ranges::sort(cells);
        cells.erase(std::ranges::unique(cells).begin(), cells.end());
    }

    // Drops a link near a cycle, links its two ends anew, and as a rule keeps that if it adds no
    // cycle.
    bool tryChangeNear(Cell onCycle) {
        const auto anyWay = [&] { return kDirections[static_cast<std::size_t>(random_.below(4))]; };
        Link dropped{cycles_.cellAt(onCycle, random_.below(cycles_.lengthAt(onCycle))), anyWay()};
        const int reach = std::countr_zero(random_.next());
        for (int steps = reach * reach; steps > 0 || !links_.has(dropped); --steps) {
            const Cell next = links_.endOf(dropped);
            dropped = {next == kNoCell ? dropped.from : next, anyWay()};
        }
        // The search runs while the link is there, or it would find only that link again.
        const Cell goal = links_.endOf(dropped);
        std::vector<Link> ring =
            links_.findAlternatingPath(dropped.from, anyLimit(), random_,
                                       [&](Link last) { return links_.endOf(last) == goal; });
        const auto isDropped = [&](Link link) {
            return link.from == dropped.from && link.way == dropped.way;
        };
        if (ring.empty() || std::ranges::any_of(ring, isDropped)) {
            return false;
        }
        ring.push_back(dropped);
        // Without a step back now and then, a small cycle can stay caught in a tight spot.
        const int most = cycles_.cycleCount() + (random_.below(4) == 0 ? 1 : 0);
        flipped_.clear();
        flipAll(ring);
        if (!joinsDownTo(most)) {
            undo();
            return false;
        }
        return true;
    }

    // A search that is twice as large is half as likely.
    int anyLimit() {
        return kLeastSearch << std::countr_zero(random_.next() | 1U << kMostDoublings);
    }

    const Floor& floor_;
    Random& random_;
    WorkMeter& work_;
    std::int64_t lastWork_ = 0;
    CellArray<std::uint8_t> isWanted_;  // the cells that the cycles should cover
    LinkSet links_;
    CycleCounter cycles_;
    std::vector<Link> flipped_;  // by the change that is being tried
};

}  // namespace

std::vector<Cell> patchCycles(const Floor& floor, WorkMeter& work) {
    Random random(0);
    // Where an open edge joins two cells of one colour, the matching can miss a cover by chance.
    for (int tries = 0; tries < kMostCoverTries; ++tries) {
        if (Patcher patcher(floor, random, work); patcher.coverFloor()) {
            return patcher.cycleThrough(patcher.joinCycles());
        }
    }
    return {};
}

std::vector<Cell> exchangeCells(const Floor& floor, const CellArray<int>& gains,
                                std::span<const Cell> circuit, int workPerCell, Random& random,
                                WorkMeter& work) {
    Patcher patcher(floor, random, work);
    patcher.allowWork(workPerCell);
    patcher.addCycle(circuit);
    for (int round = 0; round < kMostExchangeRounds && !patcher.isOutOfWork(); ++round) {
        // An exchange that gains nothing moves a change, perhaps to where it can be undone.
        const int leastGain = round % 3 == 2 ? 0 : 2;
        for (const Cell cell : floor.cells()) {
            if (patcher.gainOfToggling(cell, gains) > 0) {
                patcher.tryExchange(cell, gains, leastGain, kLeastSearch << round % kMostDoublings);
            }
        }
    }
    return patcher.cycleThrough(patcher.anyCell());
}

}  // namespace snake
