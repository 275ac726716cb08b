#include "levels/level_file.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "base/line_reader.h"
#include "base/odd_characters.h"
#include "base/text.h"
#include "rules/board.h"

namespace snake {
namespace {

constexpr std::size_t kMostLines = 2'000;  // that are not blank
constexpr std::u32string_view kIndentation = U" \t\uFEFF";

// A line that is not blank.
struct TextLine {
    LevelRow row;    // still indented
    int indent = 0;  // in characters
    int widestBlankAbove = 0;
    int lineOfThatBlank = 0;

    std::u32string_view body() const {
        return std::u32string_view(row.text).substr(static_cast<std::size_t>(indent));
    }
    int width() const { return static_cast<int>(body().size()); }
};

// A tab or a byte-order mark stays, for nobody can tell how wide it was.
std::u32string inPlainForm(std::string_view line) {
    std::u32string text = charactersOrBytesOf(line);
    for (char32_t& character : text) {
        if (isMapCharacter(plainForm(character)) &&
            kIndentation.find(character) == std::u32string_view::npos) {
            character = plainForm(character);
        }
    }
    return text;
}

// Stops after one line too many.
std::vector<TextLine> textLinesOf(std::string_view bytes) {
    LineReader reader(bytes);
    std::vector<TextLine> lines;
    TextLine next;
    while (const std::optional<std::string_view> line = reader.next()) {
        std::u32string text = inPlainForm(*line);
        const auto fullWidth = static_cast<int>(text.size());
        text.erase(text.find_last_not_of(kIndentation) + 1);
        if (!text.empty()) {
            next.indent = static_cast<int>(text.find_first_not_of(kIndentation));
            next.row.trailingBlanks = fullWidth - static_cast<int>(text.size());
            next.row.text = std::move(text);
            next.row.line = reader.number();
            lines.push_back(std::exchange(next, {}));
        } else if (fullWidth > next.widestBlankAbove) {
            next.widestBlankAbove = fullWidth;
            next.lineOfThatBlank = reader.number();
        }
        if (lines.size() > kMostLines) {
            break;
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

// Tells a row, even a mistyped one, from a title, a fence, a note or a Markdown heading.
bool looksLikeRow(const TextLine& line) {
    const std::u32string_view text = line.body();
    const auto walls = std::ranges::count(text, U'#');
    const auto others = std::ssize(text) - std::ranges::count_if(text, isMapCharacter);
    if (others == 0) {
        return walls >= 2;
    }
    const std::size_t leadingWalls = text.find_first_not_of('#');
    const bool isHeading = leadingWalls <= 6 && text[leadingWalls] == ' ';
    return !isHeading && !isComment(line) && (walls > others || leadingWalls >= 4);
}

LevelMistake whyNoPicture(std::span<const TextLine> lines) {
    if (lines.empty()) {
        return {1, 1, "the file is empty."};
    }
    const LevelRow& first = lines.front().row;
    const auto odd = std::ranges::find_if_not(first.text, isMapCharacter);
    const std::string problem = "there is no picture with walls of # in this file";
    if (odd == first.text.end()) {
        return {first.line, 1, problem + "."};
    }
    if (const std::optional<std::string> trouble = troubleWith(*odd); trouble && *odd > 0x7F) {
        return {first.line, static_cast<int>(odd - first.text.begin()) + 1,
                problem + ": " + *trouble};
    }
    std::u32string start = first.text.substr(0, 40);
    start.erase(
        std::ranges::find_if(start, [](char32_t each) { return each > 0x7F && troubleWith(each); }),
        start.end());
    return {first.line, 1, problem + ", which starts with " + inQuotes(toUtf8(start)) + "."};
}

// 1, or 2 in a file that has an empty line after every row.
int lineSpacing(std::span<const TextLine> lines) {
    int spacing = lines.back().row.line;
    for (std::size_t at = 1; at < lines.size(); ++at) {
        spacing = std::min(spacing, lines[at].row.line - lines[at - 1].row.line);
    }
    return spacing;
}

// A picture ends at a wall with floor above it, if the next row is a wall that stands apart and has
// floor below it.
void dropLaterPictures(std::vector<TextLine>& lines, std::vector<LevelMistake>& mistakes) {
    const int spacing = lineSpacing(lines);
    for (auto bottom = std::ranges::find_if_not(lines, isSolidWall); bottom != lines.end();
         ++bottom) {
        if (!isSolidWall(*bottom)) {
            continue;
        }
        const auto top = std::find_if(bottom + 1, lines.end(), looksLikeRow);
        if (top != lines.end() && isSolidWall(*top) && top->row.line - bottom->row.line > spacing &&
            !std::all_of(top, lines.end(), isSolidWall)) {
            mistakes.push_back({top->row.line, top->indent + 1,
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

std::vector<LevelRow> rowsOf(std::vector<TextLine> lines) {
    std::vector<int> widths;
    std::ranges::transform(lines, std::back_inserter(widths), &TextLine::width);
    const int width = intendedWidth(widths);
    std::vector<int> indents;
    for (const TextLine& line : lines) {
        if (line.width() == width) {
            indents.push_back(line.indent);
        }
    }
    const int indent = commonest(indents);
    // Pasting often indents only some of the rows. More than two depths are part of the drawing.
    std::set<int> depths;
    for (const TextLine& line : lines) {
        depths.insert(line.width() == width ? line.indent : indent);
    }

    const int spacing = lineSpacing(lines);
    std::vector<LevelRow> rows;
    for (TextLine& line : lines) {
        const bool standsApart = !rows.empty() && line.row.line - rows.back().line > spacing;
        if (standsApart && line.widestBlankAbove - indent >= width - 2) {
            rows.push_back({U"", line.lineOfThatBlank, indent + 1, width});
        }
        const bool isWhole = line.width() == width && depths.size() <= 2;
        const int cut = isWhole ? line.indent : std::min(line.indent, indent);
        line.row.text.erase(0, static_cast<std::size_t>(cut));
        line.row.firstColumn = cut + 1;
        rows.push_back(std::move(line.row));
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
        mistakes.push_back({lines.back().row.line, 1,
                            "a level has " + toText(kBoardLimits) + ", and its file at most " +
                                withCommas(kMostLines) + " lines."});
        return {};
    }
    if (std::ranges::none_of(lines, looksLikeRow)) {
        mistakes.push_back(whyNoPicture(lines));
        return {};
    }
    std::erase_if(lines, isComment);
    lines.erase(lines.begin(), std::ranges::find_if(lines, looksLikeRow));
    while (!looksLikeRow(lines.back())) {
        lines.pop_back();
    }
    dropLaterPictures(lines, mistakes);
    return rowsOf(std::move(lines));
}

bool isMapCharacter(char32_t character) {
    return std::u32string_view(U"# .*@").find(character) != std::u32string_view::npos;
}

std::string complaintAbout(char32_t character) {
    const std::string problem = " is not #, a space, . or *.";
    if (character == '\t') {
        return "a tab" + problem;
    }
    const std::optional<std::string> trouble = troubleWith(character);
    return trouble ? *trouble : inQuotes(toUtf8(std::u32string{character})) + problem;
}

int intendedWidth(const std::vector<int>& widths) {
    const int widest = std::ranges::max(widths);
    return widths.front() == widest && widths.back() == widest ? widest : commonest(widths);
}

}  // namespace snake
