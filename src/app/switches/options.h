#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "autopilot/pilot.h"
#include "bots/bot_command.h"
#include "maze/print/maze_pages.h"
#include "play/game_setup.h"
#include "storage/settings.h"

namespace snake {

// The things that snake can be asked to do.
enum class Mode : std::uint8_t {
    help,
    version,
    scores,
    menu,
    resume,
    stages,
    endless,
    daily,
    check,
    maze,
    replay,
    bench,
    tournament,
    duel,
    bot,
    pilot,
    classic
};

// Without /games.
inline constexpr int kBenchSeeds = 100;
inline constexpr int kTournamentSeeds = 10;

// What the command line asks for. switches.cpp says which switch sets what.
struct Options {
    struct Override {
        const Setting* setting;
        std::string value;
    };

    Mode mode = Mode::classic;
    bool returnsToMenu = false;
    GameSetup setup{};                  // a maze has its size, seed and speed here too
    std::vector<Override> overrides{};  // of what is remembered
    const PilotKind* pilot = nullptr;   // without one, the board decides
    std::vector<BotCommand> bots{};
    std::vector<const OpponentKind*> opponents{};  // all that /duel names
    std::optional<std::string> record{};
    std::optional<std::string> replay{};  // empty for the last game
    std::optional<int> keptGame{};        // its number; without one, the newest
    bool isWrapOff = false;               // whatever is remembered
    bool print = false;

    std::optional<int> games{};
    std::optional<int> jobs{};
    bool noBaseline = false;
    bool json = false;

    bool solve = false;
    bool walk = false;
    bool stats = false;
    std::optional<std::string> out{};
    const Paper* paper = nullptr;
    std::optional<int> count{};  // of the mazes in a book
    std::optional<Size> to{};
    std::string title{};
    int perPage = 1;
    std::optional<std::string> answers{};

    bool isPersonsGame() const;
    Preferences overridden(Preferences preferences) const;
};

// Throws a UsageError that names the word at fault.
Options parseOptions(std::span<const std::string> arguments);

}  // namespace snake
