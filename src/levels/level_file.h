// Finds the picture in a level's file, among titles, notes and comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snake {

// One row of a picture, and where it stands in its file.
struct LevelRow {
    std::u32string text;
    int line = 1;
    int firstColumn = 1;

    int width() const { return static_cast<int>(text.size()); }
};

struct LevelMistake {
    int line = 1;
    int column = 1;
    std::string problem;
};

// The rows in plain characters, without indentation. There are none only if a mistake says why.
std::vector<LevelRow> findPicture(std::string_view bytes, std::vector<LevelMistake>& mistakes);

// # is wall, a space or . is floor, *, @ or 1 is the head, and 2 is a second snake's head.
bool isMapCharacter(char32_t character);

// That of the top and bottom rows, if they agree and no row is wider; or else that of most rows.
int pictureWidth(const std::vector<int>& rowWidths);

}  // namespace snake
