#include "maze/scenes/maze_notes.h"

#include <algorithm>

#include "base/text.h"

namespace snake {
namespace {

// The notes take three rows below the maze, or this much beside it.
constexpr int kNoteRows = 3;
constexpr int kNotesBelowWidth = 78;
constexpr Size kNotesBeside{26, 15};
constexpr int kNoteGap = 2;

}  // namespace

MazeNotes::MazeNotes(Frame& frame, MazeView& view, Point focus) : frame_(frame) {
    const Size window = frame.size();
    const Size whole = view.smallestSize();
    const int spareRows = window.height - whole.height;
    const bool isTall = window.height >= kNotesBeside.height;
    // A maze that must scroll anyway can give up some rows.
    const int noteRows = spareRows < 0 && isTall ? kNoteRows : std::clamp(spareRows, 0, kNoteRows);
    const Size above{window.width, window.height - noteRows};
    const Size left{window.width - kNotesBeside.width - kNoteGap + 1, window.height};
    isBeside_ = isTall && whole.width < left.width &&
                (spareRows < kNoteRows || view.zoomIn(left) > view.zoomIn(above));
    view.place(isBeside_ ? left : above, focus);

    const auto [corner, size] = view.area();
    const int bottom = corner.y + size.height;
    if (isBeside_) {
        next_ = {corner.x + size.width + kNoteGap,
                 std::min(corner.y, window.height - kNotesBeside.height)};
    } else {
        next_ = {std::max(std::min(corner.x, window.width - kNotesBelowWidth), 0),
                 bottom + (window.height - bottom > kNoteRows ? 1 : 0)};
    }
    left_ = next_.x;
    isHidden_ = next_.y == window.height;
}

void MazeNotes::item(std::string_view text, Colour colour) {
    write(text, colour, 3);
    if (isBeside_) {
        endLine();
    }
}

void MazeNotes::key(std::string_view sample, Colour colour, std::string_view meaning) {
    write(sample, colour, 1);
    item(meaning);
}

void MazeNotes::key(const MazePainter& painter, const MazeMark& mark, std::string_view meaning) {
    key(painter.spellsOut() ? mark.text : "  ", markOf(mark.tint.paintFor(frame_.abilities())),
        meaning);
}

void MazeNotes::sentence(std::string_view text, Colour colour) {
    for (const std::string_view word : wordsOf(text)) {
        write(word, colour, 1);
    }
}

void MazeNotes::write(std::string_view text, Colour colour, int gap) {
    const auto width = static_cast<int>(text.size());
    if (next_.x > left_ && next_.x + width >= frame_.size().width) {
        endLine();
    }
    frame_.write(next_, text, colour);
    next_.x += width + gap;
}

}  // namespace snake
