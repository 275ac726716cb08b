#include "app/modes.h"

#include <chrono>

#include "app/switches.h"
#include "base/spelling.h"
#include "game/built_in_levels.h"
#include "game/level.h"
#include "storage/data_folder.h"
#include "ui/game_scene.h"
#include "version.h"

namespace snake {

void runMode(Options options, Loop& loop) {
    options.setup.levelFile = DataFolder(loop.host()).findLevel(options.setup.levelFile);
    if (options.help) {
        loop.print(helpText());
    } else if (options.version) {
        loop.print("snake " SNAKE_VERSION "\n");
    } else if (options.scores) {
        listScores(loop);
    } else if (options.check) {
        checkLevel(options, loop);
    } else if (options.resume) {
        resumeGame(options, loop);
    } else if (options.maze) {
        makeMaze(options, loop);
    } else if (options.replay) {
        replayGame(*options.replay, options, loop);
    } else if (options.duel) {
        options.bench ? benchDuel(options, loop) : playDuel(options, loop);
    } else if (options.bench) {
        benchPilot(options, loop);
    } else if (options.bot) {
        watchBot(*options.bot, options, loop);
    } else if (options.pilot != nullptr) {
        watchPilot(options, loop);
    } else {
        playGame(options, loop);
    }
}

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

std::string readLevelFile(const std::string& name) {
    if (name.find_first_of("./\\") == std::string::npos && !isThere(name)) {
        const std::string meant = isThere(name + ".txt")
                                      ? printable(name) + ".txt"
                                      : std::string(nearWord(plainForm(name), levelNames()));
        throw Failure("there is no level or file " + inQuotes(name) + "." +
                      (meant.empty() ? "" : " Did you mean /level:" + meant + "?"));
    }
    return readFile(name, kLargestLevelFile);
}

GameSetup withLevelRead(GameSetup setup) {
    if (const std::string& name = setup.levelFile; !name.empty()) {
        setup.drawing = parseNamed(name, readLevelFile(name), parseLevel);
    }
    return setup;
}

void requireFitToWrite(const std::string& file, const Host& host) {
    if (DataFolder(host).owns(file)) {
        throw UsageError(inQuotes(file) + " is one of snake's own files, and would be lost.");
    }
    requireWritable(file);
}

Recorder recorderFor(const Options& options, const Host& host) {
    if (options.record) {
        if (isSameFile(pathOf(*options.record), pathOf(options.setup.levelFile))) {
            throw UsageError("/record would overwrite the level " + inQuotes(*options.record) +
                             ".");
        }
        requireFitToWrite(*options.record, host);
    }
    return Recorder(options.record.value_or(""));
}

// Any seed will do, for the only level that follows it is the maze, and every maze has a tour.
const PilotKind& pilotFor(const Options& options, const GameSetup& setup) {
    if (!options.pilot->needsTour) {
        return *options.pilot;
    }
    const PilotKind& best = bestPilotFor(Board(setup.layoutFor(0)));
    if (options.pilotIsNamed && !best.needsTour) {
        throw UsageError(
            std::string(options.pilot->name) +
            " needs a tour of the level, and none was found. Leave its name out, and " +
            std::string(best.name) + " will play.");
    }
    return options.pilotIsNamed ? *options.pilot : best;
}

}  // namespace snake
