#include "bots/protocol.h"

#include "base/failure.h"
#include "base/text.h"

namespace snake {
namespace {

std::string pairText(Point point) {
    return concat('[', point.x, ',', point.y, ']');
}

template <typename Items, typename PointOf>
std::string listText(const Items& items, PointOf pointOf) {
    std::string list;
    for (const auto& item : items) {
        list.append(list.empty() ? "" : ",").append(pairText(pointOf(item)));
    }
    return '[' + list + ']';
}

}  // namespace

// Points are map positions, and a snake's head comes first.
std::string questionLine(const Round& round, Side side) {
    const Board& board = round.board();
    const auto pointOf = [&](Cell cell) { return board.pointOf(cell); };
    const Item* const food = round.find(Item::Kind::food);
    std::string json = R"({"size":)" + pairText({board.size().width, board.size().height});
    json += R"(,"wrap":)" + std::string(board.layout().wraps ? "true" : "false");
    json += R"(,"walls":)" + listText(board.layout().innerWalls, [](Point wall) { return wall; });
    json += R"(,"snake":)" + listText(round.snake(side).body(), pointOf);
    json += R"(,"food":)" + pairText(pointOf(food->cell));
    if (round.snakes().size() > 1) {
        json += R"(,"rival":)" +
                listText(round.snake(side == kFirst ? kSecond : kFirst).body(), pointOf);
    }
    if (food->movesLeft > 0) {
        json += concat(R"(,"food_moves_in":)", food->movesLeft);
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
