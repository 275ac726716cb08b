#include <gsl/util>

#include "app/game_series.h"
#include "app/modes.h"
#include "app/who_steers.h"
#include "ui/duel_scene.h"

namespace snake {

void playDuel(const Options& options, Loop& loop) {
    const Both<Steerer> steerers = steerersFor(options);
    const bool hasPerson = steerers[kFirst].isPerson();
    GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    setup = fittedToWindow(setup, loop);
    const SetupCheck check = [&](const GameSetup& chosen) {
        if (hasPerson) {
            requireRoom(chosen.duelLayoutFor(0).size, loop);
        }
    };
    check(setup);

    LastGame lastGame(loop.host());
    const auto saveLastGame = gsl::finally([&] { loop.warn(hasPerson ? lastGame.save() : ""); });
    Pace pace(setup.speed.value_or(kClassicSpeed));
    const auto playMatch = [&](const GameSetup& chosen) -> GameEnd {
        const Seed seed = chooseSeed(chosen.seed);
        Match match(makeBoard(chosen.duelLayoutFor(seed)), seed);
        match.record(namesOf(steerers));
        DuelScene scene(std::move(match), steerers, loop.host(), pace, loop.preferences());
        // A bot is started for each round, and that can fail.
        const auto keep = gsl::finally([&] {
            recorder.keep(scene.match());
            lastGame.keep(scene.match());
        });
        const Ending ending = loop.run(scene);
        return {ending, scoreLine(scene.match().tally(), namesOf(steerers)), scene.botMessage()};
    };
    playSeries(setup, recorder, loop, playMatch, check);
}

}  // namespace snake
