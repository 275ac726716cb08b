#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "base/text.h"

namespace snake {

// Something is wrong at one place in a file. The caller adds the file's name.
class FileError : public Failure {
public:
    FileError(int line, const std::string& problem)
        : Failure(concat("line ", line, ": ", problem)) {}
    FileError(int line, int column, const std::string& problem)
        : Failure(concat("line ", line, ", column ", column, ": ", problem)) {}
};

// A file from a later version of the program. It must be left alone.
class NewerFormat : public FileError {
public:
    using FileError::FileError;
};

// The lines of a text file, in UTF-8 or in UTF-16 with a byte-order mark, with any line endings.
class LineReader {
public:
    // Throws a FileError for UTF-16 with no mark.
    explicit LineReader(std::string_view bytes, int firstLine = 1);

    // Without its ending. The view lasts as long as the reader.
    std::optional<std::string_view> next();
    // The same in plain form and trimmed, skipping blank lines.
    std::optional<std::string> nextPlain();

    struct Setting {
        std::string name;   // the first word, in plain form. Empty for a blank line.
        std::string value;  // the rest, whose letters stay as they are
    };
    std::optional<Setting> nextSetting();

    // The line last read, as it is written.
    std::string_view last() const;
    // That line's number, from 1.
    int number() const { return number_; }
    // Throws a FileError about that line.
    [[noreturn]] void fail(const std::string& problem) const;
    // Throws if that line has a character that cannot be seen or is not UTF-8. When a line is
    // refused, this is the likely cause, and quoting the line would not show it.
    void refuseOddCharacters() const;

private:
    std::string text_;
    std::size_t lineStart_ = 0;
    std::size_t position_ = 0;
    int number_;
};

}  // namespace snake
