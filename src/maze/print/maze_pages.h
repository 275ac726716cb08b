// Whole pages: a maze to hand out, and a book of them with the answers.
#pragma once

#include "maze/algorithms.h"
#include "maze/print/maze_drawing.h"
#include "maze/print/paper.h"
#include "maze/print/pdf_canvas.h"

namespace snake {

// A pencil needs this much room between the walls.
inline constexpr int kSmallestUsefulCell = 2 * kMillimetre;

// How large a maze's cells are when it has a page to itself.
int cellSizeOn(const Paper& paper, Size maze);

// A maze with a number of 0 is not one of a book.
void drawMazePage(Canvas& canvas, const Paper& paper, const MazeDrawing& drawing,
                  std::string_view caption, const Progress& progress);

struct Book {
    struct Entry {
        MazeRecipe recipe;
        std::string caption;
    };

    std::vector<Entry> mazes;
    std::string caption;  // of the whole, on the pages of answers
};

void drawBook(PdfCanvas& canvas, const Paper& paper, const Book& book, const Progress& progress);

}  // namespace snake
