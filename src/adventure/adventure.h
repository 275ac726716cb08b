#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/game_setup.h"
#include "twists/twists.h"

namespace snake {

inline constexpr int kLandCount = 6;
inline constexpr int kStagesALand = 4;
inline constexpr int kAdventureStages = kLandCount * kStagesALand;

struct Land {
    std::string_view name;
    Theme theme;
    int landmark;  // the stage whose walls stand for it on the map
};

enum class Goal : std::uint8_t {
    eat,      // so many foods
    grow,     // to a length
    race,     // eat so many before the rival does
    outlast,  // the rival: be alive when time is up, and the longer unless it has crashed
};

// What a stage asks, and how it is played.
struct Task {
    Goal goal = Goal::eat;
    int count = 0;
    int seconds = 0;  // on the clock, if there is one
    int rival = 0;    // the level of an opponent, if there is one
    int speed = 0;    // in moves a second
    int growth = 0;   // in cells a food
    // For so long the snake stays too short to run into itself.
    int safeSeconds = 0;

    // Whether the score is the length. Otherwise it is the meals.
    bool countsLength() const { return goal == Goal::grow || goal == Goal::outlast; }
};

struct AdventureStage {
    int number = 1;
    std::string name{};
    std::string idea{};
    Task task{};
    Modifiers modifiers{};
    Layout layout{};
};

// Both take a stage's number, from 1.
AdventureStage adventureStage(int number);
const Land& landOf(int stage);

// "Eat 9 before time is up"
std::string goalText(const Task& task);
std::shared_ptr<const Rules> adventureRules(AdventureStage stage);
GameSetup adventureSetup(int stage);
// 0 until it is cleared.
int adventureStars(const Progress& progress, int stage);
int allAdventureStars(const Progress& progress);
// The first without a star, or the last.
int nextAdventureStage(const Progress& progress);

// Nothing if the person leaves.
std::optional<int> chooseOnMap(const Progress& progress, App& app);

Feature adventureFeature();

}  // namespace snake
