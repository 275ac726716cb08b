// Text in a PDF. The file only names its fonts, and the reader supplies them.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "maze/print/page_canvas.h"

namespace snake {

// The character must be one of composedCharactersOf a text.
bool canPrintInPdf(char32_t character);

// Chooses a font for each character, and remembers which ones a file has used.
class PdfFonts {
public:
    // The commands that show the text. Only bold text may go beyond WinAnsiEncoding.
    std::string show(std::string_view text, const Font& font);
    // The fonts by the names that those commands use.
    std::string dictionary() const;

private:
    struct Encoded {
        std::string_view font;
        std::string bytes;
    };

    Encoded encode(char32_t character, bool isBold);

    std::u32string extras_;  // the characters of the font "Extra", in the order of their bytes
    std::set<std::string_view> cjkCollections_;
};

}  // namespace snake
