#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/line_reader.h"

namespace snake {

// Each of these starts a note.
inline constexpr std::string_view kNoteMarks = "#;/";

// The comments that a person has written in one of the program's files: lines that start with #, ;
// or /. When the file is written anew, each stands before the same line as it did.
class Notes {
public:
    // Gives the text with empty lines in their place, so that line numbers hold.
    std::string takeFrom(std::string_view bytes) {
        notes_.clear();
        std::string text;
        std::string note;
        LineReader lines(bytes);
        while (const std::optional<std::string_view> line = lines.next()) {
            const std::string start = plainForm(line->substr(0, kBytesCompared));
            const bool isNote = trimmed(start).find_first_of(kNoteMarks) == 0;
            (isNote ? note : text) += *line;
            note += isNote ? "\n" : "";
            text += '\n';
            if (!isNote && !note.empty() && !trimmed(start).empty()) {
                notes_.push_back({std::exchange(note, ""), std::string(trimmed(start))});
            }
        }
        notes_.push_back({note, ""});
        return text;
    }

    // If a note's line has changed, it stands before one with the same first word, or else last.
    std::string addTo(std::string text) const {
        for (const auto& [note, nextLine] : notes_) {
            std::string_view rest = nextLine;
            const std::string lines = '\n' + text;
            std::size_t place = lines.find(concat('\n', nextLine));
            place =
                place != std::string::npos ? place : lines.find(concat('\n', takeWord(rest), ' '));
            text.insert(nextLine.empty() || place == std::string::npos ? text.size() : place, note);
        }
        return text;
    }

private:
    static constexpr std::size_t kBytesCompared = 80;

    struct Note {
        std::string lines;
        std::string nextLine;  // its start. Empty at the end of the file.
    };

    std::vector<Note> notes_;
};

}  // namespace snake
