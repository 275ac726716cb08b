#include "maze/print/pdf_fonts.h"

#include <array>
#include <cstddef>
#include <gsl/assert>
#include <gsl/narrow>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"
#include "maze/print/helvetica.h"

namespace snake {
namespace {

// Some readers treat the byte of a space as one, whatever its glyph.
constexpr std::size_t kFirstExtra = 33;

// A font for Chinese, Japanese or Korean. Every glyph that is used is as wide as the font's size.
struct CjkFont {
    std::string_view collection;  // Adobe's name for its set of glyphs
    int supplement;
    std::string_view name;
    std::string_view encoding;   // two bytes a character, as in UTF-16
    std::u32string_view ranges;  // the first and the last character of each
};

// The ranges are taken from Adobe's CMap files for these encodings. The Chinese font draws all Han
// characters, since the other two lack thousands of them.
constexpr std::array kCjkFonts{
    CjkFont{"GB1", 2, "STSong-Light", "UniGB-UCS2-H",
            U"\u3000\u3003\u3005\u3017\u3105\u3129\u4E00\u9FA5\uFF01\uFF5E\uFFE0\uFFE5"},
    CjkFont{"Japan1", 2, "HeiseiMin-W3", "UniJIS-UCS2-H",
            U"←↓■□▲△◆◇○○◎●★☆♠♧♪♪\u301C\u301C\u3041\u3094\u309B\u309E\u30A1\u30FE"},
    CjkFont{"Korea1", 1, "HYGoThic-Medium", "UniKS-UCS2-H", U"\u3131\u3163\uAC00\uD7A3"}};

const CjkFont* cjkFontFor(char32_t character) {
    for (const CjkFont& font : kCjkFonts) {
        for (std::size_t at = 0; at < font.ranges.size(); at += 2) {
            if (character >= font.ranges[at] && character <= font.ranges[at + 1]) {
                return &font;
            }
        }
    }
    return nullptr;
}

// A reader that lacks the font picks another by its collection and by the descriptor.
std::string dictionaryOf(const CjkFont& font) {
    return concat("<</Type/Font/Subtype/Type0/BaseFont/", font.name, "/Encoding/", font.encoding,
                  "/DescendantFonts[\n<</Type/Font/Subtype/CIDFontType0/BaseFont/", font.name,
                  "/CIDSystemInfo<</Registry(Adobe)/Ordering(", font.collection, ")/Supplement ",
                  font.supplement, ">>\n/FontDescriptor<</Type/FontDescriptor/FontName/", font.name,
                  "/Flags 4/FontBBox[0 -120 1000 880]/ItalicAngle 0/Ascent 880/Descent -120"
                  "/CapHeight 880/StemV 90>>>>]>>");
}

// A reader would take a bare carriage return for a line feed, so control codes go in octal.
std::string pdfString(std::string_view bytes) {
    std::string escaped = "(";
    for (const char byte : bytes) {
        if (const int code = static_cast<unsigned char>(byte); code < ' ') {
            escaped += concat("\\0", code / 8, code % 8);
        } else {
            escaped += concat(byte == '(' || byte == ')' || byte == '\\' ? "\\" : "", byte);
        }
    }
    return escaped + ')';
}

}  // namespace

bool canPrintInPdf(char32_t character) {
    return winAnsiCodeOf(character) || extraGlyphOf(character) || cjkFontFor(character) != nullptr;
}

// "Tf" chooses a font, and "Tj" shows a string where the one before ended.
std::string PdfFonts::show(std::string_view text, const Font& font) {
    std::string commands;
    Encoded run;
    const auto endRun = [&] {
        if (!run.bytes.empty()) {
            commands += concat('/', run.font, ' ', thousandths(font.size), " Tf ",
                               pdfString(run.bytes), " Tj ");
        }
    };
    for (const char32_t character : composedCharactersOf(text)) {
        const Encoded next = encode(character, font.isBold);
        if (next.font == run.font) {
            run.bytes += next.bytes;
        } else {
            endRun();
            run = next;
        }
    }
    endRun();
    return commands;
}

PdfFonts::Encoded PdfFonts::encode(char32_t character, bool isBold) {
    if (const std::optional<char> code = winAnsiCodeOf(character)) {
        return {isBold ? "Bold" : "Plain", {*code}};
    }
    Expects(isBold && canPrintInPdf(character));
    if (const CjkFont* font = cjkFontFor(character)) {
        cjkCollections_.insert(font->collection);
        return {font->collection,
                {static_cast<char>(character >> 8U), static_cast<char>(character & 0xFFU)}};
    }
    if (extras_.find(character) == std::u32string::npos) {
        extras_ += character;
    }
    const auto code = gsl::narrow<unsigned char>(kFirstExtra + extras_.find(character));
    return {"Extra", {static_cast<char>(code)}};
}

std::string PdfFonts::dictionary() const {
    constexpr std::string_view kHelvetica = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica";
    std::string fonts = concat("<</Plain", kHelvetica, "/Encoding/WinAnsiEncoding>>\n/Bold",
                               kHelvetica, "-Bold/Encoding/WinAnsiEncoding>>\n");
    if (!extras_.empty()) {
        std::string names;
        std::string widths;
        for (const char32_t character : extras_) {
            const HelveticaGlyph glyph = extraGlyphOf(character).value_or(HelveticaGlyph{});
            names += '/' + glyph.name;
            widths += concat(' ', glyph.width);
        }
        fonts += concat("/Extra", kHelvetica, "-Bold\n/Encoding<</Differences[", kFirstExtra, names,
                        "]>>\n/FirstChar ", kFirstExtra, "/LastChar ",
                        kFirstExtra + extras_.size() - 1, "/Widths[", widths, "]>>\n");
    }
    for (const CjkFont& font : kCjkFonts) {
        if (cjkCollections_.contains(font.collection)) {
            fonts += concat('/', font.collection, dictionaryOf(font), '\n');
        }
    }
    return fonts + ">>";
}

}  // namespace snake
