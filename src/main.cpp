// The list of features. docs/architecture.md says where to read on.

#include <algorithm>
#include <vector>

#include "adventure/adventure.h"
#include "autopilot/autopilot.h"
#include "bench/bench.h"
#include "bots/bot.h"
#include "classic/classic.h"
#include "duel/duel_feature.h"
#include "editor/editor.h"
#include "levels/levels_feature.h"
#include "maze/maze_switches.h"
#include "race/race.h"
#include "shell/app.h"
#include "stages/stage_rules.h"
#include "twists/twists.h"

namespace snake {

std::vector<Feature> allFeatures() {
    return {
        shellFeature(),      // /?, the menu and the settings
        gameFeature(),       // Continue, replays and scores
        adventureFeature(),  // /adventure
        classicFeature(),    // the original game
        tenStagesFeature(),  // /stages
        endlessFeature(),    // /endless and /daily
        twistsFeature(),     // /foods and /twist
        raceFeature(),       // /race
        autopilotFeature(),  // /auto
        botsFeature(),       // /bot
        duelFeature(),       // /duel
        benchFeature(),      // /bench and /tournament
        levelsFeature(),     // /level and /check
        editorFeature(),     // /edit
        mazeFeature(),       // /maze
    };
}

}  // namespace snake

// The tests take the list, and have a main of their own.
#ifndef SNAKE_WITHOUT_MAIN
#ifdef _WIN32
// Windows' narrow arguments would lose every character outside the system's code page.
int wmain(int count, wchar_t** values) {
#else
int main(int count, char** values) {
#endif
    const std::vector<std::filesystem::path> arguments(values + std::min(count, 1), values + count);
    return snake::run(arguments, *snake::openHost(), snake::allFeatures());
}
#endif
