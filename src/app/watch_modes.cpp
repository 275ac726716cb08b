// The games of a pilot and of a bot, as they are played.

#include "app/game_series.h"
#include "app/modes.h"
#include "app/who_steers.h"
#include "ui/bot_scene.h"
#include "ui/pilot_scene.h"

namespace snake {
namespace {

constexpr int kPilotSpeed = 20;

}  // namespace

void watchPilot(const Options& options, Loop& loop) {
    const GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    const PilotKind* pilot = &pilotFor(options, setup);
    Pace pace(setup.speed.value_or(kPilotSpeed));
    bool showsPlan = false;
    const auto watchOne = [&](const GameSetup& chosen) -> GameEnd {
        PilotScene scene(newSoloGame(chosen, options.record.has_value()), *pilot, pace, showsPlan,
                         loop.preferences());
        const Ending ending = loop.run(scene);
        recorder.keep(scene.solo());
        return {ending, scoreLine(scene.game().length())};
    };
    playSeries(fittedToWindow(setup, loop), recorder, loop, watchOne,
               [&](const GameSetup& fresh) { pilot = &pilotFor(options, fresh); });
}

void watchBot(const BotCommand& bot, const Options& options, Loop& loop) {
    const GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    Pace pace(setup.speed.value_or(kPilotSpeed));
    const auto watchOne = [&](const GameSetup& chosen) -> GameEnd {
        BotScene scene(newSoloGame(chosen, options.record.has_value()), loop.host(), bot, pace,
                       loop.preferences());
        const Ending ending = loop.run(scene);
        recorder.keep(scene.solo());
        return {ending, scoreLine(scene.game().length()), scene.message()};
    };
    playSeries(fittedToWindow(setup, loop), recorder, loop, watchOne);
}

}  // namespace snake
