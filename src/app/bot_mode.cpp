#include "app/level_reload.h"
#include "app/modes.h"
#include "ui/bot_scene.h"

namespace snake {
namespace {

void watchBotGames(const BotCommand& bot, GameSetup setup, bool isRecorded, Recorder& recorder,
                   Loop& loop) {
    Pace pace(setup.speed.value_or(kPilotSpeed));
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        BotScene scene(newSoloGame(setup, isRecorded), loop.host(), bot, pace, loop.preferences());
        ending = loop.run(scene);
        recorder.keep(scene.solo());
        ending = ending == Ending::restart ? reloadLevel(setup, loop) : ending;
        if (ending != Ending::restart) {
            loop.print(scoreLine(scene.game().length()));
            for (const std::string& line : scene.message()) {
                loop.warn(line);
            }
        }
    }
}

}  // namespace

void watchBot(const BotCommand& bot, const Options& options, Loop& loop) {
    GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
    try {
        watchBotGames(bot, setup, options.record.has_value(), recorder, loop);
    } catch (const Failure&) {
        recorder.save();  // a bot that is being rebuilt may start for one game and not the next
        throw;
    }
    loop.warn(recorder.warning());
    recorder.save();
}

}  // namespace snake
