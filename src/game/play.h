// Game after game with one set-up, of any kind and with any players.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/stored/player_files.h"
#include "shell/menu/menu.h"

namespace snake {

// One for each snake. It is asked again if the board's file changes, and may throw a Failure.
using ChoosePlayers = std::function<std::vector<Player>(const GameSetup& setup)>;

// Until the person leaves, by `quit` or `stop`. Without `choosePlayers`, the rules say who plays.
Ending playGames(const Request& request, const GameSetup& setup, App& app,
                 const ChoosePlayers& choosePlayers = {});
// The same, starting with a kept game: that of a number, or else the newest.
void continueGame(const Request& request, std::optional<int> number, App& app);

// These are for a feature's rows in the menu, and are in game_feature.cpp.
// The files are read once for each page.
PlayerFiles& filesOf(Menu& menu);
// A row that continues the game, or deletes it.
MenuRow rowOf(const KeptGame& kept, Menu& menu);
// "best 41", with its board if that is not the one that would be played now. Empty for no score.
std::string bestText(Menu& menu, const Request& request, std::shared_ptr<const Rules> rules);

}  // namespace snake
