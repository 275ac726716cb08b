// The maze's switches, and those that make a maze again.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "maze/algorithms.h"
#include "maze/book_plan.h"
#include "maze/print/maze_pages.h"
#include "shell/feature.h"

namespace snake {

// /algorithm, which a maze level takes too.
struct Carving {
    const Algorithm* algorithm = &classicAlgorithm();
};

inline const Algorithm& algorithmIn(const Bag& options) {
    return *options.get<Carving>().algorithm;
}

struct MazeOptions {
    bool solve = false;
    bool walk = false;
    bool stats = false;
    std::optional<std::string> out{};
    const Paper* paper = nullptr;
    std::optional<int> count{};  // of the mazes in a book
    std::optional<Size> to{};
    std::optional<int> perPage{};
    std::string title{};
    std::optional<std::string> answers{};
};

enum class MazeFormat : std::uint8_t { text, svg, pdf };

// By the end of a file's name.
MazeFormat formatOf(std::string_view name);
// Whether text under this name would look like a damaged picture or document.
bool isUnwritableFormat(std::string_view name);

// "a maze has 2 to 10,000 cells a side"
std::string sizeRule(const Algorithm& algorithm);

// Each throws a UsageError that says what would do.
void setAlgorithm(Request& request, std::string_view value);
void checkBook(const Request& request);
void checkTitle(std::string_view title, MazeFormat format);

SwitchValue algorithmValueIn(const Request& request);
// With a space before it. Empty for the classic one.
std::string algorithmSwitch(const Algorithm& algorithm);
std::string captionOf(const MazeRecipe& maze);
std::string captionOf(const BookRecipe& book);

// In maze_mode.cpp and maze_page.cpp.
void runMaze(const Request& request, App& app);
MenuRow mazeRow(Menu& menu);

Feature mazeFeature();

// In walk.cpp. `carver` has finished the first maze.
void walkMazes(const MazeRecipe& recipe, std::unique_ptr<Carver> carver, bool showsStats, App& app);

KeptMode keptWalk();

}  // namespace snake
