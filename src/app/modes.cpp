#include "app/modes.h"

#include <chrono>

#include "base/spelling.h"
#include "game/built_in_levels.h"
#include "game/level.h"
#include "storage/files.h"

namespace snake {

Seed chooseSeed(std::optional<Seed> asked) {
    // Seeded once: games that start within one tick of the clock must still differ.
    static Random fresh(
        static_cast<Seed>(std::chrono::system_clock::now().time_since_epoch().count()));
    return asked ? *asked : static_cast<Seed>(fresh.below(1'000'000'000));
}

GameSetup withLevelRead(GameSetup setup) {
    const std::string& name = setup.levelFile;
    if (name.empty()) {
        return setup;
    }
    if (name.find_first_of("./\\") == std::string::npos && !isThere(name)) {
        throw Failure("there is no level or file " + inQuotes(name) + ". Did you mean /level:" +
                      std::string(nearestWord(plainForm(name), levelNames())) + "?");
    }
    setup.drawing = parseNamed(name, readFile(name, kLargestLevelFile), parseLevel);
    return setup;
}

Recorder recorderFor(const Options& options) {
    const std::string file = options.record.value_or("");
    std::error_code ignored;
    if (std::filesystem::equivalent(pathOf(file), pathOf(options.setup.levelFile), ignored)) {
        throw UsageError("/record would overwrite the level " + inQuotes(file) + ".");
    }
    return Recorder(file);
}

}  // namespace snake
