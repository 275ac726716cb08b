#include "bots/protocol.h"

#include <algorithm>
#include <array>
#include "base/failure.h"
#include "base/text.h"

namespace snake {
namespace {

std::string pairText(Point point) {
    return concat('[', point.x, ',', point.y, ']');
}

template <typename Items, typename TextOf>
std::string listText(const Items& items, TextOf textOf) {
    std::string list;
    for (const auto& item : items) {
        list.append(list.empty() ? "" : ",").append(textOf(item));
    }
    return '[' + list + ']';
}

std::string member(std::string_view name, const std::string& value) {
    return concat(",\"", name, "\":", value);
}

std::string cellsText(const Board& board, const auto& cells) {
    return listText(cells, [&](Cell cell) { return pairText(board.pointOf(cell)); });
}

std::vector<Cell> cellsWith(Item::Kind kind, const Round& round) {
    std::vector<Cell> cells;
    for (const Item& item : round.items()) {
        if (item.kind == kind) {
            cells.push_back(item.cell);
        }
    }
    return cells;
}

// Those that came in play and the portals too, so a bot that knows nothing of them keeps clear.
std::string wallsText(const Round& round) {
    std::vector<Point> walls = round.board().layout().innerWalls;
    for (const Cell cell : round.field().builtWalls()) {
        walls.push_back(round.board().pointOf(cell));
    }
    return listText(walls, pairText);
}

std::string rivalFields(const Round& round, Side side) {
    std::vector<const Snake*> rivals;
    for (const Snake& snake : round.snakes()) {
        if (&snake != &round.snake(side) && !snake.isGone()) {
            rivals.push_back(&snake);
        }
    }
    if (rivals.empty()) {
        return "";
    }
    const auto bodyText = [&](const Snake* snake) {
        return cellsText(round.board(), snake->body());
    };
    const Snake* const nearest = std::ranges::min(rivals, {}, [&](const Snake* snake) {
        return round.board().movesBetween(round.snake(side).head(), snake->head());
    });
    return member("rival", bodyText(nearest)) +
           (round.snakes().size() > 2 ? member("rivals", listText(rivals, bodyText)) : "");
}

std::string portalsText(const Field& field) {
    std::vector<std::array<Cell, 2>> pairs;
    for (const Portal& portal : field.portals()) {
        if (portal.cell < portal.twin) {
            pairs.push_back({portal.cell, portal.twin});
        }
    }
    return listText(pairs, [&](const auto& pair) { return cellsText(field.board(), pair); });
}

}  // namespace

// Points are map positions, and a snake's head comes first.
std::string questionLine(const Round& round, Side side, const Mix& mix) {
    const Board& board = round.board();
    const std::vector<Cell> foods = cellsWith(Item::Kind::food, round);
    const Item& food = *round.itemAt(std::ranges::min(
        foods, {}, [&](Cell cell) { return board.movesBetween(round.snake(side).head(), cell); }));
    std::string json = R"({"size":)" + pairText({board.size().width, board.size().height});
    json += member("wrap", board.layout().wraps ? "true" : "false");
    json += member("walls", wallsText(round));
    json += member("snake", cellsText(board, round.snake(side).body()));
    json += member("food", pairText(board.pointOf(food.cell)));
    json += rivalFields(round, side);
    if (food.movesLeft > 0) {
        json += member("food_moves_in", concat(food.movesLeft));
    }
    if (mix.foods || round.snakes().size() > 2) {
        json += member("foods", cellsText(board, foods));
    }
    if (mix.has("portals") || !board.portals().empty()) {
        json += member("portals", portalsText(round.field()));
    }
    if (mix.has("poison")) {
        json += member("poison", cellsText(board, cellsWith(Item::Kind::poison, round)));
    }
    return json + "}\n";
}

std::vector<Direction> parseAnswer(std::string_view line) {
    // Some languages begin their output with a byte-order mark.
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    line = trimmed(line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
    if (line.empty()) {
        throw Failure("answered with an empty line");
    }
    std::vector<Direction> moves;
    for (const char letter : line) {
        const std::size_t index =
            kMoveLetters.find(static_cast<char>(plainForm(static_cast<unsigned char>(letter))));
        if (index == std::string_view::npos) {
            throw Failure("answered " + inQuotes(line));
        }
        moves.push_back(kDirections.at(index));
    }
    if (moves.size() > kLongestAnswer) {
        throw Failure("answered with more than " + withCommas(kLongestAnswer) + " moves");
    }
    return moves;
}

}  // namespace snake
