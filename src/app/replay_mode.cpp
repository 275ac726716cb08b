#include "app/game_series.h"
#include "app/modes.h"
#include "ui/duel_replay_scene.h"
#include "ui/replay_scene.h"

namespace snake {
namespace {

// Only the switches count here, and not what is remembered.
template <typename GameOrDuel>
std::string printedBoard(const GameOrDuel& game, const Options& options) {
    const BoardView::Style style{options.wide.value_or(false), options.lines.value_or(false)};
    Frame frame(BoardView::roomFor(game.board().size(), style.wide));
    BoardView().draw(frame, game, frame.size(), style);
    return frame.text();
}

void replaySolo(Replay replay, const Options& options, Pace& pace, Loop& loop) {
    if (options.print) {
        const SoloGame solo = replay.gameAfter(replay.lastMove());
        loop.print(printedBoard(solo.game(), options) + scoreLine(solo.game().length()));
        return;
    }
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        ReplayScene scene(replay, pace, loop.preferences());
        ending = loop.run(scene);
        scene.catchUp();
        loop.print(ending == Ending::restart ? "" : scoreLine(scene.game().length()));
    }
}

void replayDuel(DuelReplay replay, const Options& options, Pace& pace, Loop& loop) {
    if (options.print) {
        replay.seek(replay.lastMoment());
        loop.print(printedBoard(replay.duel(), options));
    } else {
        for (Ending ending = Ending::restart; ending == Ending::restart;) {
            DuelReplayScene scene(replay, pace, loop.preferences());
            ending = loop.run(scene);
        }
    }
    loop.print(scoreLine(replay.tally(), replay.recording().players));
}

}  // namespace

void replayGame(const std::string& named, const Options& options, Loop& loop) {
    const std::string file = named.empty() ? LastGame(loop.host()).file() : named;
    AnyRecording recording =
        parseNamed(file, readFile(file, kLargestRecordingFile), parseAnyRecording);
    Pace pace(options.setup.speed.value_or(kClassicSpeed));
    if (auto* const duel = std::get_if<DuelRecording>(&recording)) {
        replayDuel(DuelReplay(std::move(*duel)), options, pace, loop);
    } else {
        replaySolo(Replay(std::get<Recording>(std::move(recording))), options, pace, loop);
    }
}

}  // namespace snake
