#include "maze/print/maze_pages.h"

namespace snake {
namespace {

constexpr Ink kGreyInk{90, 90, 90};
constexpr Font kTitleFont{{}, 24 * kPoint, true};
constexpr Font kNoteFont{kGreyInk, 11 * kPoint};
constexpr Font kCaptionFont{kGreyInk, 8 * kPoint};
constexpr Font kAnswerTitleFont{{}, 12 * kPoint, true};
constexpr Font kAnswerCaptionFont{kGreyInk, 7 * kPoint};

constexpr int kHeaderHeight = 48 * kPoint;
constexpr int kFooterHeight = 22 * kPoint;

// Quarters have the shape of the page, so an answer can lie the same way round as its puzzle.
constexpr int kAnswersPerPage = 4;

// What is left between the header and the footer.
Box bodyOf(const Paper& paper) {
    return {{paper.margin, paper.margin + kHeaderHeight},
            {paper.size.width - 2 * paper.margin,
             paper.size.height - 2 * paper.margin - kHeaderHeight - kFooterHeight}};
}

// A wide maze is turned if that makes it clearly larger.
MazeFrame puzzleFrame(const Paper& paper, Size maze) {
    const MazeFrame upright{bodyOf(paper), 11 * kPoint, false};
    const MazeFrame turned{upright.box, upright.labelSize, true};
    return cellSizeIn(turned, maze) > cellSizeIn(upright, maze) * 21 / 20 ? turned : upright;
}

void drawHeaderAndFooter(Canvas& canvas, const Paper& paper, std::string_view title,
                         std::string_view caption) {
    canvas.write({paper.margin, paper.margin + 18 * kPoint}, title, kTitleFont);
    canvas.write({paper.margin, paper.size.height - paper.margin}, caption, kCaptionFont);
}

void drawNameLine(Canvas& canvas, const Paper& paper) {
    constexpr int kLength = 170;
    const Point start{paper.size.width - paper.margin - kLength * kPoint,
                      paper.margin + 18 * kPoint};
    canvas.write(start - Point{35 * kPoint, 0}, "Name", kNoteFont);
    canvas.stroke({"nameLine", {kLength, 0}, [](const auto& line) { line({0, 0}, {kLength, 0}); }},
                  {start + Point{0, kPoint}}, {kGreyInk, kPoint / 2});
}

std::string titleOf(const MazeDrawing& drawing) {
    return drawing.number == 0 ? "Maze" : "Maze " + std::to_string(drawing.number);
}

void drawAnswer(Canvas& canvas, const Paper& paper, const MazeDrawing& drawing,
                std::string_view caption) {
    constexpr int kGap = 26 * kPoint;
    constexpr int kTitleHeight = 31 * kPoint;
    const Box body = bodyOf(paper);
    const Size quarter{(body.size.width - kGap) / 2, (body.size.height - kGap) / 2};
    const int place = (drawing.number - 1) % kAnswersPerPage;
    const Point corner = body.corner + Point{place % 2 * (quarter.width + kGap),
                                             place / 2 * (quarter.height + kGap)};
    canvas.write(corner + Point{0, 12 * kPoint}, titleOf(drawing), kAnswerTitleFont);
    canvas.write(corner + Point{0, 23 * kPoint}, caption, kAnswerCaptionFont);
    const Box box{corner + Point{0, kTitleHeight}, {quarter.width, quarter.height - kTitleHeight}};
    drawMaze(canvas, drawing, {box, 6 * kPoint, puzzleFrame(paper, drawing.maze.size()).isTurned},
             [](double) {});
}

}  // namespace

int cellSizeOn(const Paper& paper, Size maze) {
    return cellSizeIn(puzzleFrame(paper, maze), maze);
}

void drawMazePage(Canvas& canvas, const Paper& paper, const MazeDrawing& drawing,
                  std::string_view caption, const Progress& progress) {
    const bool isPuzzle = drawing.solution == nullptr;
    drawHeaderAndFooter(canvas, paper, isPuzzle ? titleOf(drawing) : "Answer", caption);
    if (isPuzzle) {
        canvas.write({paper.margin, paper.margin + 36 * kPoint},
                     "Find the way from start to finish.", kNoteFont);
        drawNameLine(canvas, paper);
    }
    drawMaze(canvas, drawing, puzzleFrame(paper, drawing.maze.size()), progress);
}

// Each maze is carved again for its answer, so that only one is ever in memory.
void drawBook(PdfCanvas& canvas, const Paper& paper, const Book& book, const Progress& progress) {
    const auto count = static_cast<double>(book.mazes.size());
    for (int done = 0; const auto& [recipe, caption] : book.mazes) {
        const Maze maze = carveMaze(recipe);
        drawMazePage(canvas, paper, {maze, nullptr, ++done}, caption, [](double) {});
        canvas.turnPage();
        progress(0.5 * done / count);
    }
    for (int done = 0; const auto& [recipe, caption] : book.mazes) {
        if (done % kAnswersPerPage == 0) {
            if (done > 0) {
                canvas.turnPage();
            }
            drawHeaderAndFooter(canvas, paper, "Answers", book.caption);
        }
        const Maze maze = carveMaze(recipe);
        const MazeSolution solution = solve(maze);
        drawAnswer(canvas, paper, {maze, &solution, ++done}, caption);
        progress(0.5 + 0.5 * done / count);
    }
}

}  // namespace snake
