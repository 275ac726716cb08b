// /scores
#include <string>

#include "app/modes/modes.h"
#include "storage/achievements.h"
#include "storage/scores.h"

namespace snake {

std::unique_ptr<RunningMode> listScores(const Options& /*options*/, Loop& loop) {
    const DataFolder folder(loop.host());
    SharedFile<ScoreTable> scores = openScores(folder);
    scores.finish();
    if (!scores.failure().empty() && scores.contents().lists().empty()) {
        throw Failure(scores.failure());
    }
    const std::string best = listing(scores.contents());
    const std::string duels = duelListing(openAchievements(folder).contents());
    loop.print(best.empty() && duels.empty()
                   ? "No scores yet.\n"
                   : concat(best, best.empty() || duels.empty() ? "" : "\n", duels));
    loop.warn(scores.damage());
    loop.warn(scores.failure());
    loop.holdWindowAtExit();
    return nullptr;
}

}  // namespace snake
