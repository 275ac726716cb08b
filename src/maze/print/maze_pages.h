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
#include "maze/print/paper.h"
#include "maze/print/pdf_canvas.h"

namespace snake {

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

// How large a puzzle's cells are.
int cellSizeOn(const PageStyle& style, Size maze);

// A maze with a number of 0 is not one of a book.
void drawMazePage(Canvas& canvas, const PageStyle& style, const MazeDrawing& drawing,
                  std::string_view caption, const OnProgress& progress);

struct Book {
    struct Entry {
        MazeRecipe recipe;
        std::string caption;
    };

    std::vector<Entry> mazes;  // none is smaller than the one before
    std::string caption;       // of the whole, on the pages of answers
};

// Puzzles on their own have no captions, since a caption leads to the answer.
enum class BookPart : std::uint8_t { whole, puzzles, answers };

void drawBook(PdfCanvas& canvas, const PageStyle& style, const Book& book, BookPart part,
              const OnProgress& progress);

}  // namespace snake
