// /check: lists a level's mistakes or tells whether it has a tour, and with /out mends it.

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "classic/classic.h"
#include "levels/level.h"
#include "levels/level_report.h"
#include "levels/level_source.h"
#include "levels/levels_feature.h"
#include "levels/tour/mending.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

// This also protects the level itself, under any of its names.
void requireNewOrEmpty(const std::string& name, const Host& host) {
    if (std::error_code ignored;
        isFile(name) && std::filesystem::file_size(pathOf(name), ignored) != 0) {
        throw UsageError(inQuotes(name) + " is not empty, and would be lost. Choose a new name.");
    }
    DataFolder(host).requireFitToWrite(name, "a level", nullptr);
}

void saveMended(const Board& board, std::span<const LevelRow> rows, const TourVerdict& verdict,
                const std::string& name, App& app) {
    ProgressBar bar(app, "Mending");
    const std::optional<Mending> mending = mendForTour(board, verdict.circuit, bar.reporter());
    bar.wipe();
    if (!mending) {
        throw Failure(inQuotes(name) + " was not written: no level with a tour was found.");
    }
    const auto& [changes, tourLength] = *mending;
    requireNewOrEmpty(name, app.host());  // again, since the search can take a while
    replaceFile(name, changedLevelFile(board.layout(), rows, changes));
    if (changes.empty()) {
        app.print(concat("Saved ", inQuotes(name), ", with no change.\n"));
        return;
    }
    app.print(concat('\n', changeReport(board, rows, changes), "\nSaved ", inQuotes(name),
                     ", with ", counted(changes.size(), "cell"), " changed. Its tour",
                     board.layout().wraps ? " under /wrap" : "", " visits all ",
                     withCommas(tourLength), " cells.\n"));
}

void checkAndMend(Request request, App& app) {
    const auto [name, out] = request.options.get<LevelOptions>();
    LevelReading level;
    if (!isBuiltInLevel(name)) {
        const std::string file = findLevelFile(name, DataFolder(app.host()));
        level = readLevel(readLevelFile(file));
        if (!level.mistakes.empty()) {
            app.print(listOf(level.mistakes));
            const std::size_t listed = std::min(level.mistakes.size(), kMostLevelMistakes);
            throw Failure(concat(inQuotes(file),
                                 listed < level.mistakes.size() ? " has more than " : " has ",
                                 counted(listed, "mistake"), '.'));
        }
        request.options.get<LevelOptions>() = {};  // a pipe can be read only once
    }
    GameSetup setup = setupFor(request, classicRules(), app);
    if (!setup.walls) {
        setup.walls = pictureLevel(name, level.layout);
    }
    const Board board(setup.layoutFor(setup.seed.value_or(1)));
    ProgressBar bar(app, "Seeking a tour");
    const TourVerdict verdict = board.hasLoop() ? findTour(board, bar.reporter()) : TourVerdict{};
    bar.wipe();
    app.print(levelReport(board, level.rows, verdict, !out));
    if (out) {
        saveMended(board, level.rows, verdict, *out, app);
    }
}

}  // namespace

void checkLevel(const Request& request, App& app) {
    const std::optional<std::string>& out = request.options.get<LevelOptions>().out;
    if (out) {
        requireNewOrEmpty(*out, app.host());
    }
    workTowardsFile(out, [&] { checkAndMend(request, app); });
    app.holdWindowAtExit();
}

}  // namespace snake
