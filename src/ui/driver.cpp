#include "ui/driver.h"

namespace snake {

std::string Driver::verdict() const {
    return game().isLongEnoughToWin() ? "You win" : "Game over";
}

Panel Driver::spectatorPanel(const std::string& title) const {
    const std::size_t percent = 100 * game().body().size() / game().board().playableCells().size();
    return {.headline = {title, "Length: " + std::to_string(game().length()),
                         "Moves: " + std::to_string(game().moves()),
                         "Full: " + std::to_string(percent) + "%"},
            .keys = {"n     one move"}};
}

}  // namespace snake
