// The kept games in the menu.
#pragma once

#include <optional>

#include "game/play.h"

namespace snake {

struct ResumeOptions {
    std::optional<int> number{};  // without one, the newest game
};

// Nothing if the game is damaged before its first move, or is no game of Snake.
std::optional<GameSetup> setupIfValid(const KeptGame& kept, Features features);
// It continues the game, or deletes it.
MenuRow rowOf(const KeptGame& kept, Menu& menu);
// For the first page.
MenuRow continueRow(Menu& menu);

}  // namespace snake
