// What a program that steers means to do, in the classic look.

#include "look/board_view.h"

namespace snake {

void drawClassicPlan(Frame& frame, const BoardView& view, const Picture& picture) {
    const Board& board = picture.board();
    const auto arrow = [&](Cell from, Cell to) {
        return to == kNoCell ? U' ' : kArrows[indexOf(board.directionBetween(from, to))];
    };
    if (picture.plan.exits) {
        view.forEachPoint([&](Point point) {
            if (const Cell cell = board.cellAt(point); picture.isEmpty(cell)) {
                const auto [first, second] = picture.plan.exits(cell);
                view.put(frame, point, {arrow(cell, first), arrow(cell, second), kGreen});
            }
        });
    }
    for (const Cell cell : picture.plan.route) {
        if (picture.isEmpty(cell)) {
            view.put(frame, board.pointOf(cell), {'o', ' ', kReversed});
        }
    }
}

std::vector<std::string> classicLegendOf(const Picture& picture) {
    return {"o     its route", picture.plan.exits ? "<>^v  its ways" : ""};
}

}  // namespace snake
