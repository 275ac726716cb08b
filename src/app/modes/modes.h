// The things that snake can be asked to do. switches.cpp says which switch starts which.
#pragma once

#include <memory>

#include "app/switches/options.h"
#include "ui/loop.h"

namespace snake {

// A mode that has scenes. The top loop runs them, and may show the menu in between.
class RunningMode : public Interface {
public:
    // Null once the mode has ended.
    virtual Scene* scene() = 0;
    // After a scene, unless it only made way for the menu. After a stop the mode must end.
    virtual void sceneEnded(Ending ending) = 0;
    // When a scene has failed, to save what can be saved.
    virtual void abandon() {}
};

// Gives null if the mode has done all its work without a scene. Throws a Failure if it cannot run.
using StartMode = std::unique_ptr<RunningMode>(const Options& options, Loop& loop);

StartMode startGames;
StartMode startReplay;
StartMode startMaze;
StartMode benchGames;
StartMode playTournament;
StartMode checkLevel;
StartMode listScores;

}  // namespace snake
