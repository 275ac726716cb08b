// Games that were left before their end. Each is a recording with a few lines above it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game_setup.h"

namespace snake {

// A game as it stood at one moment, with all that is needed to go on.
struct SavedGame {
    GameSetup setup;                    // with the speed that it had then
    std::shared_ptr<const Game> game;   // with its recording
    std::optional<ScoreEntry> entry;    // in the scores until the next save, if it is scored
    std::optional<int> slowestSpeed{};  // if a person plays

    // A game with a companion can start where the player has not got to. It then enters no scores,
    // and must unlock nothing.
    bool earnsProgress() const { return !setup.companion || entry; }
};

// One game in the file. It stays text until it is wanted, so a long list costs little and a damaged
// game harms no other.
struct KeptGame {
    static constexpr int kHighestNumber = 1'000'000;

    std::string text;
    int firstLine = 1;  // in the file
    int number = 0;     // by which /resume names it
    std::optional<Seed> seed{};
    std::string mode{};  // the name of a KeptMode, unless it is a game of Snake

    // Reads only as far as the first move. Both throw a FileError.
    GameSetup setup(Features features) const;
    // Plays the moves again from the seed, which checks them and brings back the food to come.
    SavedGame open(Features features) const;
    // These are for a KeptMode. The first throws if no feature has it.
    const KeptMode& keptMode(Features features) const;
    KeptLines lines() const;
    // Calls one of its functions with those lines. A Failure gains the number of the first.
    template <typename Read, typename... More>
    auto readWith(Read read, More&... more) const {
        try {
            return read(lines(), more...);
        } catch (const Failure& failure) {
            throw FileError(firstLine, failure.what());
        }
    }
};

KeptGame keptGameOf(const SavedGame& saved, int number);
KeptGame keptGameOf(std::string_view mode, const KeptLines& lines, int number);

// The newest first.
using KeptGames = std::vector<KeptGame>;

Parsed<KeptGames> parseKeptGames(std::string_view bytes);
// Empty if there are none.
std::string keptGamesText(const KeptGames& games);

}  // namespace snake
