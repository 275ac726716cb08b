#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/geometry.h"
#include "console/console.h"
#include "shell/settings.h"

namespace snake {

// What a key asks for. The first four are in the order of Direction.
enum class Command : std::uint8_t {
    left,
    right,
    up,
    down,
    togglePause,
    pause,
    restart,
    faster,
    slower,
    singleStep,
    showMore,  // a program's plan or notes, or the last seconds of a game
    changeLook,
    toggleSound,
    enter,  // each scene has its own use for that key
    jumpBack,
    jumpOn,
    toStart,
    toEnd,
    remove,
    saveGame,
    challenge,  // to play against the game that is replayed
    menu,
    quit,
    none,
};

// A steering key loses any other meaning that it has.
Command commandFor(Event event, const SteeringKeys& keys);
std::optional<Direction> directionOf(Command command);

// The first key in force for a command, as a panel names it: "q" or "Esc". Empty if there is none.
std::string keyFor(Command command, const SteeringKeys& keys);
// "+ -"
std::string speedKeys(const SteeringKeys& keys);
// "wasd", with _ for a space.
std::string steeringName(const SteeringKeys& keys);
// "q quit", with the key filled to `columns`. Empty if the command has no key.
std::string keyHelp(Command command, std::string_view does, const SteeringKeys& keys,
                    int columns = 0);

}  // namespace snake
