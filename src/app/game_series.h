// What the modes share that play game after game with one set-up.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/level_loading.h"
#include "app/options.h"
#include "storage/recorder.h"

namespace snake {

// The seed that was asked for, or else a fresh one that is short enough to type in again.
Seed chooseSeed(std::optional<Seed> asked);
SoloGame newSoloGame(const GameSetup& setup, bool isRecorded);
// Throws if the file of /record cannot or must not be written.
Recorder recorderFor(const Options& options, const Host& host);
// With no size chosen, the classic board as far as the window has room for it.
GameSetup fittedToWindow(GameSetup setup, Loop& loop);
// Throws a Failure unless the window shows the whole board, as a person needs.
void requireRoom(Size board, Loop& loop);
std::string scoreLine(int score);

// How a game ended, and what is told of it if it was the last.
struct GameEnd {
    Ending ending;
    std::string scoreLine;
    std::vector<std::string> warnings{};
};

// Plays a game, and another after each restart, for which a level file is read again and put to
// `check`. Then saves the recording.
void playSeries(GameSetup setup, Recorder& recorder, Loop& loop,
                const std::function<GameEnd(const GameSetup&)>& playOne,
                const SetupCheck& check = {});

}  // namespace snake
