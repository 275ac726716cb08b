// A maze's way out of the program, with progress shown for a large one.
#pragma once

#include <optional>
#include <string>

#include "maze/maze_switches.h"
#include "shell/app.h"

namespace snake {

// Work on fewer cells is over before a progress bar could be read.
inline constexpr int kCellsWorthProgress = 2'000'000;

// What /out and the switches beside it ask for.
struct MazeFile {
    explicit MazeFile(const MazeOptions& options);

    // Throws unless each file can be written, and none would be lost that is not a maze.
    void requireFitToWrite(const Host& host) const;
    // For a message: one name in quotes, or two.
    std::string names() const;

    std::string name;                    // its ending chooses the format
    std::optional<std::string> answers;  // a PDF for the answers and the captions
    PageStyle style;
};

void finishCarving(Carver& carver, App& app);
void printMaze(const MazeDrawing& drawing, App& app);
void saveMaze(const MazeDrawing& drawing, const std::string& caption, const MazeFile& file,
              App& app);
void saveBook(const Book& book, const MazeFile& file, App& app, bool showsProgress);

// Empty unless the cells would be too small to print.
std::string smallCellWarning(Size maze, const MazeFile& file);

// What /stats prints.
std::string statsText(const Maze& maze);

}  // namespace snake
