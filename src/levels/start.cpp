#include "levels/start.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "base/failure.h"
#include "rules/moves_to.h"

namespace snake {
namespace {

// Whether most of the floor lies behind the tail. On a cycle of cells, or between two, the snake
// can turn round. Anywhere else it never gets back past its tail.
bool isShutIn(const Board& board) {
    const Cell head = board.cellAt(board.layout().head);
    if (board.hasLoop() && board.isPlayable(head)) {
        return false;
    }
    CellArray<std::uint8_t> seen(board.mapSize().area());
    seen[board.cellAt(board.layout().tail)] = 1;
    const auto ahead = std::ranges::count_if(board.flood(head, seen),
                                             [&](Cell cell) { return board.isPlayable(cell); });
    return 2 * ahead < std::ssize(board.playableCells());
}

// The free cells that a snake should have ahead, so that a player has time to react.
constexpr int kClearRun = 5;

struct Symmetry {
    bool flipsX = false;
    bool flipsY = false;
    bool swapsAxes = false;

    Point imageOf(Point point, Size map) const {
        const Point flipped{flipsX ? map.width - 1 - point.x : point.x,
                            flipsY ? map.height - 1 - point.y : point.y};
        return swapsAxes ? Point{flipped.y, flipped.x} : flipped;
    }

