#include "levels/level_cells.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/line_reader.h"
#include "base/text.h"
#include "rules/layout_picture.h"

namespace snake {
namespace {

using Alphabet = Notation::Alphabet;

constexpr std::u32string_view kBlankCharacters = U" \t\uFEFF";
constexpr char32_t kEmojiSelector = 0xFE0F;

// The characters from `first` to `last` are other ways to draw `meaning`.
struct Spelling {
    char32_t first = 0;
    char32_t last = 0;
    char32_t meaning = 0;
};

constexpr auto kSpellings = std::to_array<Spelling>({
    {0x00B7, 0x00B7, '.'},    // middle dot
    {0x2591, 0x2591, '.'},    // light shade
    {0x25A1, 0x25A1, '.'},    // white square
    {0x25FB, 0x25FB, '.'},    // white medium square
    {0x2B1C, 0x2B1C, '.'},    // white large square
    {0x2580, 0x25A0, '#'},    // the other blocks and shades, and black square
    {0x25A3, 0x25AA, '#'},    // filled and hatched squares
    {0x25AE, 0x25AE, '#'},    // black upright rectangle
    {0x25FC, 0x25FC, '#'},    // black medium square
    {0x2B1B, 0x2B1B, '#'},    // black large square
    {0x1F7E5, 0x1F7EB, '#'},  // coloured squares
    {0x1F9F1, 0x1F9F1, '#'},  // brick
});

bool isBlank(char32_t character) {
    return kBlankCharacters.find(character) != std::u32string_view::npos;
}

// The map character that is meant, or else the character itself.
char32_t meaningOf(char32_t character, Alphabet alphabet) {
    // A tab or a byte-order mark stays, because its width is not known.
    if (isBlank(character)) {
        return character;
    }
    if (const char32_t plain = plainForm(character); isMapCharacter(plain)) {
        return plain;
    }
    if (character >= U'\uFF21' && character <= U'\uFF26') {  // full-width A to F
        return character - U'\uFF21' + 'A';
    }
    if (alphabet == Alphabet::plain) {
        return character;
    }
    if (character >= 0x2500 && character <= 0x257F) {  // box drawing
        return alphabet == Alphabet::boxes ? U'#' : U'o';
    }
    if (std::u32string_view(U"<>^v").find(character) != std::u32string_view::npos) {
        return alphabet == Alphabet::boxes ? character : U'*';
    }
    const auto spelling = std::ranges::find_if(kSpellings, [&](const Spelling& each) {
        return character >= each.first && character <= each.last;
    });
    return spelling == kSpellings.end() ? character : spelling->meaning;
}

void startCell(LevelRow& row, int column) {
    row.text += U' ';
    row.columns.push_back(column);
}

// A cell's column is that of its character or, if it has too many, of the first one too many.
void fillCell(LevelRow& row, char32_t character, int column) {
    if (char32_t& cell = row.text.back(); cell != kOverfullCell) {
        cell = cell == ' ' ? character : kOverfullCell;
        row.columns.back() = column;
    }
}

// A cell to each column.
LevelRow splitIntoCharacters(std::u32string_view text, Alphabet alphabet) {
    LevelRow row;
    for (int column = 1; const char32_t character : text) {
        if (character != kEmojiSelector || alphabet == Alphabet::plain) {
            row.text += character;
            row.columns.push_back(column);
        }
        ++column;
    }
    return row;
}

// A cell to every second column, as /wide draws it. Only a snake's body may cross the one between.
LevelRow splitIntoPairs(const LevelRow& characters, std::size_t offset) {
    LevelRow row;
    const std::u32string& text = characters.text;
    for (std::size_t at = offset; at < text.size(); at += 2) {
        const bool isOverfull =
            at + 1 < text.size() && !isBlank(text[at + 1]) && text[at + 1] != 'o';
        row.text += isOverfull ? kOverfullCell : text[at];
        row.columns.push_back(characters.columns[isOverfull ? at + 1 : at]);
    }
    return row;
}

// A cell to each field, as a spreadsheet saves it. An empty field is floor.
LevelRow splitIntoFields(const LevelRow& characters, char32_t separator) {
    LevelRow row;
    startCell(row, 1);
    bool isQuoted = false;
    for (int x = 0; const char32_t character : characters.text) {
        const int column = characters.columnOf(x++);
        if (character == '"') {
            isQuoted = !isQuoted;
        } else if (character == separator && !isQuoted) {
            startCell(row, column + 1);
        } else if (!isBlank(character)) {
            fillCell(row, character, column);
        }
    }
    return row;
}

LevelRow cellsOf(std::u32string text, Notation notation) {
    if (notation.alphabet != Alphabet::plain) {
        // A reply quotes each line with >.
        const std::size_t quote = std::min(text.find_first_not_of(U"> \u00A0"), text.size());
        text.replace(0, quote, quote, ' ');
    }
    for (char32_t& character : text) {
        character = meaningOf(character, notation.alphabet);
    }
    LevelRow characters = splitIntoCharacters(text, notation.alphabet);
    if (notation.separator == 0) {
        return characters;
    }
    return notation.separator == ' ' ? splitIntoPairs(characters, notation.offset)
                                     : splitIntoFields(characters, notation.separator);
}

}  // namespace

int LevelRow::columnOf(int x) const {
    const int known = static_cast<int>(columns.size());
    if (x < known) {
        return columns[static_cast<std::size_t>(x)];
    }
    return known == 0 ? 1 + x : columns.back() + (x - known + 1) * columnsPerCell;
}

LevelRow LevelRow::part(int start, int cells) const {
    LevelRow row{.text = text.substr(static_cast<std::size_t>(std::min(start, width()))),
                 .line = line};
    row.text.resize(static_cast<std::size_t>(cells), ' ');
    for (int x = start; x < start + cells; ++x) {
        row.columns.push_back(columnOf(x));
    }
    return row;
}

bool isMapCharacter(char32_t character) {
    return std::u32string_view(U"# .*@12").find(character) != std::u32string_view::npos;
}

bool isPortalCharacter(char32_t character) {
    return character < 0x80 && isPortalLetter(static_cast<char>(character));
}

int CellLine::indent() const {
    return static_cast<int>(text.find_first_not_of(kBlankCharacters));
}

int CellLine::end() const {
    return static_cast<int>(text.find_last_not_of(kBlankCharacters) + 1);
}

std::u32string_view CellLine::body() const {
    return std::u32string_view(text)
        .substr(0, static_cast<std::size_t>(end()))
        .substr(static_cast<std::size_t>(indent()));
}

std::vector<CellLine> cellLinesOf(std::string_view bytes, Notation notation) {
    LineReader reader(bytes);
    std::vector<CellLine> lines;
    LevelRow widestBlank;
    for (auto line = reader.next(); line && lines.size() <= kMostLevelLines; line = reader.next()) {
        std::u32string text = charactersOrBytesOf(*line);
        const bool mixesEncodings =
            std::ranges::any_of(text, isSurrogate) && text.size() < line->size();
        LevelRow row = cellsOf(std::move(text), notation);
        row.line = reader.number();
        row.columnsPerCell = notation.separator == ' ' ? 2 : 1;
        if (!std::ranges::all_of(row.text, isBlank)) {
            lines.push_back({std::move(row), mixesEncodings, std::exchange(widestBlank, {})});
        } else if (row.width() > widestBlank.width()) {
            widestBlank = std::move(row);
        }
    }
    return lines;
}

}  // namespace snake
