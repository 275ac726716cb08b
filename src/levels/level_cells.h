// The one step from the text of a level's file to rows of cells.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

// A row of cells, and where each stands in its file.
struct LevelRow {
    std::u32string text;  // a character for each cell
    int line = 1;
    std::vector<int> columns{};  // of each cell; if empty, the cells stand side by side
    int columnsPerCell = 1;      // past the last of those

    int width() const { return static_cast<int>(text.size()); }
    // Past the end of the line, this is where the cell would be typed.
    int columnOf(int x) const;
    // Filled with floor where the row is too short.
    LevelRow part(int start, int cells) const;
};

struct LevelMistake {
    int line = 1;
    int column = 1;
    std::string problem;
};

// # is wall, a space or . is floor, *, @ or 1 is the head, and 2 is a second snake's head.
bool isMapCharacter(char32_t character);
// A to F. Titles have these too, so they count as text until the picture is found.
bool isPortalCharacter(char32_t character);
// Stands for a cell that holds more than one character.
inline constexpr char32_t kOverfullCell = 0xFFFF;

// How a file writes its cells.
struct Notation {
    enum class Alphabet : std::uint8_t {
        plain,   // the map characters, with nothing beside the picture
        blocks,  // also walls such as U+2588, and the snake as /lines draws it
        boxes,   // also such walls, and walls of box-drawing lines
    };
    Alphabet alphabet = Alphabet::plain;
    char32_t separator = 0;   // between two cells, if there is one
    std::size_t offset = 0;   // with a space between cells, 1 if they are in the even columns
    bool hasPortals = false;  // whether A to F between two walls are cells when margins are erased
};

// In the order in which they are tried. Plain is first, so a banner of blocks stays a title.
inline constexpr auto kNotations = std::to_array<Notation>({
    {Notation::Alphabet::plain},
    {Notation::Alphabet::blocks},
    {Notation::Alphabet::blocks, ' ', 0},
    {Notation::Alphabet::blocks, ' ', 1},
    {Notation::Alphabet::blocks, ','},
    {Notation::Alphabet::blocks, ';'},
    {Notation::Alphabet::blocks, '\t'},
    {Notation::Alphabet::boxes},
});

// A line that is not blank, as cells. It may be a title, a note or a row of the picture.
struct CellLine : LevelRow {
    bool mixesEncodings = false;  // has both stray bytes and UTF-8 beyond ASCII
    LevelRow widestBlankAbove;

    int indent() const;
    int end() const;
    // Without the blanks at its ends.
    std::u32string_view body() const;
};

inline constexpr std::size_t kMostLevelLines = 2'000;

// Stops after one line too many.
std::vector<CellLine> cellLinesOf(std::string_view bytes, Notation notation);

}  // namespace snake
