#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string_view>

#include "base/line_reader.h"
#include "play/solo_game.h"

namespace snake {

inline void PrintTo(Point point, std::ostream* out) {
    *out << '(' << point.x << ',' << point.y << ')';
}

inline void PrintTo(Size size, std::ostream* out) {
    *out << toText(size);
}

inline testing::AssertionResult holds(std::string_view text, std::string_view part) {
    return testing::AssertionResult(text.find(part) != std::string_view::npos)
           << "looked for \"" << part << "\" in:\n"
           << text;
}

// What a parser finds wrong with a file.
template <typename Parser>
std::string complaintOf(Parser parse, const std::string& file) {
    try {
        parse(file);
    } catch (const FileError& error) {
        return error.what();
    }
    return "accepted";
}

// The next move on a fixed tour of an open board whose sides are even.
inline Direction tourMove(const Game& game) {
    const auto [x, y] = game.board().pointOf(game.head());
    const auto [width, height] = game.board().size();
    if (x == 1) {
        return y == 1 ? Direction::right : Direction::up;
    }
    if (y % 2 == 1) {
        return x == width ? Direction::down : Direction::right;
    }
    return x == 2 && y < height ? Direction::down : Direction::left;
}

}  // namespace snake
