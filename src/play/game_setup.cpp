#include "play/game_setup.h"

#include <algorithm>

#include "base/failure.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/random_level.h"
#include "levels/stages.h"
#include "levels/start.h"
#include "play/campaign.h"
#include "play/match.h"
#include "play/solo_game.h"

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
    return concat(hash);
}

int smallestSideOf(std::string_view level) {
    if (level == kRandomLevel) {
        return kSmallestRandomLevel;
    }
    return level == kMazeLevel ? kSmallestMazeLevel : kBoardLimits.least;
}

}  // namespace

bool GameSetup::takesSize() const {
    return kind != GameKind::stages &&
           (!hasLevel() || level == kMazeLevel || level == kRandomLevel);
}

bool GameSetup::accepts(Size board) const {
    return takesSize() && SideLimits{smallestSideOf(level), kBoardLimits.most}.allow(board);
}

void GameSetup::check() const {
    if (size && !kBoardLimits.allow(*size)) {
        throw UsageError("a board has " + toText(kBoardLimits));
    }
    if (size && !takesSize()) {
        throw UsageError("a level has a size of its own, so it takes no other");
    }
    if (size && !accepts(*size)) {
        throw UsageError("this level needs a size of at least " +
                         toText(Size{smallestSideOf(level), smallestSideOf(level)}));
    }
}

void GameSetup::fitTo(Size board) {
    if (!size && takesSize()) {
        const int least = smallestSideOf(level);
        size = {std::max(board.width, least), std::max(board.height, least)};
    }
}

Layout GameSetup::layoutFor(Seed gameSeed) const {
    if (kind == GameKind::stages) {
        return Campaign(gameSeed, course).board().layout();
    }
    const Size board = size.value_or(kClassicSize);
    // A duel's maze is symmetric, if there is room for two halves.
    if (const Size half{(board.width - 1) / 2, board.height};
        kind == GameKind::duel && level == kMazeLevel && half.width >= kSmallestMazeLevel) {
        return twinMaze(
            GameSetup{.size = half, .wraps = wraps, .level = level, .algorithm = algorithm}
                .layoutFor(gameSeed));
    }
    Layout layout = drawnLevel(level).value_or(drawing.value_or(Layout{.size = board}));
    if (level == kMazeLevel) {
        layout = mazeLevel(board, gameSeed, *algorithm);
    } else if (level == kRandomLevel) {
        layout = randomLevel(board, gameSeed);
    }
    layout.wraps = wraps;
    if (hasLevel()) {
        layout.tail = tailFacingOut(Board(layout));
    }
    return layout;
}

std::unique_ptr<LiveGame> GameSetup::newGame(Seed gameSeed) const {
    switch (kind) {
        case GameKind::duel:
            return std::make_unique<Match>(makeBoard(layoutFor(gameSeed)), gameSeed);
        case GameKind::stages:
            return std::make_unique<Campaign>(gameSeed, course);
        default:
            return std::make_unique<SoloGame>(makeBoard(layoutFor(gameSeed)), gameSeed);
    }
}

std::string GameSetup::rules() const {
    if (kind == GameKind::stages) {
        if (course.day) {
            return "daily";
        }
        return course.isEndless ? "endless" : "stages";
    }
    if (!hasLevel()) {
        return wraps ? "wrap" : "classic";
    }
    const std::string carved = algorithm == &classicAlgorithm() || level != kMazeLevel
                                   ? ""
                                   : "-" + std::string(algorithm->name);
    return (drawing ? "file-" + fingerprint(*drawing) : level + carved) + (wraps ? "+wrap" : "");
}

}  // namespace snake
