#include <gsl/util>

#include "app/modes.h"
#include "storage/files.h"
#include "storage/recording_format.h"
#include "storage/score_book.h"
#include "ui/pilot_scene.h"
#include "ui/play_scene.h"
#include "ui/replay_scene.h"

namespace snake {
namespace {

constexpr int kClassicSpeed = 10;
constexpr int kPilotSpeed = 20;

Round newRound(const GameSetup& setup, const Options& options) {
    const Seed seed = chooseSeed(setup.seed);
    return {makeBoard(setup.layoutFor(seed)), seed, options.record.has_value()};
}

void requireRoom(const PlayScene& scene, Size window) {
    if (!scene.neededWindow().fitsIn(window)) {
        throw Failure("a board of " + toText(scene.game().board().size()) + " needs a window of " +
                      toText(scene.neededWindow()) + " characters, and this one has " +
                      toText(window) + ".");
    }
}

std::string scoreLine(const Game& game) {
    return "Score: " + std::to_string(game.length()) + '\n';
}

void enterScore(const PlayScene& scene, const GameSetup& setup, ScoreBook& scores) {
    if (scene.game().hasEaten()) {
        const std::string& file = setup.levelFile;
        scores.add(scene.contest(), {scene.game().length(), todayInUtc(), scene.round().seed(),
                                     file.substr(file.find_last_of("/\\") + 1)});
    }
}

}  // namespace

void playGame(const Options& options, Loop& loop) {
    GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
    ScoreBook scores(loop.host());
    Pace pace(setup.speed.value_or(kClassicSpeed));
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        PlayScene scene(newRound(setup, options), setup, scores.table(), pace, loop.preferences());
        requireRoom(scene, loop.window());
        ending = loop.run(scene);
        enterScore(scene, setup, scores);
        recorder.keep(scene.round());
        ending = ending == Ending::finished ? loop.run(scene) : ending;
        loop.print(ending == Ending::restart ? "" : scoreLine(scene.game()));
    }
    // The recording comes first, for a closing window may not leave time to wait for the scores.
    const auto finishScores = gsl::finally([&] {
        scores.finish();
        loop.warn(scores.repair().value_or(""));
        if (const std::optional<std::string>& failure = scores.failure()) {
            loop.warn("scores were not saved: " + *failure);
        }
    });
    loop.warn(recorder.warning());
    recorder.save();
}

void watchPilot(const Options& options, Loop& loop) {
    GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    const PilotKind& pilot = pilotFor(options, setup);
    setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
    Pace pace(setup.speed.value_or(kPilotSpeed));
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        PilotScene scene(newRound(setup, options), pilot, pace, loop.preferences());
        ending = loop.run(scene);
        recorder.keep(scene.round());
        loop.print(ending == Ending::restart ? "" : scoreLine(scene.game()));
    }
    loop.warn(recorder.warning());
    recorder.save();
}

void replayGame(const std::string& file, const Options& options, Loop& loop) {
    Replay replay(parseNamed(file, readFile(file, kLargestRecordingFile), parseRecording));
    if (options.print) {
        const Round round = replay.roundAfter(replay.lastMove());
        BoardView view(options.wide);
        Frame frame(view.roomFor(round.game().board().size()));
        view.draw(frame, round.game(), frame.size(), {});
        loop.print(frame.text() + scoreLine(round.game()));
        return;
    }
    Pace pace(options.setup.speed.value_or(kClassicSpeed));
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        ReplayScene scene(replay, pace, loop.preferences());
        ending = loop.run(scene);
        loop.print(ending == Ending::restart ? "" : scoreLine(scene.game()));
    }
}

void listScores(Loop& loop) {
    ScoreBook scores(loop.host());
    scores.finish();
    const std::optional<std::string>& failure = scores.failure();
    if (failure && scores.table().contests().empty()) {
        throw Failure(*failure);
    }
    loop.print(listing(scores.table()));
    loop.warn(scores.repair().value_or(""));
    loop.warn(failure.value_or(""));
    loop.holdWindowAtExit();
}

}  // namespace snake
