#include "play/game_setup.h"

#include <algorithm>

#include "base/failure.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/stages.h"
#include "levels/start.h"

namespace snake {
namespace {

// FNV-1a of the picture: a level keeps its scores when its file is renamed, and not when it is
// edited.
std::string fingerprint(const Layout& layout) {
    std::uint32_t hash = 2'166'136'261;
    for (const std::string& row : pictureOf(layout)) {
        for (const char character : row) {
            hash = (hash ^ static_cast<unsigned char>(character)) * 16'777'619U;
        }
    }
    return std::to_string(hash);
}

}  // namespace

bool GameSetup::takesSize() const {
    return !stages && (!hasLevel() || level == kMazeLevel);
}

void GameSetup::check() const {
    constexpr Size kSmallestMaze{kSmallestMazeLevel, kSmallestMazeLevel};
    if (size && !kBoardLimits.allow(*size)) {
        throw UsageError("a board has " + toText(kBoardLimits));
    }
    if (size && !takesSize()) {
        throw UsageError("a level has a size of its own, so it takes no other");
    }
    if (size && hasLevel() && !kSmallestMaze.fitsIn(*size)) {
        throw UsageError("this level needs a size of at least " + toText(kSmallestMaze));
    }
}

void GameSetup::fitTo(Size board) {
    if (!size && takesSize()) {
        const int least = hasLevel() ? kSmallestMazeLevel : 0;
        size = {std::max(board.width, least), std::max(board.height, least)};
    }
}

Layout GameSetup::layoutFor(Seed gameSeed) const {
    if (stages) {
        return allStages().front().layout();
    }
    const Size board = size.value_or(kClassicSize);
    Layout layout = level == kMazeLevel
                        ? mazeLevel(board, gameSeed, *algorithm)
                        : drawnLevel(level).value_or(drawing.value_or(Layout{.size = board}));
    layout.wraps = wraps;
    if (hasLevel()) {
        layout.tail = tailFacingOut(Board(layout));
    }
    return layout;
}

Layout GameSetup::duelLayoutFor(Seed gameSeed) const {
    const Size board = size.value_or(kClassicSize);
    GameSetup half = *this;
    half.size = {(board.width - 1) / 2, board.height};
    const bool isTwinned = level == kMazeLevel && half.size->width >= kSmallestMazeLevel;
    return isTwinned ? twinMaze(half.layoutFor(gameSeed)) : layoutFor(gameSeed);
}

std::string GameSetup::rules() const {
    if (stages) {
        return std::string(kStagesRules);
    }
    if (!hasLevel()) {
        return wraps ? "wrap" : "classic";
    }
    const std::string carved =
        algorithm == &classicAlgorithm() ? "" : "-" + std::string(algorithm->name);
    return (drawing ? "file-" + fingerprint(*drawing) : level + carved) + (wraps ? "+wrap" : "");
}

}  // namespace snake
