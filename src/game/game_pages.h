// The menu's pages for Continue and the scores, and what features need of them for their own rows.
#pragma once

#include <optional>
#include <string>

#include "game/stored/player_files.h"
#include "shell/menu/menu.h"

namespace snake {

struct ResumeOptions {
    std::optional<int> number{};  // without one, the newest game
};

MenuRow continueRow(Menu& menu);
MenuRow scoresRow(Menu& menu);
// What /scores prints, with an empty line between two features' lists.
std::string listingOf(const ScoreTable& scores, const Progress& progress, Features features);

// The files are read once for each page.
PlayerFiles& filesOf(Menu& menu);
// A row that continues the game, or deletes it.
MenuRow rowOf(const KeptGame& kept, Menu& menu);
// "best 41", with its board if that is not the one that would be played now. Empty for no score.
std::string bestText(Menu& menu, const Request& request, std::shared_ptr<const Rules> rules);

}  // namespace snake
