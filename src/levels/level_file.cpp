#include "levels/level_file.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "base/line_reader.h"
#include "base/text.h"
#include "rules/board.h"

namespace snake {
namespace {

constexpr std::size_t kMostLines = 2'000;  // that are not blank
constexpr std::u32string_view kBlankCharacters = U" \t\uFEFF";

// A line that is not blank, in plain characters.
struct TextLine {
    std::u32string text;  // with the blanks at its ends
    int number = 0;
    bool mixesEncodings = false;  // has both stray bytes and UTF-8 beyond ASCII
    int widestBlankAbove = 0;
    int numberOfThatBlank = 0;

    int indent() const { return static_cast<int>(text.find_first_not_of(kBlankCharacters)); }
    int end() const { return static_cast<int>(text.find_last_not_of(kBlankCharacters)) + 1; }
    int width() const { return end() - indent(); }
    std::u32string_view body() const {
        return std::u32string_view(text).substr(static_cast<std::size_t>(indent()),
                                                static_cast<std::size_t>(width()));
    }
};

// A full-width # or an odd space becomes the plain one. A tab or a byte-order mark stays, because
// its width is not known.
char32_t normalised(char32_t character) {
    const char32_t plain = plainForm(character);
    return isMapCharacter(plain) && character != '\t' && character != U'\uFEFF' ? plain : character;
}

// Stops after one line too many.
std::vector<TextLine> textLinesOf(std::string_view bytes) {
    LineReader reader(bytes);
    std::vector<TextLine> lines;
    TextLine next;
    for (auto line = reader.next(); line && lines.size() <= kMostLines; line = reader.next()) {
        next.text = charactersOrBytesOf(*line);
        next.number = reader.number();
        next.mixesEncodings =
            std::ranges::any_of(next.text, isSurrogate) && next.text.size() < line->size();
        std::ranges::transform(next.text, next.text.begin(), normalised);
        if (next.end() > 0) {
            lines.push_back(std::exchange(next, {}));
        } else if (std::ssize(next.text) > next.widestBlankAbove) {
            next.widestBlankAbove = static_cast<int>(next.text.size());
            next.numberOfThatBlank = next.number;
        }
    }
    return lines;
}

bool isComment(const TextLine& line) {
    return line.body().starts_with(';');
}

bool isSolidWall(const TextLine& line) {
    return line.body().find_first_not_of('#') == std::u32string_view::npos;
}

// Tells a row, even a mistyped one, from a title, a note or a Markdown heading. Digits count as
// text here, since a heading such as "## 1" has nothing else.
bool isRow(const TextLine& line) {
    const std::u32string_view text = line.body();
    const auto walls = std::ranges::count(text, U'#');
    const auto others = std::ranges::count_if(
        text, [](char32_t each) { return !isMapCharacter(each) || each == '1' || each == '2'; });
    if (others == 0) {
        return walls >= 2;
    }
    const std::size_t leadingWalls = text.find_first_not_of('#');
    const bool isHeading = leadingWalls <= 6 && text[leadingWalls] == ' ';
    return !isHeading && !isComment(line) && !line.mixesEncodings &&
           (walls > others || leadingWalls >= 4);
}

LevelMistake whyNoPicture(std::span<const TextLine> lines) {
    if (lines.empty()) {
        return {1, 1, "the file is empty."};
    }
    constexpr std::string_view kProblem = "there is no picture with walls of # in this file";
    const TextLine& first = lines.front();
    const std::u32string_view text = first.body();
    const auto other = std::ranges::find_if_not(text, isMapCharacter);
    if (other != text.end() && *other > 0x7F) {
        if (const std::optional<std::string> trouble = troubleWith(*other)) {
            return {first.number, first.indent() + static_cast<int>(other - text.begin()) + 1,
                    concat(kProblem, ": ", *trouble)};
        }
    }
    return {first.number, 1,
            concat(kProblem, ", which starts with ", inQuotes(toUtf8(text.substr(0, 40))), '.')};
}

// 1, or 2 in a file that has an empty line after every row.
int lineSpacing(std::span<const TextLine> lines) {
    int spacing = lines.back().number;
    for (std::size_t at = 1; at < lines.size(); ++at) {
        spacing = std::min(spacing, lines[at].number - lines[at - 1].number);
    }
    return spacing;
}

// Two pictures would read as one with a thick wall across it. What tells them apart is the extra
// space between the bottom wall of one and the top wall of the next.
void refuseSecondPicture(std::vector<TextLine>& lines, std::vector<LevelMistake>& mistakes) {
    const int spacing = lineSpacing(lines);
    for (auto bottom = std::ranges::find_if_not(lines, isSolidWall); bottom != lines.end();
         ++bottom) {
        if (!isSolidWall(*bottom)) {
            continue;
        }
        const auto top = std::find_if(bottom + 1, lines.end(), [&](const TextLine& line) {
            return isRow(line) || (line.width() == bottom->width() &&
                                   std::ranges::all_of(line.body(), isMapCharacter));
        });
        if (top != lines.end() && isSolidWall(*top) && top->number - bottom->number > spacing &&
            !std::all_of(top, lines.end(), isSolidWall)) {
            mistakes.push_back({top->number, top->indent() + 1,
                                "a second picture starts here, and a file holds one level."});
            lines.erase(bottom + 1, lines.end());
            return;
        }
    }
}

// Of values that tie, the largest.
int commonest(const std::vector<int>& values) {
    std::map<int, int> counts;
    for (const int value : values) {
        ++counts[value];
    }
    return *std::ranges::max_element(values, {},
                                     [&](int value) { return std::pair(counts[value], value); });
}

// The line from `start` on. A short row that has lost its last wall is filled with spaces.
LevelRow rowOf(const TextLine& line, int start, int width) {
    LevelRow row{line.text.substr(static_cast<std::size_t>(start)), line.number, start + 1};
    const bool fillsWidth = row.width() == width;
    row.text.resize(static_cast<std::size_t>(line.end() - start));
    const bool lacksLastWall = fillsWidth || row.width() == 1 || !row.text.ends_with('#');
    const bool isInLimits = width <= kBoardLimits.most + 2;  // or filling could take gigabytes
    if (row.width() == width) {
        std::ranges::replace(row.text, U'\uFEFF', U' ');  // here it has taken a cell's place
    } else if (row.width() < width && lacksLastWall && isInLimits) {
        row.text.resize(static_cast<std::size_t>(width), ' ');
    }
    return row;
}

std::vector<LevelRow> rowsOf(std::span<const TextLine> lines) {
    std::vector<int> widths;
    std::ranges::transform(lines, std::back_inserter(widths), &TextLine::width);
    const int width = pictureWidth(widths);
    std::vector<int> indents;
    for (const TextLine& line : lines) {
        if (line.width() == width) {
            indents.push_back(line.indent());
        }
    }
    const int margin = commonest(indents);
    // Pasting often indents only some of the rows. More than two depths are part of the drawing.
    const bool isSlanted = std::set(indents.begin(), indents.end()).size() > 2;

    const int spacing = lineSpacing(lines);
    std::vector<LevelRow> rows;
    for (const TextLine& line : lines) {
        // A blank line as wide as the floor is a row without its walls.
        if (!rows.empty() && line.number - rows.back().line > spacing &&
            line.widestBlankAbove - margin >= width - 2) {
            rows.push_back({U"", line.numberOfThatBlank, margin + 1});
        }
        const bool isComplete = line.width() == width && !isSlanted;
        const int start = isComplete ? line.indent() : std::min(line.indent(), margin);
        rows.push_back(rowOf(line, start, width));
    }
    return rows;
}

}  // namespace

std::vector<LevelRow> findPicture(std::string_view bytes, std::vector<LevelMistake>& mistakes) {
    if (bytes.starts_with("{\\rtf") || bytes.starts_with("PK\x03\x04")) {
        mistakes.push_back(
            {1, 1, "this is a document or an archive. Save the level as plain text."});
        return {};
    }
    std::vector<TextLine> lines = textLinesOf(bytes);
    if (lines.size() > kMostLines) {
        mistakes.push_back({lines.back().number, 1,
                            concat("a level has ", toText(kBoardLimits), ", and its file at most ",
                                   withCommas(kMostLines), " lines.")});
        return {};
    }
    if (std::ranges::none_of(lines, isRow)) {
        mistakes.push_back(whyNoPicture(lines));
        return {};
    }
    // The picture runs from the first row to the last.
    std::erase_if(lines, isComment);
    lines.erase(lines.begin(), std::ranges::find_if(lines, isRow));
    while (!isRow(lines.back())) {
        lines.pop_back();
    }
    refuseSecondPicture(lines, mistakes);
    return rowsOf(lines);
}

bool isMapCharacter(char32_t character) {
    return std::u32string_view(U"# .*@12").find(character) != std::u32string_view::npos;
}

int pictureWidth(const std::vector<int>& rowWidths) {
    const int widest = std::ranges::max(rowWidths);
    return rowWidths.front() == widest && rowWidths.back() == widest ? widest
                                                                     : commonest(rowWidths);
}

}  // namespace snake
