#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "app/reports/level_report.h"
#include "files/data_folder.h"
#include "files/files.h"
#include "levels/level.h"
#include "levels/tour/mending.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

std::string mistakeCount(std::size_t count) {
    if (count > kMostLevelMistakes) {
        return "more than " + withCommas(kMostLevelMistakes) + " mistakes";
    }
    return counted(count, "mistake");
}

// This also protects the level itself, under any of its names.
void requireNewOrEmpty(const std::string& name, const Host& host) {
    if (std::error_code ignored;
        isFile(name) && std::filesystem::file_size(pathOf(name), ignored) != 0) {
        throw UsageError(inQuotes(name) + " is not empty, and would be lost. Choose a new name.");
    }
    DataFolder(host).requireFitToWrite(name, "a level", nullptr);
}

void saveMended(const Board& board, std::span<const LevelRow> rows, const TourVerdict& verdict,
                const std::string& name, Loop& loop) {
    ProgressBar bar(loop, "Mending");
    const std::optional<Mending> mending = mendForTour(board, verdict.circuit, bar.reporter());
    bar.wipe();
    if (!mending) {
        throw Failure(inQuotes(name) + " was not written: no level with a tour was found.");
    }
    const auto& [changes, tourLength] = *mending;
    requireNewOrEmpty(name, loop.host());  // again, since the search can take a while
    replaceFile(name, changedLevelFile(board.layout(), rows, changes));
    if (changes.empty()) {
        loop.print(concat("Saved ", inQuotes(name), ", with no change.\n"));
        return;
    }
    loop.print(concat('\n', changeReport(board, rows, changes), "\nSaved ", inQuotes(name),
                      ", with ", counted(changes.size(), "cell"), " changed. Its tour",
                      board.layout().wraps ? " under /wrap" : "", " visits all ",
                      withCommas(tourLength), " cells.\n"));
}

void checkAndMend(const Options& options, Loop& loop) {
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
    loop.print(levelReport(board, level.rows, verdict, !options.out));
    if (options.out) {
        saveMended(board, level.rows, verdict, *options.out, loop);
    }
}

}  // namespace

std::unique_ptr<RunningMode> checkLevel(const Options& options, Loop& loop) {
    if (options.out) {
        requireNewOrEmpty(*options.out, loop.host());
    }
    workTowardsFile(options, [&] { checkAndMend(options, loop); });
    loop.holdWindowAtExit();
    return nullptr;
}

}  // namespace snake
