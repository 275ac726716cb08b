#include "levels/level_source.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "console/system_files.h"
#include "files/notes.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/start.h"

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
    return concat(hash);
}

Layout readyToPlay(Layout layout, bool wraps) {
    layout.wraps = wraps;
    layout.tail = tailFacingOut(Board(layout));
    return layout;
}

// For two snakes it is symmetric, if there is room for two halves.
Layout mazeFor(const GameSetup& setup, Seed seed, const Algorithm& algorithm) {
    const Size board = setup.size.value_or(kClassicSize);
    const Size half{(board.width - 1) / 2, board.height};
    if (setup.rules->traits().snakes > 1 && half.width >= kSmallestMazeLevel) {
        return twinMaze(readyToPlay(mazeLevel(half, seed, algorithm), setup.wraps));
    }
    return readyToPlay(mazeLevel(board, seed, algorithm), setup.wraps);
}

}  // namespace

bool isBuiltInLevel(std::string_view name) {
    return std::ranges::count(levelNames(), name) > 0;
}

BoardSource builtInLevel(const std::string& name, const Algorithm& algorithm) {
    BoardSource source{.name = name, .keptLines = concat("level ", name, '\n')};
    if (name == kMazeLevel) {
        source.name += &algorithm == &classicAlgorithm() ? "" : concat('-', algorithm.name);
        source.smallestSide = kSmallestMazeLevel;
        source.keptLines += concat("algorithm ", algorithm.name, '\n');
        source.make = [&algorithm](const GameSetup& setup, Seed seed) {
            return mazeFor(setup, seed, algorithm);
        };
    } else if (name == kRandomLevel) {
        source.smallestSide = kSmallestRandomLevel;
        source.make = [](const GameSetup& setup, Seed seed) {
            return readyToPlay(randomLevel(setup.size.value_or(kClassicSize), seed), setup.wraps);
        };
    } else {
        source.make = pictureLevel("", drawnLevel(name).value_or(Layout())).make;
    }
    return source;
}

BoardSource pictureLevel(const std::string& file, const Layout& picture, const std::string& title) {
    return {.name = concat(kFilePrefix, fingerprint(picture)),
            .file = file,
            .title = title,
            .keptLines = concat("file ", printable(file), '\n',
                                title.empty() ? "" : concat("title ", percentEncoded(title), '\n')),
            .make = [picture](const GameSetup& setup, Seed /*seed*/) {
                return readyToPlay(picture, setup.wraps);
            }};
}

BoardSource levelFromFile(const std::string& file) {
    BoardSource source = parseNamed(file, readLevelFile(file), [&](std::string_view bytes) {
        const LevelReading level = readLevel(bytes);
        refuseFirstOf(level.mistakes, " /check lists the other mistakes.");
        return pictureLevel(file, level.layout, level.title.text);
    });
    // A pipe or a device gives its text only once.
    if (!isDevice(pathOf(file))) {
        source.readAgain = [file] { return levelFromFile(file); };
    }
    return source;
}

std::string readLevelFile(const std::string& name) {
    if (name.find_first_of("./\\") == std::string::npos && !isThere(name)) {
        const std::string meant = isThere(name + ".txt")
                                      ? printable(name) + ".txt"
                                      : std::string(nearWord(plainForm(name), levelNames()));
        throw Failure(concat("there is no level or file ", inQuotes(name), '.',
                             meant.empty() ? "" : concat(" Did you mean /level:", meant, '?')));
    }
    return readFile(name, kLargestLevelFile);
}

std::string inLevelsFolder(const std::string& name, const DataFolder& folder) {
    return nameOf(pathOf(folder.inside("levels")) / pathOf(name));
}

std::vector<std::string> ownLevelFiles(const DataFolder& folder) {
    std::vector<std::string> files;
    if (!folder.isKnown()) {
        return files;
    }
    std::error_code ignored;
    files = listFolder(folder.inside("levels"), ignored);
    std::erase_if(files, [](const std::string& file) { return !isFile(file) || isHidden(file); });
    return files;
}

std::string findLevelFile(const std::string& name, const DataFolder& folder) {
    if (!folder.isKnown() || isThere(name) || pathOf(name).has_parent_path()) {
        return name;
    }
    for (const char* ending : {"", ".txt"}) {
        if (std::string file = inLevelsFolder(name + ending, folder); isThere(file)) {
            return file;
        }
    }
    for (const std::string& file : ownLevelFiles(folder)) {
        for (const std::filesystem::path& part : {pathOf(file).filename(), pathOf(file).stem()}) {
            if (plainForm(nameOf(part)) == plainForm(name)) {
                return file;
            }
        }
    }
    return name;
}

}  // namespace snake
