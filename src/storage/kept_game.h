#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/game_setup.h"
#include "storage/scores.h"

namespace snake {

// A person's game that was left before its end. Its text is a recording with a few lines above it.
struct KeptGame {
    GameSetup setup;                       // with the speed that it had then
    std::shared_ptr<const LiveGame> game;  // with its recording
    std::optional<ScoreEntry> entry;       // in the scores, until the next save. A duel has none.
    int number = 0;                        // by which /resume names it
};

std::string toText(const KeptGame& kept);

// Plays the moves again from the seed, which checks them and brings back the food to come. Throws
// a FileError.
KeptGame parseKeptGame(std::string_view bytes);

// The newest first.
using KeptGames = std::vector<KeptGame>;

Parsed<KeptGames> parseKeptGames(std::string_view bytes);
// Empty if there are none.
std::string toText(const KeptGames& games);

}  // namespace snake
