#include "bot/protocol.h"

#include <array>
#include <charconv>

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

void appendPoints(std::string& json, std::span<const Point> points) {
    json += '[';
    for (const Point point : points) {
        if (json.back() == ']') {
            json += ',';
        }
        appendPair(json, point.x, point.y);
    }
    json += ']';
}

std::vector<Point> pointsOf(const Snake& snake, const Board& board) {
    std::vector<Point> points;
    points.reserve(snake.body().size());
    for (const Cell cell : snake.body()) {
        points.push_back(board.pointOf(cell));
    }
    return points;
}

Question questionFor(const Snake& snake, const Field& field) {
    const Board& board = field.board();
    return {.size = board.size(),
            .wraps = board.layout().wraps,
            .walls = board.layout().innerWalls,
            .snake = pointsOf(snake, board),
            .food = board.pointOf(field.foodCell())};
}

}  // namespace

Question questionAbout(const Game& game) {
    return questionFor(game.snake(), game.field());
}

Question questionAbout(const Duel& duel, Side side) {
    Question question = questionFor(duel.snake(side), duel.field());
    question.rival = pointsOf(duel.snake(rivalOf(side)), duel.board());
    return question;
}

std::string toJsonLine(const Question& question) {
    std::string json = R"({"size":)";
    appendPair(json, question.size.width, question.size.height);
    json += question.wraps ? R"(,"wrap":true)" : R"(,"wrap":false)";
    json += R"(,"walls":)";
    appendPoints(json, question.walls);
    json += R"(,"snake":)";
    appendPoints(json, question.snake);
    json += R"(,"food":)";
    appendPair(json, question.food.x, question.food.y);
    if (!question.rival.empty()) {
        json += R"(,"rival":)";
        appendPoints(json, question.rival);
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
