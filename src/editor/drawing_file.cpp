#include "editor/drawing_file.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "game/stored/recording_file.h"
#include "levels/level.h"
#include "levels/level_source.h"

namespace snake {
namespace {

// Kept lines are read in lower case, so capitals are encoded too.
std::string keptText(std::string_view text) {
    return percentEncoded(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

std::string fingerprintOf(const Layout& layout, std::string_view title) {
    return pictureLevel("", layout).name + plainForm(keptText(title));
}

// The lines of a level's file, without its picture.
struct LevelNotes {
    std::vector<std::string> above;
    std::vector<std::string> below;
};

// What is written beside a row becomes a comment, since the row may be gone.
void keepMargins(std::string_view line, const LevelRow& row, std::vector<std::string>& notes) {
    const std::u32string text = charactersOf(line);
    const auto upTo = [&](int column) {
        return std::min(static_cast<std::size_t>(column), text.size());
    };
    for (const std::u32string& margin : {text.substr(0, upTo(row.columnOf(0) - 1)),
                                         text.substr(upTo(row.columnOf(row.width() - 1)))}) {
        if (margin.find_first_not_of(U" \t\u00A0\uFEFF\uFE0F,;.\">0123456789") !=
            std::u32string::npos) {
            notes.push_back(concat("; ", trimmed(toUtf8(margin))));
        }
    }
}

LevelNotes notesIn(std::string_view bytes, std::span<const LevelRow> rows) {
    LevelNotes notes;
    LineReader reader(bytes);
    auto row = rows.begin();
    while (const std::optional<std::string_view> line = reader.next()) {
        if (row != rows.end() && row->line == reader.number()) {
            keepMargins(*line, *row++, notes.below);
        } else if (row == rows.begin()) {
            notes.above.emplace_back(*line);
        } else if (row == rows.end() || !trimmed(*line).empty()) {
            notes.below.emplace_back(*line);
        }
    }
    return notes;
}

// The title's line keeps its form, such as that of a heading. A label is for a title that would be
// misread in that form.
LevelNotes retitled(LevelNotes notes, const LevelTitle& old, const std::string& title,
                    bool isLabelled) {
    if (old.text == title && !isLabelled) {
        return notes;
    }
    std::string& line = old.line > 0 ? notes.above.at(static_cast<std::size_t>(old.line) - 1)
                                     : *notes.above.emplace(notes.above.begin());
    if (const std::size_t at = line.rfind(old.text); isLabelled || at == std::string::npos) {
        line = "Title: " + title;
    } else {
        line.replace(at, old.text.size(), title);
    }
    return notes;
}

std::string joinedLines(const LevelNotes& notes, const std::vector<std::string>& picture,
                        std::string_view ending) {
    std::string text;
    for (const auto* const lines : {&notes.above, &picture, &notes.below}) {
        for (const std::string& line : *lines) {
            text.append(line) += ending;
        }
    }
    return text;
}

std::string newLevelFile(const std::string& title, const DataFolder& folder) {
    const std::string stem = fileNameOf(title);
    makeFolder(folder.inside("levels"));
    for (int number = 1;; ++number) {
        // The number also keeps a short name from being that of a device, such as con or com1.
        const bool isNumbered = number > 1 || stem.size() <= 4;
        const std::string name =
            concat(stem.empty() ? "level" : stem, isNumbered ? concat('-', number) : "", ".txt");
        if (std::string file = inLevelsFolder(name, folder); !isThere(file)) {
            return file;
        }
    }
}

std::string bytesOfLevel(const std::string& name) {
    if (isThere(name) && !isFile(name)) {
        throw Failure(inQuotes(name) + " is not a file.");
    }
    return isThere(name) ? readFile(name, kLargestLevelFile) : "";
}

std::optional<StoredDrawing> drawingIn(std::string_view bytes, const std::string& name) {
    if (trimmed(bytes).empty()) {
        return std::nullopt;
    }
    if (fitOfRecording(bytes) != Fit::no) {
        throw Failure(inQuotes(name) + " is a recording, and is left alone.");
    }
    try {
        const LevelReading level = readLevel(bytes);
        refuseFirstOf(level.mistakes, " /check lists the other mistakes.");
        return StoredDrawing{Drawing(level.layout, level.title.text),
                             {name, fingerprintOf(level.layout, level.title.text)}};
    } catch (const FileError& error) {
        throw Failure(concat(inQuotes(name), " is no level, and is left alone: ", error.what()));
    }
}

void replaceLevel(const Drawing& drawing, const DrawingFile& file) {
    const std::string bytes = bytesOfLevel(file.name);
    const std::optional<StoredDrawing> old = drawingIn(bytes, file.name);
    if (old && old->file.fingerprint != file.fingerprint) {
        throw Failure(inQuotes(file.name) + " has been changed elsewhere.");
    }
    // A program or a document may hold a picture too, and would not survive being made plain.
    constexpr std::array<std::string_view, 4> kEndings{"", ".txt", ".csv", ".nsnake"};
    const std::string ending = plainForm(nameOf(pathOf(file.name).extension()));
    if (old && std::ranges::count(kEndings, ending) == 0 &&
        levelText(old->drawing, bytes) != bytes) {
        throw Failure(inQuotes(file.name) + " holds more than a plain level, and is left alone.");
    }
    replaceFile(file.name, levelText(drawing, old ? bytes : ""));
}

// In a kept line, # would start a note.
constexpr std::string_view kDrawnMarks = "#ABCDEF";
constexpr std::string_view kKeptMarks = "xabcdef";

std::string respelled(std::string row, std::string_view from, std::string_view to) {
    for (char& mark : row) {
        mark = from.find(mark) == std::string_view::npos ? mark : to[from.find(mark)];
    }
    return row;
}

}  // namespace

std::optional<StoredDrawing> readDrawing(const std::string& name) {
    return drawingIn(bytesOfLevel(name), name);
}

std::string levelText(const Drawing& drawing, std::string_view oldBytes) {
    const Layout layout = drawing.layout();
    const LevelReading old = readLevel(oldBytes);
    std::vector<std::string> picture = pictureOf(layout);
    if (std::ranges::none_of(old.rows, [](const LevelRow& row) {
            return row.text.find('.') != std::u32string::npos;
        })) {
        std::ranges::for_each(picture,
                              [](std::string& row) { std::ranges::replace(row, '.', ' '); });
    }
    const LevelNotes notes = notesIn(oldBytes, old.rows);
    const bool hasCrLf = decodeText(oldBytes).find("\r\n") != std::string::npos;
    for (const bool isLabelled : {false, true}) {
        std::string text = joinedLines(retitled(notes, old.title, drawing.title(), isLabelled),
                                       picture, hasCrLf ? "\r\n" : "\n");
        if (const LevelReading level = readLevel(text); level.mistakes.empty() &&
                                                        level.layout == layout &&
                                                        level.title.text == drawing.title()) {
            return text;
        }
    }
    throw Failure("the title or a note would be taken for a row of the picture.");
}

std::string saveDrawing(const Drawing& drawing, DrawingFile& file, const DataFolder& folder) {
    const std::string text = levelText(drawing, "");
    const std::string fingerprint = fingerprintOf(drawing.layout(), drawing.title());
    std::string trouble;
    if (!file.name.empty()) {
        try {
            folder.requireFitToWrite(file.name, "a level", nullptr);
            replaceLevel(drawing, file);
            file.fingerprint = fingerprint;
            return concat("Saved ", printable(file.name));
        } catch (const Failure& failure) {
            trouble = concat(capitalised(failure.what()), '\n');
        }
    }
    const std::string name = newLevelFile(drawing.title(), folder);
    replaceFile(name, text);
    file = {name, fingerprint};
    return concat(trouble, "Saved among your levels, as ", printable(name));
}

KeptLines keptLinesOf(const StoredDrawing& stored) {
    KeptLines lines{{"file", keptText(stored.file.name)},
                    {"picture", stored.file.fingerprint},
                    {"title", keptText(stored.drawing.title())},
                    {"wrap", stored.wraps ? "yes" : ""}};
    std::erase_if(lines, [](const auto& line) { return line.second.empty(); });
    // Numbers of one length, since the lines are kept in the order of their names.
    for (int number = 10'000; const std::string& row : stored.drawing.rows()) {
        lines["row" + concat(++number).substr(1)] = respelled(row, kDrawnMarks, kKeptMarks);
    }
    return lines;
}

StoredDrawing readKeptDrawing(KeptLines lines) {
    std::vector<std::string> rows;
    for (const auto& [name, value] : lines) {
        if (name.starts_with("row")) {
            rows.push_back(respelled(value, kKeptMarks, kDrawnMarks));
        }
    }
    std::optional<Drawing> drawing =
        Drawing::fromRows(std::move(rows), printable(percentDecoded(lines["title"])));
    if (!drawing) {
        throw Failure("the rows of the drawing are missing or wrong.");
    }
    return {std::move(*drawing),
            {percentDecoded(lines["file"]), lines["picture"]},
            lines["wrap"] == "yes"};
}

}  // namespace snake
