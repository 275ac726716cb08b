#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string_view>

#include "base/line_reader.h"
#include "support/games.h"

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

}  // namespace snake
