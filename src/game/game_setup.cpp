#include "game/game_setup.h"

#include <algorithm>
#include <utility>

#include "shell/app.h"

namespace snake {
namespace {

int smallestSideOf(const GameSetup& setup) {
    return setup.walls ? setup.walls->smallestSide.value_or(0) : kBoardLimits.least;
}

}  // namespace

bool GameSetup::takesSize() const {
    return !rules->traits().ownBoards && (!walls || walls->smallestSide);
}

bool GameSetup::accepts(Size board) const {
    return takesSize() && SideLimits{smallestSideOf(*this), kBoardLimits.most}.allow(board);
}

void GameSetup::fitTo(Size board) {
    if (!size && takesSize()) {
        const int least = smallestSideOf(*this);
        size = {std::max(board.width, least), std::max(board.height, least)};
    }
}

void GameSetup::fitToWindow(App& app) {
    fitTo(boardFor(app.loop().window(), app.settings().wide));
}

Layout GameSetup::layoutFor(Seed gameSeed) const {
    return walls ? walls->make(*this, gameSeed)
                 : Layout{.size = size.value_or(kClassicSize), .wraps = wraps};
}

Size GameSetup::boardSize() const {
    const std::optional<Size> own = rules->traits().ownBoards;
    return own ? *own : layoutFor(0).size;
}

Game GameSetup::newGame(Seed gameSeed, std::vector<std::string> players) const {
    return Game({.rules = rules,
                 .board = makeBoard(layoutFor(gameSeed)),
                 .seed = gameSeed,
                 .players = players.empty() ? namesOf(rules->players()) : std::move(players),
                 .modifiers = modifiers});
}

ScoreList GameSetup::scoreListAt(int slowestSpeed) const {
    return {boardSize(), slowestSpeed, rules->scoreName(*this)};
}

GameSetup setupFor(const Request& request, std::shared_ptr<const Rules> rules, App& app) {
    GameSetup setup{.rules = std::move(rules),
                    .size = request.size,
                    .wraps = request.wraps.value_or(false),
                    .seed = request.seed,
                    .speed = request.speed};
    for (const Feature& feature : app.features()) {
        if (feature.addToSetup != nullptr) {
            feature.addToSetup(request, app, setup);
        }
    }
    return setup;
}

}  // namespace snake
