#include "play/loss.h"

#include <algorithm>
#include <optional>

namespace snake {

std::string_view causeOfLoss(const LiveGame& game, Side side) {
    const Snake& snake = game.snake(side);
    const std::optional<Cell> fatal = snake.fatalCell();
    if (!fatal) {
        return {};
    }
    if (*fatal == snake.body().at(1)) {
        return Loss::kTurningBack;
    }
    if (std::ranges::count(snake.body(), *fatal) > 0) {
        return Loss::kOwnBody;
    }
    // The cell is free if the rival's tail has left it since, or if both heads made for it.
    return game.field().isBody(*fatal) || game.field().isFree(*fatal) ? Loss::kRival : Loss::kWall;
}

}  // namespace snake