    Placing imageOf(Placing placing, Size map) const {
        return {imageOf(placing.head, map), imageOf(placing.tail, map)};
    }
};

// Each is its own inverse, and so swaps two starts: the half turn and the four reflections.
constexpr auto kSymmetries = std::to_array<Symmetry>({
    {.flipsX = true, .flipsY = true},
    {.flipsX = true},
    {.flipsY = true},
    {.swapsAxes = true},
    {.flipsX = true, .flipsY = true, .swapsAxes = true},
});

bool hasSymmetry(const Board& board, Symmetry symmetry) {
    const auto image = [&](Cell cell) {
        return symmetry.imageOf(board.pointOf(cell), board.mapSize());
    };
    const auto hasImage = [&](const Portal& portal) {
        return std::ranges::any_of(board.portals(), [&](const Portal& other) {
            return board.pointOf(other.cell) == image(portal.cell) &&
                   board.pointOf(other.twin) == image(portal.twin);
        });
    };
    return std::ranges::all_of(board.portals(), hasImage) &&
           std::ranges::all_of(board.reachableCells(),
                               [&](Cell cell) { return board.isReachable(image(cell)); });
}

// The tail, the head and `run` cells straight ahead, or fewer if a wall or a portal comes first.
std::vector<Cell> laneOf(const Board& board, Placing placing, int run) {
    std::vector lane{board.cellAt(placing.tail), board.cellAt(placing.head)};
    const Direction heading = board.directionBetween(lane.front(), lane.back());
    for (; run > 0 && board.isPlayable(board.neighbour(lane.back(), heading)); --run) {
        lane.push_back(board.neighbour(lane.back(), heading));
    }
    return lane;
}

bool lanesAreDisjoint(const Board& board, std::span<const Placing> placings, int run) {
    std::vector<Cell> taken;
    for (const Placing& placing : placings) {
        const std::vector<Cell> lane = laneOf(board, placing, run);
        if (std::ranges::find_first_of(lane, taken) != lane.end()) {
            return false;
        }
        taken.insert(taken.end(), lane.begin(), lane.end());
    }
    return true;
}

bool canAllRun(const Board& board, const std::vector<Placing>& placings, int run) {
    return lanesAreDisjoint(board, placings, run) && canStartDuel(board, placings);
}

// The first placing with its head on one of `heads` that has a clear run and that `accepts` takes.
template <typename Cells, typename Predicate>
std::optional<Placing> findPlacing(const Board& board, const Cells& heads, int run,
                                   Predicate accepts) {
    for (const Cell head : heads) {
        for (const Direction back : kDirections) {
            const Placing placing{board.pointOf(head), board.pointOf(board.neighbour(head, back))};
            if (board.isFloor(board.cellAt(placing.tail)) &&
                std::ssize(laneOf(board, placing, run)) == run + 2 && accepts(placing)) {
                return placing;
            }
        }
    }
    return std::nullopt;
}

// The same with the longest run for which there is one. `accepts` is told that run.
template <typename Predicate>
std::optional<Placing> findRoomiest(const Board& board, const std::vector<Cell>& heads,
                                    Predicate accepts) {
    std::optional<Placing> found;
    for (int run = kClearRun; run >= 0 && !found; --run) {
        found =
            findPlacing(board, heads, run, [&](Placing placing) { return accepts(placing, run); });
    }
    return found;
}

std::vector<Cell> nearestFirst(const Board& board, Point start) {
    CellArray<std::uint8_t> seen(board.mapSize().area());
    return board.flood(board.cellAt(start), seen);
}

// The first snake as near as possible to the board's own start, with the longest possible run.
// `rivalFor` gives the second snake's place for a given first, if there is one.
template <typename Rival>
std::optional<std::vector<Placing>> findPair(const Board& board, Rival rivalFor) {
    const Layout& layout = board.layout();
    const std::vector<Cell> heads = layout.secondHead ? std::vector{board.cellAt(layout.head)}
                                                      : nearestFirst(board, layout.head);
    std::optional<std::vector<Placing>> pair;
    findRoomiest(board, heads, [&](Placing first, int run) {
        const auto accepts = [&](Placing second) { return canAllRun(board, {first, second}, run); };
        if (const std::optional<Placing> second = rivalFor(first, run, accepts)) {
            pair = {first, *second};
        }
        return pair.has_value();
    });
    return pair;
}

DuelStart findTwoStarts(const Board& board) {
    const std::optional<Point> marked = board.layout().secondHead;
    if (marked && !board.isReachable(*marked)) {
        throw Failure("walls separate the starts 1 and 2 of this level, so it has no duel.");
    }
    for (const Symmetry symmetry : kSymmetries) {
        const auto image = [&](Placing first, int /*run*/, auto accepts) {
            const Placing second = symmetry.imageOf(first, board.mapSize());
            const bool isOnMark = !marked || second.head == *marked;
            return isOnMark && accepts(second) ? std::optional(second) : std::nullopt;
        };
        if (const auto pair =
                hasSymmetry(board, symmetry) ? findPair(board, image) : std::nullopt) {
            return {*pair};
        }
    }
    const auto farthest = [&](Placing first, int run, auto accepts) {
        const std::vector<Cell> heads =
            marked ? std::vector{board.cellAt(*marked)} : nearestFirst(board, first.head);
        return findPlacing(board, std::views::reverse(heads), run, accepts);
    };
    if (const auto pair = findPair(board, farthest)) {
        return {*pair, marked.has_value()};
    }
    throw Failure("this level has no room for two snakes and their food.");
}

// A start and its three images, if the board has a mirror each way. Else none.
std::vector<Placing> findMirroredFour(const Board& board) {
    const auto withImages = [&](Placing first) {
        std::vector four{first};
        for (const Symmetry symmetry : std::span(kSymmetries).first(3)) {
            four.push_back(symmetry.imageOf(first, board.mapSize()));
        }
        return four;
    };
    if (board.layout().secondHead || !hasSymmetry(board, {.flipsX = true}) ||
        !hasSymmetry(board, {.flipsY = true})) {
        return {};
    }
    const std::optional<Placing> first = findRoomiest(
        board, nearestFirst(board, board.layout().head),
        [&](Placing placing, int run) { return canAllRun(board, withImages(placing), run); });
    return first ? withImages(*first) : std::vector<Placing>();
}

// For one more snake, as far from the nearest of the others as the longest run allows.
Placing findFarPlacing(const Board& board, const std::vector<Placing>& others) {
    const Field field(makeBoard(board.layout()));
    CellArray<int> nearest(board.mapSize().area(), MovesTo::kNoWay);
    for (const Placing& other : others) {
        const MovesTo moves(field, board.cellAt(other.head));
        for (const Cell cell : moves.nearestFirst()) {
            nearest[cell] = std::min(nearest[cell], moves.from(cell));
        }
    }
    std::vector heads(board.playableCells().begin(), board.playableCells().end());
    std::ranges::sort(heads, {}, [&](Cell cell) { return std::pair(-nearest[cell], cell); });
    const auto accepts = [&](Placing placing, int run) {
        std::vector all = others;
        all.push_back(placing);
        const auto isClearOf = [&](Placing other) {
            return lanesAreDisjoint(board, std::array{other, placing}, run);
        };
        return std::ranges::all_of(others, isClearOf) && canStartDuel(board, all);
    };
    if (const std::optional<Placing> found = findRoomiest(board, heads, accepts)) {
        return *found;
    }
    throw Failure(
        concat("this level has room for only ", others.size(), " snakes and their food."));
}

}  // namespace

Point tailFacingOut(const Board& board) {
    const Layout& layout = board.layout();
    if (isShutIn(board)) {
        for (const Point other : floorBeside(board, layout.head)) {
            if (other != layout.tail) {
                return other;
            }
        }
    }
    return layout.tail;
}

DuelStart findDuelStart(const Board& board, std::size_t snakes) {
    if (std::vector<Placing> four = snakes > 2 ? findMirroredFour(board) : std::vector<Placing>();
        !four.empty()) {
        four.resize(snakes);
        return {four, snakes == 4};
    }
    DuelStart start = findTwoStarts(board);
    while (start.placings.size() < snakes) {
        start.placings.push_back(findFarPlacing(board, start.placings));
        start.keepsSides = false;
    }
    return start;
}

bool canStartDuel(const Board& board, std::span<const Placing> placings) {
    std::size_t covered = 0;
    for (const Placing& placing : placings) {
        if (!board.isReachable(placing.head) || !board.isReachable(placing.tail)) {
            return false;
        }
        const Cell head = board.cellAt(placing.head);
        const Cell tail = board.cellAt(placing.tail);
        if (!board.leadsTo(tail, head)) {
            return false;
        }
        covered += (board.isPlayable(head) ? 1U : 0U) + (board.isPlayable(tail) ? 1U : 0U);
    }
    return lanesAreDisjoint(board, placings, 0) && covered < board.playableCells().size();
}

}  // namespace snake
