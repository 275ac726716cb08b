#pragma once

#include <optional>
#include <span>
#include <string>

#include "autopilot/duel/opponent.h"
#include "autopilot/pilot.h"
#include "bot/bot_command.h"
#include "maze/print/paper.h"
#include "play/game_setup.h"
#include "storage/preferences.h"

namespace snake {

// What the command line asks for. switches.cpp says which switch sets what.
struct Options {
    bool help = false;
    bool version = false;
    bool maze = false;
    bool print = false;
    bool menu = false;
    bool resume = false;
    bool solve = false;
    bool walk = false;
    bool stats = false;
    bool scores = false;
    bool bench = false;
    bool check = false;
    bool json = false;
    int games = 100;
    const PilotKind* pilot = nullptr;
    bool pilotIsNamed = false;  // if not, the board decides: see pilotFor
    GameSetup setup;            // a maze has its size, seed and speed here too
    std::optional<BotCommand> bot;
    std::optional<Both<const OpponentKind*>> duel;  // the computer's level for each snake, or null
    // Each of these four overrides what is remembered.
    std::optional<bool> wide;
    std::optional<bool> lines;
    std::optional<bool> mono;
    std::optional<SteeringKeys> keys;
    std::optional<std::string> out;
    const Paper* paper = nullptr;
    std::optional<int> count;  // of the mazes in a book
    std::optional<Size> to;
    std::optional<std::string> record;
    std::optional<std::string> replay;  // empty for the last game

    bool isPersonsGame() const {
        return !maze && !check && !replay && !bot && pilot == nullptr &&
               (!duel || duel->front() == nullptr);
    }
};

// Throws a UsageError that names the word at fault.
Options parseOptions(std::span<const std::string> arguments);

}  // namespace snake
