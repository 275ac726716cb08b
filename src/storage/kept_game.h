#pragma once

#include <string>
#include <string_view>

#include "game/game_setup.h"
#include "game/round.h"
#include "storage/score_table.h"

namespace snake {

// A person's game that was left before its end.
struct KeptGame {
    GameSetup setup;   // with the speed that it had then
    Round round;       // recorded
    ScoreEntry entry;  // in the scores, which its next one replaces
};

std::string toText(const KeptGame& game);

// Plays the moves again from the seed, which checks them and brings back the food to come. Throws
// a FileError.
KeptGame parseKeptGame(std::string_view bytes);

}  // namespace snake
