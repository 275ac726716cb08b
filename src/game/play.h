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

}  // namespace snake
