#include "levels/built_in_levels.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace snake {
namespace {

using Blocks = std::vector<Point>;

// Three blocks a row. No shape has a pocket, so shapes that keep apart cannot close any floor off.
constexpr auto kShapes = std::to_array<std::string_view>({
    "#", "##", "###",
    "##.##",     // a square
    "##.#",      // a small corner
    "####..#",   // a large corner
    "###.#",     // a T
    ".#.###.#",  // a cross
    "##..##",    // a step
    "####",      // an L
});

// How the walls repeat. Each also maps the level onto itself when it is turned half round.
enum class Repeat : std::uint8_t { halfTurn, twoMirrors, quarterTurn };

class BlockGrid {
public:
    BlockGrid(Size size, Repeat repeat) : size_(size), repeat_(repeat), blocks_(size.area()) {}

    bool isWall(Point block) const { return size_.contains(block) && at(block) == Block::wall; }
    int walls() const { return walls_; }

    void keepClear(const Blocks& lane) {
        for (const Blocks& image : imagesOf(lane)) {
            fill(image, Block::clear);
        }
    }

    // Adds a shape with all its images, or else nothing.
    bool tryToAdd(const Blocks& shape) {
        std::vector<Blocks> added;
        for (const Blocks& image : imagesOf(shape)) {
            const bool isThere = std::ranges::any_of(added, [&](const Blocks& other) {
                return std::ranges::is_permutation(image, other);
            });
            if (isThere) {
                continue;
            }
            const bool fits = hasRoomFor(image);
            if (fits) {
                fill(added.emplace_back(image), Block::wall);
            }
            if (!fits || makesDeadEnd(image)) {
                for (const Blocks& each : added) {
                    fill(each, Block::floor);
                }
                return false;
            }
        }
        walls_ += static_cast<int>(added.size() * shape.size());
        return true;
    }

private:
    enum class Block : std::uint8_t { floor, clear, wall };

    Block at(Point block) const { return blocks_[block.y * size_.width + block.x]; }
    bool isFloor(Point block) const { return size_.contains(block) && !isWall(block); }

    void fill(const Blocks& shape, Block with) {
        for (const Point block : shape) {
            blocks_[block.y * size_.width + block.x] = with;
        }
    }

    std::vector<Blocks> imagesOf(const Blocks& shape) const {
        std::vector<Blocks> images(repeat_ == Repeat::halfTurn ? 2 : 4);
        for (const Point block : shape) {
            const Point turned = Point{size_.width - 1, size_.height - 1} - block;
            const bool isMirrored = repeat_ == Repeat::twoMirrors;
            const std::array all{block, turned,
                                 isMirrored ? Point{turned.x, block.y} : Point{turned.y, block.x},
                                 isMirrored ? Point{block.x, turned.y} : Point{block.y, turned.x}};
            for (std::size_t at = 0; at < images.size(); ++at) {
                images[at].push_back(all.at(at));
            }
        }
        return images;
    }

    // It touches no other wall, even by a corner, and the outer wall with one block at most.
    bool hasRoomFor(const Blocks& shape) const {
        int onTheEdge = 0;
        for (const Point block : shape) {
            if (!size_.contains(block) || at(block) != Block::floor) {
                return false;
            }
            for (int around = 0; around < 9; ++around) {
                if (isWall(block + Point{around % 3 - 1, around / 3 - 1})) {
                    return false;
                }
            }
            onTheEdge +=
                int{block.x % (size_.width - 1) == 0} + int{block.y % (size_.height - 1) == 0};
        }
        return onTheEdge <= 1;
    }

    bool makesDeadEnd(const Blocks& shape) const {
        for (const Point block : shape) {
            for (const Direction side : kDirections) {
                const Point beside = block + offsetOf(side);
                const auto exits = std::ranges::count_if(
                    kDirections, [&](Direction way) { return isFloor(beside + offsetOf(way)); });
                if (isFloor(beside) && exits < 2) {
                    return true;
                }
            }
        }
        return false;
    }

    Size size_;
    Repeat repeat_;
    CellArray<Block> blocks_;
    int walls_ = 0;
};

// Turned and mirrored at random. The last kind of shape is a long wall.
Blocks shapeOf(int kind, Size grid, Random& random) {
    Blocks shape;
    if (kind < std::ssize(kShapes)) {
        for (int at = 0; const char block : kShapes.at(static_cast<std::size_t>(kind))) {
            if (block == '#') {
                shape.push_back({at % 3, at / 3});
            }
            ++at;
        }
    } else {
        for (int x = 3 + random.below(5); x >= 0; --x) {
            shape.push_back({x, 0});
        }
    }
    const int turn = random.below(8);
    const int left = random.below(grid.width);
    const Point corner{left, random.below(grid.height)};
    for (Point& block : shape) {
        const Point flipped{(turn & 1) != 0 ? -block.x : block.x,
                            (turn & 2) != 0 ? -block.y : block.y};
        block = corner + ((turn & 4) != 0 ? Point{flipped.y, flipped.x} : flipped);
    }
    return shape;
}

Layout drawLevel(Size board, Random& random, int percentWalls) {
    constexpr int kLongestLane = 6;
    constexpr int kTriesABlock = 4;

    const Size size{board.width / 2, board.height / 2};
    BlockGrid grid(size, static_cast<Repeat>(random.below(size.width == size.height ? 3 : 2)));

    // 1. Keep a lane clear in front of the snake.
    const int row = random.below(std::max(size.height / 3, 1));
    Blocks lane;
    for (int x = 0; x < std::min(size.width / 2, kLongestLane); ++x) {
        lane.push_back({x, row});
    }
    grid.keepClear(lane);

    // 2. Place walls. Two kinds of shape give the level a character, and any kind fills it up.
    const auto anyKind = [&] { return random.below(static_cast<int>(kShapes.size()) + 1); };
    const int oneKind = anyKind();
    const std::array kinds{oneKind, anyKind()};
    const int tries = kTriesABlock * size.area();
    for (int tried = 0; tried < tries && 100 * grid.walls() < percentWalls * size.area(); ++tried) {
        const int kind =
            2 * tried < tries ? kinds.at(static_cast<std::size_t>(random.below(2))) : anyKind();
        grid.tryToAdd(shapeOf(kind, size, random));
    }

    Layout layout{.size = {2 * size.width, 2 * size.height},
                  .head = {2, 2 * row + 2},
                  .tail = {1, 2 * row + 2}};
    for (int y = 0; y < layout.size.height; ++y) {
        for (int x = 0; x < layout.size.width; ++x) {
            if (grid.isWall({x / 2, y / 2})) {
                layout.innerWalls.push_back({x + 1, y + 1});
            }
        }
    }
    return layout;
}

}  // namespace

Layout randomLevel(Size board, Seed seed, int percentWalls) {
    constexpr int kMostDraws = 20;
    // The complement keeps this generator apart from the one that lays the food.
    Random random(~seed);
    Layout layout;
    // On a small board, the lane and its images may leave no room for a wall.
    for (int draws = 0; draws < kMostDraws && layout.innerWalls.empty(); ++draws) {
        layout = drawLevel(board, random, percentWalls);
    }
    return layout;
}

}  // namespace snake
