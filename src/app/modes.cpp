#include "app/modes.h"

#include "app/switches.h"
#include "storage/score_book.h"
#include "version.h"

namespace snake {
namespace {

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

}  // namespace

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

}  // namespace snake
