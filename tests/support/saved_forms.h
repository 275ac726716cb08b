#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "base/utf16.h"
#include "files/files.h"
#include "support/temp_folder.h"

namespace snake {

// A file of a released format, which must open in every later version.
inline std::string sample(const std::string& name) {
    return bytesOf(pathOf(SNAKE_SAMPLES_DIR "/" + name));
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string utf16Bytes(const std::string& text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : toUtf16(text)) {
        bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
    }
    return bytes;
}

// A clean text file, as editors and people really save it.
inline std::vector<std::string> savedForms(const std::string& clean) {
    const std::string windows = replaced(clean, "\n", "\r\n");
    return {windows,
            "\uFEFF" + windows,
            utf16Bytes("\uFEFF" + windows, false),
            utf16Bytes("\uFEFF" + windows, true),
            replaced(clean, "\n", "\r"),
            replaced(clean, "\n", "\r\r\n"),
            replaced(clean, "\n", " \t\n"),
            replaced(clean, " ", "\u00A0"),
            "  " + replaced(clean, "\n", "\n  "),
            "\n \n" + clean + "\n\n",
            clean.substr(0, clean.size() - 1),
            windows + "\x1A"};
}

}  // namespace snake
