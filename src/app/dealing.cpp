#include "app/dealing.h"

#include "base/spelling.h"
#include "game/built_in_levels.h"
#include "game/level.h"
#include "storage/files.h"

namespace snake {
namespace {

// FNV-1a of the picture: a level keeps its scores when its file is renamed, and not when it is
// edited.
std::string fingerprint(const Layout& layout) {
    std::uint32_t hash = 2'166'136'261;
    for (const std::string& row : pictureOf(layout)) {
        for (const char character : row) {
            hash = (hash ^ static_cast<unsigned char>(character)) * 16'777'619U;
        }
    }
    return std::to_string(hash);
}

}  // namespace

Dealing::Dealing(const Options& options)
    : options_(options),
      levelName_(plainForm(options.level.value_or(""))),
      drawnLevel_(loadLevel()),
      board_(boardOf(options.size.value_or(kClassicSize), 0)) {}

std::optional<Layout> Dealing::loadLevel() {
    if (!options_.level || levelName_ == kMazeLevel) {
        return std::nullopt;
    }
    if (std::optional<Layout> layout = drawnLevel(levelName_)) {
        return layout;
    }
    const std::string& name = *options_.level;
    if (name.find_first_of("./\\") == std::string::npos && !isThere(name)) {
        throw Failure("there is no level or file " + inQuotes(name) + ". Did you mean /level:" +
                      std::string(nearestWord(levelName_, levelNames())) + "?");
    }
    levelFile_ = name.substr(name.find_last_of("/\\") + 1);
    return parseNamed(name, readFile(name, kLargestLevelFile), parseLevel);
}

SharedBoard Dealing::boardOf(Size size, Seed seed) const {
    Layout layout = levelName_ == kMazeLevel ? mazeLevel(size, seed)
                                             : drawnLevel_.value_or(Layout{.size = size});
    layout.wraps = options_.wrap;
    return makeBoard(std::move(layout));
}

void Dealing::fitTo(Size board) {
    if (!options_.size) {
        const int least = levelName_ == kMazeLevel ? kSmallestMazeLevel : 0;
        board_ = boardOf({std::max(board.width, least), std::max(board.height, least)}, 0);
    }
}

std::string Dealing::rules() const {
    if (levelName_.empty()) {
        return options_.wrap ? "wrap" : "classic";
    }
    return (levelFile_.empty() ? levelName_ : "file-" + fingerprint(board_->layout())) +
           (options_.wrap ? "+wrap" : "");
}

Round Dealing::deal(Seed seed, bool mayRecord) const {
    return {levelName_ == kMazeLevel ? boardOf(size(), seed) : board_, seed,
            mayRecord && options_.record};
}

}  // namespace snake
