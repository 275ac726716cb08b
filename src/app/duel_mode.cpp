// Duels that are played, watched or replayed.

#include <gsl/util>

#include "app/level_reload.h"
#include "app/modes.h"
#include "ui/duel_replay_scene.h"
#include "ui/duel_scene.h"

namespace snake {
namespace {

// Match after match, until the person quits.
void playMatches(const Both<Steerer>& steerers, GameSetup setup, Recorder& recorder, Loop& loop) {
    const bool hasPerson = steerers[kFirst].isPerson();
    const SetupCheck check = [&](const GameSetup& chosen) {
        const Size board = chosen.duelLayoutFor(0).size;
        if (hasPerson) {
            requireRoom(board, loop);
        }
    };
    check(setup);
    LastGame lastGame(loop.host());
    const auto saveLastGame = gsl::finally([&] { loop.warn(hasPerson ? lastGame.save() : ""); });
    Pace pace(setup.speed.value_or(kClassicSpeed));
    for (Ending ending = Ending::restart; ending == Ending::restart;) {
        const Seed seed = chooseSeed(setup.seed);
        Match match(makeBoard(setup.duelLayoutFor(seed)), seed);
        match.record(namesOf(steerers));
        DuelScene scene(std::move(match), steerers, loop.host(), pace, loop.preferences());
        const auto keep = gsl::finally([&] {
            recorder.keep(scene.match());
            lastGame.keep(scene.match());
        });
        ending = loop.run(scene);
        ending = ending == Ending::restart ? reloadLevel(setup, loop, check) : ending;
        if (ending != Ending::restart) {
            loop.print(scoreLine(scene.match().tally(), namesOf(steerers)));
            for (const std::string& line : scene.botMessage()) {
                loop.warn(line);
            }
        }
    }
}

}  // namespace

Both<Steerer> steerersFor(const Options& options) {
    const auto [first, second] = options.duel.value_or(Both<const OpponentKind*>{});
    Both<Steerer> steerers{{{first}, {second}}};
    if (options.bot) {
        if (first != nullptr) {
            throw UsageError("/duel with two levels leaves no snake for /bot.");
        }
        steerers[second == nullptr ? kSecond : kFirst].bot = &*options.bot;
    }
    if (options.bench && steerers[kFirst].isPerson()) {
        throw UsageError(
            "nobody can steer under /bench. Give /duel:LEVEL with /bot, or two levels, such as "
            "/duel:hard,normal.");
    }
    return steerers;
}

void playDuel(const Options& options, Loop& loop) {
    const Both<Steerer> steerers = steerersFor(options);
    GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    setup.fitTo(boardFor(loop.window(), loop.preferences().wide));
    try {
        playMatches(steerers, setup, recorder, loop);
    } catch (const Failure&) {
        recorder.save();  // a bot that is being rebuilt may start for one round and not the next
        throw;
    }
    loop.warn(recorder.warning());
    recorder.save();
}

void replayDuel(DuelRecording recording, const Options& options, Loop& loop) {
    DuelReplay replay(std::move(recording));
    if (options.print) {
        replay.seek(replay.lastMoment());
        loop.print(printedBoard(replay.duel(), options));
    } else {
        Pace pace(options.setup.speed.value_or(kClassicSpeed));
        for (Ending ending = Ending::restart; ending == Ending::restart;) {
            DuelReplayScene scene(replay, pace, loop.preferences());
            ending = loop.run(scene);
        }
    }
    loop.print(scoreLine(replay.tally(), replay.recording().players));
}

}  // namespace snake
