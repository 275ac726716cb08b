#include "bots/protocol.h"

#include <array>
#include <charconv>
#include <functional>

#include "base/failure.h"
#include "base/text.h"
#include "play/recording.h"

namespace snake {
namespace {

// A question is mostly these, so each is put together in place and added in one piece.
void appendPair(std::string& json, int first, int second) {
    constexpr int kLongestNumber = 11;
    std::array<char, 2 * kLongestNumber + 3> text{'['};
    char* end = std::to_chars(&text[1], &text[1] + kLongestNumber, first).ptr;
    *end++ = ',';
    end = std::to_chars(end, end + kLongestNumber, second).ptr;
    *end++ = ']';
    json.append(text.data(), static_cast<std::size_t>(end - text.data()));
}

template <typename Items, typename PointOf = std::identity>
void appendPoints(std::string& json, const Items& items, PointOf pointOf = {}) {
    json += '[';
    for (const auto& item : items) {
        if (json.back() == ']') {
            json += ',';
        }
        const Point point = pointOf(item);
        appendPair(json, point.x, point.y);
    }
    json += ']';
}

}  // namespace

// Points are map positions, and a snake's head comes first.
std::string questionLine(const LiveGame& game, Side side) {
    const Board& board = game.board();
    const auto pointOf = [&](Cell cell) { return board.pointOf(cell); };
    std::string json = R"({"size":)";
    appendPair(json, board.size().width, board.size().height);
    json += board.layout().wraps ? R"(,"wrap":true)" : R"(,"wrap":false)";
    json += R"(,"walls":)";
    appendPoints(json, board.layout().innerWalls);
    json += R"(,"snake":)";
    appendPoints(json, game.snake(side).body(), pointOf);
    json += R"(,"food":)";
    const Point food = pointOf(game.field().foodCell());
    appendPair(json, food.x, food.y);
    if (game.kind() == GameKind::duel) {
        json += R"(,"rival":)";
        appendPoints(json, game.snake(rivalOf(side)).body(), pointOf);
    }
    if (const std::optional<int> moves = game.movesUntilFoodMoves()) {
        json += concat(R"(,"food_moves_in":)", *moves);
    }
    json += "}\n";
    return json;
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
