#include "app/modes/level_report.h"
#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "levels/level.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

std::string mistakeCount(std::size_t count) {
    if (count > kMostLevelMistakes) {
        return "more than " + withCommas(kMostLevelMistakes) + " mistakes";
    }
    return withCommas(count) + (count == 1 ? " mistake" : " mistakes");
}

}  // namespace

std::unique_ptr<RunningMode> checkLevel(const Options& options, Loop& loop) {
    GameSetup setup = options.setup;
    LevelReading level;
    if (!setup.levelFile.empty()) {
        level = readLevel(readLevelFile(setup.levelFile));
        if (!level.mistakes.empty()) {
            loop.print(listOf(level.mistakes));
            throw Failure(inQuotes(setup.levelFile) + " has " +
                          mistakeCount(level.mistakes.size()) + ".");
        }
        setup.drawing = level.layout;
    }
    const Board board(setup.layoutFor(setup.seed.value_or(1)));
    ProgressBar bar(loop, "Seeking a tour");
    const TourVerdict verdict = board.hasLoop() ? findTour(board, bar.reporter()) : TourVerdict{};
    bar.wipe();
    loop.print(levelReport(board, level.rows, verdict));
    loop.holdWindowAtExit();
    return nullptr;
}

}  // namespace snake
