#include "levels/level_report.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/failure.h"
#include "base/text.h"
#include "levels/level.h"
#include "levels/start.h"

namespace snake {
namespace {

constexpr std::size_t kMostPlacesNamed = 5;

std::string placeText(int line, int column) {
    return concat("line ", line, ", column ", column);
}

// In the file that the rows came from; without rows, in the picture.
std::string placeText(Point point, std::span<const LevelRow> rows) {
    if (rows.empty()) {
        return placeText(point.y + 1, point.x + 1);
    }
    const LevelRow& row = rows[static_cast<std::size_t>(point.y)];
    return placeText(row.line, row.columnOf(point.x));
}

std::string linesOf(const CellArray<char>& map, int width) {
    std::string text;
    for (Cell cell = 0; cell < map.size(); ++cell) {
        text += map[cell];
        text += (cell + 1) % width == 0 ? "\n" : "";
    }
    return text;
}

void markPortals(CellArray<char>& map, const Board& board) {
    for (const Portal& portal : board.portals()) {
        map[portal.cell] = portal.letter;
    }
}

class LevelReport {
public:
    LevelReport(const Board& board, std::span<const LevelRow> rows, const TourVerdict& verdict)
        : board_(board), rows_(rows), verdict_(verdict), marks_(board.mapSize().area(), '#') {
        markCells();
    }

    std::string text(bool suggestsOut) const {
        std::string text = summary() + '\n' + picture() + '\n';
        text +=
            "*  the head, at " + place(board_.cellAt(board_.layout().head)) + "; o is the tail\n";
        text += secondHeadLegend();
        for (const auto& [letter, ends] : board_.layout().portals) {
            text += concat(letter, "  a portal, from ", placeText(ends.front(), rows_), " to ",
                           placeText(ends.back(), rows_), '\n');
        }
        text += legend('~', "sealed off, with no food");
        text += legend('x', "in dead ends, with no food");
        text += legend('!', "left out by the longest loop found");
        if (blamedCell() != kNoCell) {
            text += "?  the cell that the verdict names\n";
        }
        if (suggestsOut && verdict_.answer != TourVerdict::Answer::found) {
            text += "\nWith /out:NEW.txt, /check seeks the nearest level that has a tour.\n";
        }
        return text + '\n' + verdictLine() + '\n';
    }

private:
    void markCells() {
        for (Cell cell = 0; cell < marks_.size(); ++cell) {
            if (board_.ground(cell) != Board::Ground::wall) {
                marks_[cell] = board_.isFloor(cell) ? '~' : ':';
            }
        }
        for (const Cell cell : board_.reachableCells()) {
            marks_[cell] = board_.isPlayable(cell) ? ' ' : 'x';
        }
        if (!verdict_.circuit.cells.empty()) {
            for (const Cell cell : board_.playableCells()) {
                marks_[cell] = '!';
            }
            for (const Cell cell : verdict_.circuit.cells) {
                marks_[cell] = ' ';
            }
        }
    }

    std::string secondHeadLegend() const {
        const std::optional<Point> head = board_.layout().secondHead;
        if (!head) {
            return "";
        }
        std::string text =
            concat("2  the second head in a duel, at ", placeText(*head, rows_), '\n');
        try {
            findDuelStart(board_);
        } catch (const Failure& failure) {
            text += concat("     but ", failure.what(), '\n');
        }
        return text;
    }

    // kNoCell if there is none. Unequal colours are the fault of no one cell.
    Cell blamedCell() const {
        const std::optional<Obstacle>& obstacle = verdict_.obstacle;
        return board_.hasLoop() && obstacle && obstacle->kind != Obstacle::Kind::unequalColours
                   ? obstacle->place
                   : kNoCell;
    }

    std::string picture() const {
        CellArray<char> shown = marks_;
        markPortals(shown, board_);
        shown[board_.cellAt(board_.layout().head)] = '*';
        shown[board_.cellAt(board_.layout().tail)] = 'o';
        if (const std::optional<Point> second = board_.layout().secondHead) {
            shown[board_.cellAt(*second)] = '2';
        }
        if (blamedCell() != kNoCell) {
            shown[blamedCell()] = '?';
        }
        return linesOf(shown, board_.mapSize().width);
    }

    std::string place(Cell cell) const { return placeText(board_.pointOf(cell), rows_); }

    std::string summary() const {
        const std::string lines =
            rows_.empty() ? ""
                          : concat(", on lines ", rows_.front().line, " to ", rows_.back().line);
        return "The level is ready to play.\nIt is " + toText(board_.size()) + lines +
               ". A full board is " + counted(board_.playableCells().size(), "cell") + ".\n";
    }

