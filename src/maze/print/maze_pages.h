// Whole pages: a maze to hand out, and a book of them with the answers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "maze/algorithms.h"
#include "maze/print/maze_drawing.h"
#include "maze/print/pdf_canvas.h"

namespace snake {

struct Paper {
    std::string_view name;
    Size size;
    int margin = 15 * kMillimetre;
};

inline constexpr std::array kPapers{Paper{"a4", {595'276, 841'890}},
                                    Paper{"letter", {612'000, 792'000}}};

// The size of an SVG: it fits A4 and Letter inside the margins of the program that prints it.
inline constexpr Paper kEitherPaper{"", {185 * kMillimetre, 250 * kMillimetre}, 6 * kMillimetre};

// A pencil needs this much room between the walls.
inline constexpr int kSmallestUsefulCell = 2 * kMillimetre;
inline constexpr std::array kMazesPerPage{1, 2, 4, 6};
// A title shrinks to fit on one line, and a longer one would be too small to read.
inline constexpr std::size_t kLongestTitle = 80;

struct PageStyle {
    Paper paper;
    std::string title{};  // heads each page
    int perPage = 1;      // of a book's puzzles
};

// The side of a puzzle's cell on the page.
int cellSizeOn(const PageStyle& style, Size maze);

// The page is named "Maze 3" in a book, and "Maze" or "Answer" if the drawing's number is 0.
void drawMazePage(PageCanvas& canvas, const PageStyle& style, const MazeDrawing& drawing,
                  std::string_view caption, const OnProgress& progress);

struct Book {
    struct Entry {
        MazeRecipe recipe;
        std::string caption;
    };

    std::vector<Entry> mazes;  // none is smaller than the one before
    std::string caption;       // of the whole, on the pages of answers
};

// A file of only puzzles has no captions, since a caption is the command that remakes the maze.
enum class BookPart : std::uint8_t { whole, puzzles, answers };

void drawBook(PdfCanvas& canvas, const PageStyle& style, const Book& book, BookPart part,
              const OnProgress& progress);

}  // namespace snake
