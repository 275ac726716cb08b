#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "play/campaign.h"
#include "play/game_setup.h"
#include "play/solo_game.h"
#include "storage/score_table.h"

namespace snake {

using SoloOrCampaign = std::variant<SoloGame, Campaign>;

// A person's game that was left before its end.
struct KeptGame {
    GameSetup setup;      // with the speed that it had then
    SoloOrCampaign game;  // a solo game comes with its recording
    ScoreEntry entry;     // in the scores, which its next one replaces
};

std::string toText(const KeptGame& game);

// Plays the moves again from the seed, which checks them and brings back the food to come. Throws
// a FileError.
KeptGame parseKeptGame(std::string_view bytes);

}  // namespace snake
