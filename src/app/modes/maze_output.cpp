#include "app/modes/maze_output.h"

#include "app/switches/maze_switches.h"
#include "maze/maze_picture.h"
#include "maze/maze_stats.h"
#include "maze/print/svg_canvas.h"
#include "storage/files.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

// Gathers rows into pieces of a good size to write, so that the whole is never in memory.
void pourText(const MazeDrawing& drawing, const ByteSink& sink, const Progress& progress) {
    constexpr std::size_t kBytesAtOnce = 1U << 16U;
    const MazePicture picture{
        .maze = drawing.maze,
        .way = drawing.solution != nullptr ? &drawing.solution->cells : nullptr};
    const int rows = picture.size().height;
    std::string text;
    for (int row = 0; row < rows; ++row) {
        picture.appendLine(text, row);
        if (text.size() >= kBytesAtOnce || row + 1 == rows) {
            sink(text);
            text.clear();
            progress(static_cast<double>(row) / rows);
        }
    }
}

bool isLarge(const Maze& maze) {
    return maze.size().area() > kCellsWorthProgress;
}

}  // namespace

const Paper& MazeFile::paperInUse() const {
    if (paper != nullptr) {
        return *paper;
    }
    return formatOf(name) == MazeFormat::svg ? kEitherPaper : kPapers.front();
}

void printMaze(const MazeDrawing& drawing, Loop& loop) {
    ProgressBar bar(loop, "Writing",
                    isLarge(drawing.maze) && !loop.host().isConsole(Stream::output));
    pourText(drawing, [&](std::string_view text) { loop.print(text); }, bar.reporter());
}

void saveMaze(const MazeDrawing& drawing, const std::string& caption, const MazeFile& file,
              Loop& loop) {
    ProgressBar bar(loop, "Writing", isLarge(drawing.maze));
    FileReplacement replacement(file.name);
    const ByteSink sink = [&](std::string_view bytes) { replacement.write(bytes); };
    const Paper& paper = file.paperInUse();
    const std::string title = "Maze, " + toText(drawing.maze.size());
    const auto drawOn = [&](Canvas&& canvas) {
        drawMazePage(canvas, paper, drawing, caption, bar.reporter());
        canvas.finish();
    };
    switch (formatOf(file.name)) {
        case MazeFormat::text:
            pourText(drawing, sink, bar.reporter());
            break;
        case MazeFormat::svg:
            drawOn(SvgCanvas(paper.size, title, sink));
            break;
        case MazeFormat::pdf:
            drawOn(PdfCanvas(paper.size, title, sink));
            break;
    }
    replacement.commit();
}

void saveBook(const Book& book, const MazeFile& file, Loop& loop, bool showsProgress) {
    ProgressBar bar(loop, "Writing", showsProgress);
    FileReplacement replacement(file.name);
    PdfCanvas canvas(file.paperInUse().size, "Mazes with answers",
                     [&](std::string_view bytes) { replacement.write(bytes); });
    drawBook(canvas, file.paperInUse(), book, bar.reporter());
    canvas.finish();
    replacement.commit();
}

std::string smallCellWarning(Size maze, const MazeFile& file) {
    if (formatOf(file.name) == MazeFormat::text ||
        cellSizeOn(file.paperInUse(), maze) >= kSmallestUsefulCell) {
        return "";
    }
    return "the cells of a " + toText(maze) + " maze print smaller than " +
           thousandths(1'000 * kSmallestUsefulCell / kMillimetre) +
           " mm, too small for a pencil. About 80x90 fills a page.";
}

std::string statsText(const Maze& maze) {
    const auto withShare = [cells = std::int64_t{maze.size().area()}](std::int64_t count) {
        const std::int64_t tenths = (1'000 * count + cells / 2) / cells;
        return concat(count, " (", tenths / 10, '.', tenths % 10, "%)\n");
    };
    const MazeStats stats = statsOf(maze);
    const int steps = solve(maze).steps;
    return concat("Dead ends: ", withShare(stats.deadEnds),
                  "Junctions: ", withShare(stats.junctions), "Solution: ", steps,
                  steps == 1 ? " step\n" : " steps\n");
}

}  // namespace snake
