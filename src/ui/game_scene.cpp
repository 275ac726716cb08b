#include "ui/game_scene.h"

#include <algorithm>

namespace snake {

Panel GameScene::spectatorPanel(const std::string& title) const {
    const std::size_t cells = game().board().playableCells().size();
    const std::size_t percent = 100 * std::min(game().body().size(), cells) / cells;
    return {.headline = {title, "Length: " + std::to_string(game().length()),
                         "Moves: " + std::to_string(game().moves()),
                         "Full: " + std::to_string(percent) + "%"},
            .status = solo_.isOver() ? verdict() : "",
            .seed = solo_.seed(),
            .keys = spectatorKeys()};
}

}  // namespace snake
