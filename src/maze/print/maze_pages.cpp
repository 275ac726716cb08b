#include "maze/print/maze_pages.h"

#include <algorithm>

#include "base/text.h"
#include "maze/print/helvetica.h"

namespace snake {
namespace {

constexpr Ink kGreyInk{90, 90, 90};
constexpr Font kTitleFont{{}, 24 * kPoint, true};
constexpr Font kNoteFont{kGreyInk, 11 * kPoint};
constexpr Font kCaptionFont{kGreyInk, 8 * kPoint};
constexpr Font kPanelTitleFont{{}, 12 * kPoint, true};
constexpr Font kPanelCaptionFont{kGreyInk, 7 * kPoint};

constexpr int kNoteBaseline = 46 * kPoint;  // leaves room for handwriting below the title
constexpr int kHeaderHeight = 60 * kPoint;
constexpr int kFooterHeight = 22 * kPoint;
constexpr int kPanelGap = 22 * kPoint;
constexpr int kPanelHeaderHeight = 29 * kPoint;

// An answer that would have smaller cells gets a page to itself, so that an eye can follow it.
constexpr int kSmallestAnswerCell = 3 * kMillimetre / 2;

constexpr std::string_view kTask = "Find the way from start to finish.";

// What is left between the header and the footer.
Area bodyOf(const Paper& paper) {
    return {{paper.margin, paper.margin + kHeaderHeight},
            {paper.size.width - 2 * paper.margin,
             paper.size.height - 2 * paper.margin - kHeaderHeight - kFooterHeight}};
}

// A panel is one maze's share of a page. Places count from 0 in reading order.
Area panelOf(const Paper& paper, int perPage, int place) {
    const Area body = bodyOf(paper);
    const int columns = perPage > 2 ? 2 : 1;
    const int rows = perPage / columns;
    const Size pitch{(body.size.width + kPanelGap) / columns,
                     (body.size.height + kPanelGap) / rows};
    return {body.corner + Point{place % columns * pitch.width, place / columns * pitch.height},
            {pitch.width - kPanelGap, pitch.height - kPanelGap}};
}

// The part of a panel below its number and caption.
MazeFrame panelFrameOf(const Paper& paper, int perPage, int place, bool isTurned) {
    Area box = panelOf(paper, perPage, place);
    box.corner.y += kPanelHeaderHeight;
    box.size.height -= kPanelHeaderHeight;
    return {box, 7 * kPoint, isTurned};
}

// The frame of a page's first puzzle. A puzzle that is alone gets the whole body, since its number
// and caption go in the header and the footer.
MazeFrame puzzleFrameOf(const PageStyle& style, bool isTurned) {
    return style.perPage == 1 ? MazeFrame{bodyOf(style.paper), 11 * kPoint, isTurned}
                              : panelFrameOf(style.paper, style.perPage, 0, isTurned);
}

// A puzzle is turned if that makes it clearly larger. Its answer lies the same way round.
bool isTurnedOn(const PageStyle& style, Size maze) {
    return cellSizeIn(puzzleFrameOf(style, true), maze) >
           cellSizeIn(puzzleFrameOf(style, false), maze) * 21 / 20;
}

// `name` says what the page is. It is the heading, or goes before the note if there is a title.
void drawHeaderAndFooter(PageCanvas& canvas, const PageStyle& style, const std::string& name,
                         std::string_view note, std::string_view caption) {
    const Paper& paper = style.paper;
    const auto writeAt = [&](int y, std::string_view text, const Font& font) {
        if (!text.empty()) {
            canvas.write({paper.margin, y}, text, font);
        }
    };
    const bool hasTitle = !style.title.empty();
    const std::string& heading = hasTitle ? style.title : name;
    Font font = kTitleFont;
    font.size =
        std::min(font.size, bodyOf(paper).size.width * 1'000 / std::max(boldWidthOf(heading), 1));
    writeAt(paper.margin + 18 * kPoint, heading, font);
    writeAt(paper.margin + kNoteBaseline,
            hasTitle ? concat(name, name.empty() || note.empty() ? "" : ". ", note) : note,
            kNoteFont);
    writeAt(paper.size.height - paper.margin, caption, kCaptionFont);
}

void drawNameLine(PageCanvas& canvas, const Paper& paper) {
    constexpr int kLength = 190;
    const Point start{paper.size.width - paper.margin - kLength * kPoint,
                      paper.margin + kNoteBaseline};
    canvas.write(start - Point{35 * kPoint, 0}, "Name", kNoteFont);
    canvas.stroke({"nameLine", {kLength, 0}, [](const auto& line) { line({0, 0}, {kLength, 0}); }},
                  {start + Point{0, kPoint}}, {kGreyInk, kPoint / 2});
}

std::string nameOf(const MazeDrawing& drawing) {
    if (drawing.number == 0) {
        return drawing.solution == nullptr ? "Maze" : "Answer";
    }
    return concat("Maze ", drawing.number);
}

// Each maze is carved again for its answer, so that only one is ever in memory.
class BookPrinter {
public:
    BookPrinter(PdfCanvas& canvas, const PageStyle& style, const Book& book,
                const OnProgress& progress)
        : canvas_(canvas), style_(style), book_(book), progress_(progress) {}

    void drawPuzzles(bool hasCaptions) {
        for (int index = 0; index < count(); ++index) {
            const Maze maze = carveMaze(entry(index).recipe);
            const MazeDrawing drawing{maze, nullptr, index + 1};
            const std::string caption = hasCaptions ? entry(index).caption : "";
            const int place = index % style_.perPage;
            if (place == 0) {
                startPage();
            }
            if (style_.perPage == 1) {
                drawMazePage(canvas_, style_, drawing, caption, [](double /*share*/) {});
            } else {
                if (place == 0) {
                    drawHeaderAndFooter(canvas_, style_, style_.title.empty() ? "Mazes" : "", kTask,
                                        "");
                    drawNameLine(canvas_, style_.paper);
                }
                drawPanel(drawing, caption, style_.perPage, place);
            }
            progress_(0.5 * (index + 1) / count());
        }
    }

    // Adds an empty page if the answers would otherwise be printed on the back of a puzzle.
    void fillSheet() {
        if (pages_ % 2 == 1) {
            startPage();
            drawHeaderAndFooter(canvas_, style_, "", "",
                                "This page is empty, for printing on both sides.");
        }
    }

    void drawAnswers() {
        for (int index = 0; index < count();) {
            startPage();
            drawHeaderAndFooter(canvas_, style_, "Answers", "", book_.caption);
            const int perPage = answersPerPageFor(index);
            for (int place = 0;
                 place < perPage && index < count() && answersPerPageFor(index) == perPage;
                 ++place, ++index) {
                const Maze maze = carveMaze(entry(index).recipe);
                const MazeSolution solution = solve(maze);
                drawPanel({maze, &solution, index + 1}, entry(index).caption, perPage, place);
                progress_(0.5 + 0.5 * (index + 1) / count());
            }
        }
    }

private:
    int count() const { return static_cast<int>(book_.mazes.size()); }
    const Book::Entry& entry(int index) const {
        return book_.mazes.at(static_cast<std::size_t>(index));
    }

    void startPage() {
        if (pages_++ > 0) {
            canvas_.turnPage();
        }
    }

    // A page holds as many answers as puzzles, or four in place of one, since a quarter has the
    // page's shape. An answer that would be too small gets a whole page.
    int answersPerPageFor(int index) const {
        const int usual = style_.perPage == 1 ? 4 : style_.perPage;
        const Size size = entry(index).recipe.size;
        const MazeFrame frame = panelFrameOf(style_.paper, usual, 0, isTurnedOn(style_, size));
        return cellSizeIn(frame, size) >= kSmallestAnswerCell ? usual : 1;
    }

    void drawPanel(const MazeDrawing& drawing, std::string_view caption, int perPage, int place) {
        const Point corner = panelOf(style_.paper, perPage, place).corner;
        canvas_.write(corner + Point{0, 12 * kPoint}, nameOf(drawing), kPanelTitleFont);
        if (!caption.empty()) {
            canvas_.write(corner + Point{0, 23 * kPoint}, caption, kPanelCaptionFont);
        }
        drawMaze(
            canvas_, drawing,
            panelFrameOf(style_.paper, perPage, place, isTurnedOn(style_, drawing.maze.size())),
            [](double /*share*/) {});
    }

    PdfCanvas& canvas_;
    const PageStyle& style_;
    const Book& book_;
    const OnProgress& progress_;
    int pages_ = 0;
};

}  // namespace

int cellSizeOn(const PageStyle& style, Size maze) {
    return cellSizeIn(puzzleFrameOf(style, isTurnedOn(style, maze)), maze);
}

void drawMazePage(PageCanvas& canvas, const PageStyle& style, const MazeDrawing& drawing,
                  std::string_view caption, const OnProgress& progress) {
    const bool isPuzzle = drawing.solution == nullptr;
    drawHeaderAndFooter(canvas, style, nameOf(drawing), isPuzzle ? kTask : "", caption);
    if (isPuzzle) {
        drawNameLine(canvas, style.paper);
    }
    drawMaze(canvas, drawing, puzzleFrameOf(style, isTurnedOn(style, drawing.maze.size())),
             progress);
}

void drawBook(PdfCanvas& canvas, const PageStyle& style, const Book& book, BookPart part,
              const OnProgress& progress) {
    BookPrinter printer(canvas, style, book, progress);
    if (part != BookPart::answers) {
        printer.drawPuzzles(part == BookPart::whole);
    }
    if (part != BookPart::puzzles) {
        printer.fillSheet();
        printer.drawAnswers();
    }
}

}  // namespace snake
