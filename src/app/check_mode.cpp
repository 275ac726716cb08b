#include "app/level_loading.h"
#include "app/level_report.h"
#include "app/modes.h"
#include "levels/level.h"

namespace snake {
namespace {

std::string mistakeCount(std::size_t count) {
    if (count > kMostLevelMistakes) {
        return "more than " + withCommas(kMostLevelMistakes) + " mistakes";
    }
    return withCommas(count) + (count == 1 ? " mistake" : " mistakes");
}

}  // namespace

void checkLevel(const Options& options, Loop& loop) {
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
    loop.print(levelReport(board, level.rows, board.hasLoop() ? findTour(board) : TourVerdict{}));
    loop.holdWindowAtExit();
}

}  // namespace snake
