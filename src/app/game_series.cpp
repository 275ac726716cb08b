#include "app/game_series.h"

#include <chrono>

#include "ui/board_scene.h"

namespace snake {

Seed chooseSeed(std::optional<Seed> asked) {
    // Seeded once: games that start within one tick of the clock must still differ.
    static Random fresh(
        static_cast<Seed>(std::chrono::system_clock::now().time_since_epoch().count()));
    return asked ? *asked : static_cast<Seed>(fresh.below(1'000'000'000));
}

SoloGame newSoloGame(const GameSetup& setup, bool isRecorded) {
    const Seed seed = chooseSeed(setup.seed);
    return {makeBoard(setup.layoutFor(seed)), seed, isRecorded};
}

Recorder recorderFor(const Options& options, const Host& host) {
    if (options.record) {
        if (isSameFile(pathOf(*options.record), pathOf(options.setup.levelFile))) {
            throw UsageError("/record would overwrite the level " + inQuotes(*options.record) +
                             ".");
        }
        DataFolder(host).requireFitToWrite(*options.record);
    }
    return Recorder(options.record.value_or(""));
}

GameSetup fittedToWindow(GameSetup setup, Loop& loop) {
    setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
    return setup;
}

void requireRoom(Size board, Loop& loop) {
    const Size needed = windowFor(board, loop.preferences().wide);
    if (!needed.fitsIn(loop.window())) {
        throw Failure("a board of " + toText(board) + " needs a window of " + toText(needed) +
                      " characters, and this one has " + toText(loop.window()) + ".");
    }
}

std::string scoreLine(int score) {
    return "Score: " + std::to_string(score) + '\n';
}

void playSeries(GameSetup setup, Recorder& recorder, Loop& loop,
                const std::function<GameEnd(const GameSetup&)>& playOne, const SetupCheck& check) {
    try {
        GameEnd last = playOne(setup);
        while (last.ending == Ending::restart &&
               reloadLevel(setup, loop, check) == Ending::restart) {
            last = playOne(setup);
        }
        loop.print(last.scoreLine);
        for (const std::string& warning : last.warnings) {
            loop.warn(warning);
        }
    } catch (const Failure&) {
        recorder.save();  // a bot that is being rebuilt may start for one game and not the next
        throw;
    }
    loop.warn(recorder.warning());
    recorder.save();
}

}  // namespace snake