    // How many cells have the mark, and where each patch of them starts. Empty if there are none.
    std::string legend(char mark, const std::string& meaning) const {
        const auto isMarked = [&](Cell cell) { return marks_[cell] == mark; };
        CellArray<std::uint8_t> seen(marks_.size());
        std::size_t cells = 0;
        std::size_t patches = 0;
        std::string places;
        for (Cell cell = 0; cell < marks_.size(); ++cell) {
            if (isMarked(cell) && seen[cell] == 0) {
                cells += board_.flood(cell, seen, isMarked).size();
                places += ++patches <= kMostPlacesNamed ? "     at " + place(cell) + '\n' : "";
            }
        }
        if (patches > kMostPlacesNamed) {
            places += "     and " + withCommas(patches - kMostPlacesNamed) + " more\n";
        }
        return cells == 0 ? ""
                          : concat(mark, "  ", counted(cells, "cell"), ' ', meaning, '\n', places);
    }

    std::string verdictLine() const {
        const std::string cells = counted(board_.playableCells().size(), "cell");
        if (!board_.hasLoop()) {
            return "No tour: the floor has no loop, so every game soon ends in a dead end.";
        }
        if (verdict_.answer == TourVerdict::Answer::found) {
            return "Tour found: one loop visits all " + cells + ", so the level can always be won.";
        }
        std::string outlook;
        if (verdict_.isSureToWin) {
            outlook =
                " The level can still always be won, since one short of an odd number counts.";
        } else if (const std::size_t longest = verdict_.circuit.cells.size(); longest > 0) {
            outlook =
                " The longest loop found has " + withCommas(longest) + " of the " + cells + ".";
        }
        // The reasons would be false of a loop through portals.
        if (verdict_.obstacle) {
            return (board_.portals().empty() ? "No tour: "
                                             : "No tour that keeps out of portals: ") +
                   reasonFor(*verdict_.obstacle) + outlook;
        }
        return "Unknown: no tour was found, and no proof that there is none." + outlook;
    }

    std::string reasonFor(const Obstacle& obstacle) const {
        const std::string cell =
            obstacle.place == kNoCell ? "" : "the cell at " + place(obstacle.place);
        const std::string forced = "a loop has no choice in corners and narrow ways, and ";
        switch (obstacle.kind) {
            case Obstacle::Kind::beyondPortals:
                return "only portals join " + cell + " to the cell at " +
                       place(board_.playableCells().front()) + ".";
            case Obstacle::Kind::endsAtPortal:
                return "a snake that enters " + cell + " can go on only through a portal.";
            case Obstacle::Kind::unequalColours:
                return "coloured like a chessboard, the floor has " +
                       counted(static_cast<std::size_t>(obstacle.moreCells), "cell") +
                       " of one colour and " +
                       withCommas(static_cast<std::size_t>(obstacle.fewerCells)) +
                       " of the other, but a loop changes colour with every move.";
            case Obstacle::Kind::cutCell:
                return cell +
                       " is the only way between two parts, so the snake could not come back.";
            case Obstacle::Kind::threeForcedMoves:
                return "three neighbours of " + cell +
                       " can be visited only by way of it, and a loop passes it once.";
            case Obstacle::Kind::tooFewWays:
                return forced + "that leaves " + cell + " without a way in and another way out.";
            case Obstacle::Kind::forcedShortLoop:
                return forced + "that closes it at " + cell + " before all cells are visited.";
            case Obstacle::Kind::noLoopCover:
                return "the part round " + cell +
                       " has too few ways in and out, so every loop leaves a cell over.";
            case Obstacle::Kind::everyWayTried:
                break;
        }
        return "every way round was tried, and each leaves cells out.";
    }

    const Board& board_;
    std::span<const LevelRow> rows_;
    const TourVerdict& verdict_;
    CellArray<char> marks_;
};

}  // namespace

std::string listOf(std::span<const LevelMistake> mistakes) {
    std::string text;
    for (const auto& [line, column, problem] :
         mistakes.first(std::min(mistakes.size(), kMostLevelMistakes))) {
        text += placeText(line, column) + ": " + problem + '\n';
    }
    return text;
}

std::string levelReport(const Board& board, std::span<const LevelRow> rows,
                        const TourVerdict& verdict, bool suggestsOut) {
    return LevelReport(board, rows, verdict).text(suggestsOut);
}

std::string changeReport(const Board& board, std::span<const LevelRow> rows,
                         std::span<const Point> changes) {
    CellArray<char> shown(board.mapSize().area());
    for (Cell cell = 0; cell < shown.size(); ++cell) {
        shown[cell] = board.isFloor(cell) ? ' ' : '#';
    }
    markPortals(shown, board);
    std::string list;
    for (const Point point : changes) {
        char& mark = shown[board.cellAt(point)];
        mark = mark == '#' ? '-' : '+';
        list += concat(mark, mark == '+' ? "  wall added at " : "  wall removed at ",
                       placeText(point, rows), '\n');
    }
    return concat(linesOf(shown, board.mapSize().width), '\n', list);
}

}  // namespace snake
