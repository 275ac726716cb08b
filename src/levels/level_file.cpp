#include "levels/level_file.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "base/line_reader.h"
#include "base/text.h"
#include "rules/board.h"

namespace snake {
namespace {

// The cells from `left` up to `right` of every line.
struct Band {
    int left = std::numeric_limits<int>::max();
    int right = 0;

    int width() const { return right - left; }
    void include(std::size_t first, std::size_t last) {
        left = std::min(left, static_cast<int>(first));
        right = std::max(right, static_cast<int>(last) + 1);
    }
};

bool isComment(const CellLine& line) {
    return line.body().starts_with(';');
}

bool isSolidWall(const CellLine& line) {
    return line.body().find_first_not_of('#') == std::u32string_view::npos;
}

bool isCell(char32_t character) {
    return isMapCharacter(character) || isPortalCharacter(character);
}

// Tells a row, even a mistyped one, from a title, a note or a Markdown heading. Digits count as
// text here, since a heading such as "## 1" has nothing else.
bool isRow(const CellLine& line) {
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

// A single # is a row only where it closes the row next to it, as at the tip of a diamond.
bool isTipOf(const CellLine& row, const CellLine& line) {
    const std::size_t x = line.text.find('#');
    return x == line.text.find_first_not_of(U" .\t") && x == line.text.find_last_not_of(U" .\t") &&
           x > row.text.find('#') && x < row.text.rfind('#') && row.text[x] != '#';
}

// Erases what stands left and right of all walls, such as the game's panel or a row's number.
void eraseMargins(std::vector<CellLine>& lines, bool hasPortals) {
    const auto isText = [](char32_t each) { return !isMapCharacter(each) && each != U'\uFEFF'; };
    const auto endsRow = [&](char32_t each) {
        return isText(each) && !(hasPortals && isPortalCharacter(each));
    };
    Band walls;
    for (const CellLine& line : lines) {
        // A # that follows a word belongs to the text.
        const auto first = std::ranges::find(line.text, U'#');
        const std::u32string_view drawn(first, std::find_if(first, line.text.end(), endsRow));
        const int leastWalls = std::none_of(line.text.begin(), first, isText) ? 1 : 2;
        if (std::ranges::count(drawn, U'#') >= leastWalls) {
            const auto start = static_cast<std::size_t>(first - line.text.begin());
            walls.include(start, start + drawn.rfind('#'));
        }
    }
    if (walls.right == 0) {
        return;
    }
    for (CellLine& line : lines) {
        line.text.resize(static_cast<std::size_t>(std::min(line.width(), walls.right)));
        std::fill_n(line.text.begin(), std::min(line.width(), walls.left), U' ');
    }
    std::erase_if(lines, [](const CellLine& line) { return line.end() == 0; });
}

LevelMistake whyNoPicture(std::span<const CellLine> lines) {
    if (lines.empty()) {
        return {1, 1, "the file is empty."};
    }
    constexpr std::string_view kProblem = "there is no picture with walls of # in this file";
    const CellLine& first = lines.front();
    const std::u32string_view text = first.body();
    const auto other = std::ranges::find_if_not(text, isMapCharacter);
    if (other != text.end() && *other > 0x7F) {
        if (const std::optional<std::string> trouble = troubleWith(*other)) {
            return {first.line,
                    first.columnOf(first.indent() + static_cast<int>(other - text.begin())),
                    concat(kProblem, ": ", *trouble)};
        }
    }
    return {first.line, 1,
            concat(kProblem, ", which starts with ", inQuotes(toUtf8(text.substr(0, 40))), '.')};
}

// The picture runs from the first row to the last.
void eraseTitlesAndNotes(std::vector<CellLine>& lines) {
    // Once from each end.
    for (int end = 0; end < 2; ++end) {
        const auto first = std::ranges::find_if(lines, isRow);
        const bool hasTip = first != lines.begin() && isTipOf(*first, first[-1]);
        lines.erase(lines.begin(), hasTip ? first - 1 : first);
        std::ranges::reverse(lines);
    }
}

// 1, or 2 in a file that has an empty line after every row.
int lineSpacing(std::span<const CellLine> lines) {
    int spacing = lines.back().line;
    for (std::size_t at = 1; at < lines.size(); ++at) {
        spacing = std::min(spacing, lines[at].line - lines[at - 1].line);
    }
    return spacing;
}

// Two pictures would read as one with a thick wall across it. What tells them apart is the extra
// space between the bottom wall of one and the top wall of the next.
void refuseSecondPicture(std::vector<CellLine>& lines, std::vector<LevelMistake>& mistakes) {
    const int spacing = lineSpacing(lines);
    for (auto bottom = std::ranges::find_if_not(lines, isSolidWall); bottom != lines.end();
         ++bottom) {
        if (!isSolidWall(*bottom)) {
            continue;
        }
        const auto top = std::find_if(bottom + 1, lines.end(), [&](const CellLine& line) {
            return isRow(line) || (line.body().size() == bottom->body().size() &&
                                   std::ranges::all_of(line.body(), isCell));
        });
        if (top != lines.end() && isSolidWall(*top) && top->line - bottom->line > spacing &&
            !std::all_of(top, lines.end(), isSolidWall)) {
            mistakes.push_back(
                {top->line, top->columnOf(top->indent()), std::string(kSecondPicture)});
            lines.erase(bottom + 1, lines.end());
            return;
        }
    }
}

// Pasting often indents only some rows of a rectangle. Returns the indent that most rows have, if
// the rows are such a rectangle. More than two depths are part of the drawing.
std::optional<int> rectangleIndent(std::span<const CellLine> lines) {
    std::map<int, int> counts;
    for (const CellLine& line : lines) {
        if (line.body().size() != lines.front().body().size()) {
            return std::nullopt;
        }
        ++counts[line.indent()];
    }
    const auto commonest = std::ranges::max_element(
        counts, {}, [](const auto& each) { return std::pair(each.second, each.first); });
    const bool isSlanted = counts.size() > 2 && std::next(commonest) != counts.end();
    return isSlanted ? std::nullopt : std::optional(commonest->first);
}

// Puts the rows under each other, and cuts off the floor on both sides of the picture.
std::vector<LevelRow> rowsOf(std::span<CellLine> lines, std::vector<LevelMistake>& mistakes) {
    const std::optional<int> margin = rectangleIndent(lines);
    const auto shiftOf = [&](const CellLine& line) { return margin ? line.indent() : 0; };
    Band band;
    for (CellLine& line : lines) {
        line.text.resize(static_cast<std::size_t>(line.end()));
        std::fill_n(line.text.begin(), line.indent(), U' ');
        if (margin) {
            std::ranges::replace(line.text, U'\uFEFF', U' ');  // here it has taken a cell's place
        }
        const auto drawn =
            std::u32string_view(line.text).substr(static_cast<std::size_t>(shiftOf(line)));
        if (const std::size_t first = drawn.find_first_not_of(U" .");
            first != std::u32string_view::npos) {
            band.include(first, drawn.find_last_not_of(U" ."));
        }
    }
    if (!kBoardLimits.allow({band.width() - 2, static_cast<int>(lines.size()) - 2})) {
        if (mistakes.empty()) {  // else it may be half of the picture
            mistakes.push_back(
                {lines.front().line, lines.front().columnOf(lines.front().indent()),
                 concat("a level has ", toText(kBoardLimits), ", inside its outer walls.")});
        }
        return {};
    }
    const int spacing = lineSpacing(lines);
    const int left = margin.value_or(0) + band.left;
    std::vector<LevelRow> rows;
    for (const CellLine& line : lines) {
        // A blank line as wide as the floor is a row without its walls.
        if (const LevelRow& blank = line.widestBlankAbove;
            !rows.empty() && line.line - rows.back().line > spacing &&
            blank.width() - left >= band.width() - 2) {
            mistakes.push_back({blank.line, blank.columnOf(left), std::string(kGapInWall)});
        }
        rows.push_back(line.part(shiftOf(line) + band.left, band.width()));
    }
    return rows;
}

// Roughly: beyond ASCII, all but the symbols of which rules and banners are made.
bool isLetter(char32_t character) {
    const char32_t plain = plainForm(character);
    return (plain >= 'a' && plain <= 'z') || (plain >= 0xC0 && plain < 0x2000) ||
           (plain >= 0x3040 && plain < 0xD800);
}

// Without the marks of a heading or a reply, and a spreadsheet's quotes and empty cells.
std::string_view undecorated(std::string_view line, char32_t separator) {
    const bool isSheet = separator != 0 && separator != ' ';
    const std::string marks =
        concat("#=-*> ", isSheet ? concat('"', static_cast<char>(separator)) : "");
    line.remove_prefix(std::min(line.find_first_not_of(marks), line.size()));
    return line.substr(0, line.find_last_not_of(marks) + 1);
}

}  // namespace

std::vector<LevelRow> findPicture(std::vector<CellLine> lines, Notation notation,
                                  std::vector<LevelMistake>& mistakes) {
    if (lines.size() > kMostLevelLines) {
        mistakes.push_back({lines.back().line, 1,
                            concat("a level has ", toText(kBoardLimits), ", and its file at most ",
                                   withCommas(kMostLevelLines), " lines.")});
        return {};
    }
    const LevelMistake ifNoPicture = whyNoPicture(lines);
    std::erase_if(lines, isComment);
    if (notation.alphabet != Notation::Alphabet::plain) {
        eraseMargins(lines, notation.hasPortals);
    }
    if (std::ranges::none_of(lines, isRow)) {
        mistakes.push_back(ifNoPicture);
        return {};
    }
    eraseTitlesAndNotes(lines);
    refuseSecondPicture(lines, mistakes);
    return rowsOf(lines, mistakes);
}

LevelTitle findTitle(std::string_view bytes, int firstRowLine, char32_t separator) {
    LevelTitle title;
    LineReader reader(bytes);
    for (auto line = reader.next(); line && reader.number() < firstRowLine; line = reader.next()) {
        const std::string spaced = withPlainSpaces(*line);
        std::string_view text = undecorated(spaced, separator);
        // nSnake's files have "name = ..." among other such lines, and "start" above the picture.
        // A spreadsheet's may start with "sep=,".
        const std::size_t sign = text.find_first_of("=:");
        const std::string key(trimmed(plainForm(text.substr(0, sign))));
        const bool isNamed = sign != std::string_view::npos && (key == "name" || key == "title");
        if (isNamed) {
            // A line with no marks before it has none after it, so "Title: C#" stays whole.
            const std::string_view whole = trimmed(spaced);
            const bool isBare = separator == 0 && whole.starts_with(text);
            text = trimmed((isBare ? whole : text).substr(sign + 1));
        }
        const std::u32string characters = charactersOf(text);
        const bool isWords = std::ranges::any_of(characters, isLetter) && text != "start" &&
                             key != "sep" && !text.starts_with(';') && !text.starts_with("```");
        if (isNamed || (isWords && title.line == 0)) {
            const std::string cut = toUtf8(characters.substr(0, kLongestLevelTitle));
            title = {printable(trimmed(cut)), reader.number()};
        }
        if (isNamed) {
            break;
        }
    }
    return title;
}

}  // namespace snake
