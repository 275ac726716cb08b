#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_reader.h"

namespace snake {

// In the scores, the name of a board that came from a file starts so.
inline constexpr std::string_view kFilePrefix = "file-";

// Each of these starts a note.
inline constexpr std::string_view kNoteMarks = "#;/";

// Where a note starts at the end of a line, or npos.
inline std::size_t findEndNote(std::string_view line, std::size_t from = 0) {
    constexpr std::string_view kFullWidthMark = "\xEF\xBC\x83";
    return std::min({line.find('#', from), line.find(kFullWidthMark, from), line.find(" ;", from),
                     line.find(" //", from)});
}

// The comments that a person has written in one of the program's files. When the file is written
// anew, each stands before the same line as it did, or before the line that it ended.
class Notes {
public:
    // In a file of records, each has a second line of its own that starts with `recordKey`.
    explicit Notes(std::string_view recordKey = "", bool leavesEndNotes = false)
        : recordKey_(recordKey), leavesEndNotes_(leavesEndNotes) {}

    // Gives the text without its notes. Every line stays, if only empty, so that line numbers hold.
    std::string takeFrom(std::string_view bytes) {
        std::string text;
        text.reserve(bytes.size() + 1);  // so that a long line is not doubled by its ending
        std::map<std::size_t, std::string> byOffset;
        LineReader reader(bytes);
        while (const std::optional<std::string_view> line = reader.next()) {
            const std::size_t note = findNote(*line);
            if (note != std::string_view::npos) {
                byOffset[text.size()] = note == 0 ? *line : trimmed(line->substr(note));
            }
            text.append(line->substr(0, note)) += '\n';
        }
        notes_.clear();
        const std::vector<Line> lines = linesOf(byOffset.empty() ? std::string_view() : text);
        for (const auto& [offset, note] : byOffset) {
            const auto next = std::ranges::lower_bound(lines, offset, {}, &Line::offset);
            notes_.push_back({note + '\n', next == lines.end() ? Line() : *next});
        }
        return text;
    }

    bool isEmpty() const { return notes_.empty(); }

    // If a note's line has changed, it stands before the one most like it, or else last.
    std::string addTo(std::string text) const {
        const std::vector<Line> lines = linesOf(notes_.empty() ? std::string_view() : text);
        std::map<std::size_t, std::string, std::greater<>> byOffset;
        for (const Note& note : notes_) {
            const auto likeness = [&](const Line& line) { return note.next.likenessTo(line); };
            const auto best = std::ranges::max_element(lines, {}, likeness);
            const bool isFound = best != lines.end() && likeness(*best) > 0;
            byOffset[isFound ? best->offset : text.size()] += note.text;
        }
        for (const auto& [offset, notes] : byOffset) {
            text.insert(offset, notes);
        }
        return text;
    }

private:
    struct Line {
        std::size_t offset = 0;
        std::string start;   // empty for the end of the file
        std::string record;  // the line that names it, if there are records

        // 0 unless they are of one record or, with no records, have the same first word.
        std::size_t likenessTo(const Line& other) const {
            if (record != other.record) {
                return 0;
            }
            const auto shared = static_cast<std::size_t>(
                std::ranges::mismatch(start, other.start).in1 - start.begin());
            return (record.empty() ? 0U : 1U) + (shared > start.find(' ') ? shared : 0U);
        }
    };

    struct Note {
        std::string text;
        Line next;
    };

    static std::string startOf(std::string_view line) {
        constexpr std::size_t kBytesCompared = 80;
        return std::string(trimmed(plainForm(line.substr(0, kBytesCompared))));
    }

    std::size_t findNote(std::string_view line) const {
        constexpr std::size_t kNone = std::string_view::npos;
        const std::string start = startOf(line);
        if (start.find_first_of(kNoteMarks) == 0) {
            return 0;
        }
        if (leavesEndNotes_) {
            return kNone;
        }
        if (start.starts_with("file ") || start.find(kFilePrefix) < findEndNote(start)) {
            // A level file's name may hold any mark, so a note must follow its ending.
            const std::size_t dot = line.rfind('.', line.find_last_not_of(". \t"));
            const std::size_t end = line.find_first_of(" \t/\\", dot);
            return end != kNone && findEndNote(trimmed(line.substr(end))) == 0 ? end : kNone;
        }
        // A level's row is drawn with #.
        std::string_view rest = line;
        takeWord(rest);
        const std::size_t row = line.find(rest);
        return findEndNote(line, start.starts_with("level") ? line.find_first_of(" \t", row) : 0);
    }

    // Blank lines are left out.
    std::vector<Line> linesOf(std::string_view text) const {
        std::vector<Line> lines;
        std::string record;
        for (std::size_t offset = 0; const std::string& line : piecesOf(text, "\n")) {
            const std::string start = startOf(line);
            if (!lines.empty() && start.starts_with(concat(recordKey_, ' '))) {
                lines.back().record = record = start;
            }
            if (!start.empty()) {
                // With its end marked, the same line is more alike than a longer one.
                lines.push_back({offset, start + " \n", record});
            }
            offset += line.size() + 1;
        }
        return lines;
    }

    std::string_view recordKey_;
    bool leavesEndNotes_;  // for a format that reads them itself
    std::vector<Note> notes_;
};

}  // namespace snake
