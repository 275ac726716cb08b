// Games that are watched, and the list of scores.

#include "app/level_reload.h"
#include "app/modes.h"
#include "storage/files.h"
#include "storage/recording_format.h"
#include "storage/score_book.h"
#include "ui/pilot_scene.h"
#include "ui/replay_scene.h"

namespace snake {

void watchPilot(const Options& options, Loop& loop) {
    GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    const PilotKind* pilot = &pilotFor(options, setup);
    setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
    Pace pace(setup.speed.value_or(kPilotSpeed));
    bool showsPlan = false;
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        PilotScene scene(newSoloGame(setup, options.record.has_value()), *pilot, pace, showsPlan,
                         loop.preferences());
        ending = loop.run(scene);
        recorder.keep(scene.solo());
        if (ending == Ending::restart) {
            ending = reloadLevel(
                setup, loop, [&](const GameSetup& fresh) { pilot = &pilotFor(options, fresh); });
        }
        loop.print(ending == Ending::restart ? "" : scoreLine(scene.game().length()));
    }
    loop.warn(recorder.warning());
    recorder.save();
}

void replayGame(const std::string& named, const Options& options, Loop& loop) {
    const std::string file = named.empty() ? LastGame(loop.host()).file() : named;
    AnyRecording recording =
        parseNamed(file, readFile(file, kLargestRecordingFile), parseAnyRecording);
    if (auto* const duel = std::get_if<DuelRecording>(&recording)) {
        replayDuel(std::move(*duel), options, loop);
        return;
    }
    Replay replay(std::get<Recording>(std::move(recording)));
    if (options.print) {
        const SoloGame solo = replay.gameAfter(replay.lastMove());
        loop.print(printedBoard(solo.game(), options) + scoreLine(solo.game().length()));
        return;
    }
    Pace pace(options.setup.speed.value_or(kClassicSpeed));
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        ReplayScene scene(replay, pace, loop.preferences());
        ending = loop.run(scene);
        scene.catchUp();
        loop.print(ending == Ending::restart ? "" : scoreLine(scene.game().length()));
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
