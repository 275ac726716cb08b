#pragma once

#include "rules/round.h"

// Where a twist may put something without being unfair. Each function looks at a few cells only, so
// that a move takes no longer on a large board.

namespace snake {

// A twist that finds no place in so many draws does without, or tries again after the next move.
inline constexpr int kDrawsForAPlace = 24;

// Whether a head is close by, or would soon run into the cell if it went straight on.
bool isJustAhead(const Round& round, Cell cell);

// Whether an obstacle there is fair: it is not just ahead of a head, cuts off no floor, makes no
// dead end, and crowds no snake, item or portal.
bool isFairForObstacle(const Round& round, Cell cell);

// Any cell at most `reach` columns and rows from another. kNoCell if the draw falls off the board.
Cell drawCellNear(const Board& board, Cell centre, int reach, Random& random);

// The food that was laid last, or kNoCell.
Cell newestFood(const Round& round);

}  // namespace snake
