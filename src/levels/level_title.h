// A level's title: the first line of words above its picture.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace snake {

inline constexpr std::size_t kLongestLevelTitle = 60;  // characters

struct LevelTitle {
    std::string text;  // printable, and empty if there is none
    int line = 0;
};

// `separator` is that of the file's cells, if it has one.
LevelTitle findTitle(std::string_view bytes, int firstRowLine, char32_t separator);

}  // namespace snake
