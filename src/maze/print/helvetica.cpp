#include "maze/print/helvetica.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

// The widths of Latin glyphs are from Adobe's metrics for Helvetica-Bold. Cyrillic and Greek are
// not in those, and readers draw them from the font that they use for Helvetica. Each has the
// greater of its widths in URW's Nimbus Sans and in Liberation Sans, which has Arial's. The names
// are the Adobe Glyph List's, as Nimbus Sans uses them. The accents are Unicode's decompositions.

namespace snake {
namespace {

// The characters from 0x80 to 0x9F, with a space for each unused code. The rest are as in Unicode.
constexpr std::u32string_view kWinAnsiExtras =
    U"\u20AC \u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152 \u017D "
    U" \u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153 \u017E\u0178";

// The widths are in the order of WinAnsiEncoding, from the space on.
constexpr std::array kWinAnsiWidths{
    278,  333, 474, 556, 556,  889, 722, 238, 333, 333, 389, 584,  278, 333,  278, 278,  556, 556,
    556,  556, 556, 556, 556,  556, 556, 556, 333, 333, 584, 584,  584, 611,  975, 722,  722, 722,
    722,  667, 611, 778, 722,  278, 556, 722, 611, 833, 722, 778,  667, 778,  722, 667,  611, 722,
    667,  944, 667, 667, 611,  333, 278, 333, 584, 556, 333, 556,  611, 556,  611, 556,  333, 611,
    611,  278, 278, 556, 278,  889, 611, 611, 611, 611, 389, 556,  333, 611,  556, 778,  556, 556,
    500,  389, 280, 389, 584,  0,   556, 0,   278, 556, 500, 1000, 556, 556,  333, 1000, 667, 333,
    1000, 0,   611, 0,   0,    278, 278, 500, 500, 350, 556, 1000, 333, 1000, 556, 333,  944, 0,
    500,  667, 278, 333, 556,  556, 556, 556, 280, 556, 333, 737,  370, 556,  584, 333,  737, 333,
    400,  584, 333, 333, 333,  611, 556, 278, 333, 333, 365, 556,  834, 834,  834, 611,  722, 722,
    722,  722, 722, 722, 1000, 722, 667, 667, 667, 667, 278, 278,  278, 278,  722, 722,  778, 778,
    778,  778, 778, 584, 778,  722, 722, 722, 722, 667, 667, 611,  556, 556,  556, 556,  556, 556,
    889,  556, 556, 556, 556,  556, 278, 278, 278, 278, 611, 611,  611, 611,  611, 611,  611, 584,
    611,  611, 611, 611, 611,  556, 611, 556};

// The capitals are named afii10017 and up in this order, and the small letters afii10065 and up.
constexpr std::u32string_view kCyrillic =
    U"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЂЃЄЅІЇЈЉЊЋЌЎ"
    U"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґђѓєѕіїјљњћќў";
constexpr std::array kCyrillicWidths{
    722, 719, 722, 567, 712, 667, 669, 904, 626, 719,  719,  610, 702, 833, 722, 778,
    719, 667, 722, 611, 622, 854, 667, 730, 703, 1005, 1019, 870, 979, 719, 711, 1031,
    719, 487, 885, 567, 711, 667, 278, 276, 556, 1094, 1063, 875, 610, 622, 556, 618,
    615, 417, 635, 556, 556, 709, 497, 615, 615, 500,  635,  740, 604, 611, 604, 611,
    556, 490, 556, 875, 556, 615, 581, 833, 844, 729,  854,  615, 552, 854, 583, 447,
    611, 417, 552, 556, 278, 281, 278, 969, 906, 611,  500,  556};
static_assert(kCyrillic.size() == kCyrillicWidths.size());

struct NamedGlyph {
    char32_t character;
    std::string_view name;
    int width;
};

// No rule gives the names and widths of these.
// clang-format off
constexpr auto kNamedGlyphs = std::to_array<NamedGlyph>({
    {U'Đ', "Dcroat", 722}, {U'đ', "dcroat", 611}, {U'Ħ', "Hbar", 722}, {U'ħ', "hbar", 611},
    {U'ı', "dotlessi", 278}, {U'Ł', "Lslash", 611}, {U'ł', "lslash", 278}, {U'ď', "dcaron", 743},
    {U'ľ', "lcaron", 400}, {U'ť', "tcaron", 389}, {U'Ţ', "Tcommaaccent", 611},
    {U'ţ', "tcommaaccent", 333}, {U'Ț', "uni021A", 611}, {U'ț', "uni021B", 333},
    {U'Џ', "afii10145", 719}, {U'џ', "afii10193", 604}, {U'Ѝ', "uni040D", 722},
    {U'ѝ', "uni045D", 615}, {U'№', "afii61352", 1115}, {U'−', "minus", 584},
    {U'―', "afii00208", 1000}, {U'Ά', "Alphatonos", 722}, {U'Έ', "Epsilontonos", 853},
    {U'Ή', "Etatonos", 906}, {U'Ί', "Iotatonos", 474}, {U'Ό', "Omicrontonos", 825},
    {U'Ύ', "Upsilontonos", 927}, {U'Ώ', "Omegatonos", 838}, {U'ΐ', "iotadieresistonos", 278},
    {U'Α', "Alpha", 722}, {U'Β', "Beta", 722}, {U'Γ', "Gamma", 601}, {U'Δ', "uni0394", 719},
    {U'Ε', "Epsilon", 667}, {U'Ζ', "Zeta", 611}, {U'Η', "Eta", 722}, {U'Θ', "Theta", 778},
    {U'Ι', "Iota", 278}, {U'Κ', "Kappa", 722}, {U'Λ', "Lambda", 667}, {U'Μ', "Mu", 833},
    {U'Ν', "Nu", 722}, {U'Ξ', "Xi", 644}, {U'Ο', "Omicron", 778}, {U'Π', "Pi", 722},
    {U'Ρ', "Rho", 667}, {U'Σ', "Sigma", 600}, {U'Τ', "Tau", 611}, {U'Υ', "Upsilon", 667},
    {U'Φ', "Phi", 821}, {U'Χ', "Chi", 667}, {U'Ψ', "Psi", 809}, {U'Ω', "uni03A9", 802},
    {U'Ϊ', "Iotadieresis", 278}, {U'Ϋ', "Upsilondieresis", 667}, {U'ά', "alphatonos", 615},
    {U'έ', "epsilontonos", 451}, {U'ή', "etatonos", 611}, {U'ί', "iotatonos", 278},
    {U'ΰ', "upsilondieresistonos", 582}, {U'α', "alpha", 615}, {U'β', "beta", 610},
    {U'γ', "gamma", 556}, {U'δ', "delta", 606}, {U'ε', "epsilon", 475}, {U'ζ', "zeta", 460},
    {U'η', "eta", 611}, {U'θ', "theta", 541}, {U'ι', "iota", 278}, {U'κ', "kappa", 558},
    {U'λ', "lambda", 556}, {U'μ', "uni03BC", 612}, {U'ν', "nu", 556}, {U'ξ', "xi", 445},
    {U'ο', "omicron", 611}, {U'π', "pi", 766}, {U'ρ', "rho", 619}, {U'ς', "uni03C2", 520},
    {U'σ', "sigma", 684}, {U'τ', "tau", 446}, {U'υ', "upsilon", 582}, {U'φ', "phi", 715},
    {U'χ', "chi", 576}, {U'ψ', "psi", 753}, {U'ω', "omega", 845}, {U'ϊ', "iotadieresis", 278},
    {U'ϋ', "upsilondieresis", 582}, {U'ό', "omicrontonos", 611}, {U'ύ', "upsilontonos", 582},
    {U'ώ', "omegatonos", 845}, {U'ʼ', "quoteright", 278}});
// clang-format on

struct Accent {
    char32_t mark;              // the combining character
    std::string_view name;      // follows a Latin letter's name, as in "aogonek"
    std::u32string_view pairs;  // each letter without the accent, and then with it
};

constexpr auto kAccents = std::to_array<Accent>({
    {0x0300, "grave", U"AÀEÈIÌOÒUÙaàeèiìoòuùИЍиѝ"},
    {0x0301, "acute",
     U"AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιίϋΰοόυύωώ"
     U"ГЃКЌгѓкќ"},
    {0x0302, "circumflex", U"AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ"},
    {0x0303, "tilde", U"AÃNÑOÕaãnñoõIĨiĩUŨuũ"},
    {0x0304, "macron", U"AĀaāEĒeēIĪiīOŌoōUŪuū"},
    {0x0306, "breve", U"AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуў"},
    {0x0307, "dotaccent", U"CĊcċEĖeėGĠgġIİZŻzż"},
    {0x0308, "dieresis", U"AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёії"},
    {0x030A, "ring", U"AÅaåUŮuů"},
    {0x030B, "hungarumlaut", U"OŐoőUŰuű"},
    {0x030C, "caron", U"CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"},
    {0x0326, "commaaccent", U"SȘsșTȚtț"},
    {0x0327, "cedilla", U"CÇcçSŞsşTŢtţ"},
    {0x0327, "commaaccent", U"GĢgģKĶkķLĻlļNŅnņRŖrŗ"},
    {0x0328, "ogonek", U"AĄaąEĘeęIĮiįUŲuų"},
    {0x3099, "",
     U"かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼ"
     U"うゔカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブヘベ"
     U"ホボウヴワヷヰヸヱヹヲヺヽヾ"},
    {0x309A, "", U"はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
});

// Gives the one character for a letter and the mark after it, if there is one that a PDF can print.
std::optional<char32_t> compositionOf(char32_t letter, char32_t mark) {
    for (const Accent& accent : kAccents) {
        for (std::size_t at = 0; accent.mark == mark && at < accent.pairs.size(); at += 2) {
            if (accent.pairs[at] == letter) {
                return accent.pairs[at + 1];
            }
        }
    }
    // Hangul syllables are numbered by their 19 first consonants, 21 vowels and 28 endings.
    if (letter >= 0x1100 && letter <= 0x1112 && mark >= 0x1161 && mark <= 0x1175) {
        return 0xAC00 + ((letter - 0x1100) * 21 + (mark - 0x1161)) * 28;
    }
    const bool lacksEnding = letter >= 0xAC00 && letter <= 0xD7A3 && (letter - 0xAC00) % 28 == 0;
    if (lacksEnding && mark >= 0x11A8 && mark <= 0x11C2) {
        return letter + (mark - 0x11A7);
    }
    return std::nullopt;
}

int winAnsiWidthOf(char code) {
    return kWinAnsiWidths.at(std::size_t{static_cast<unsigned char>(code)} - ' ');
}

// The reader's own fonts draw what Helvetica lacks, so these widths are generous estimates.
int estimatedWidthOf(char32_t character) {
    struct Block {
        char32_t first;
        char32_t last;
        int width;
    };
    constexpr auto kBlocks = std::to_array<Block>({
        {0x0300, 0x036F, 0},        // combining accents
        {0x0000, 0x0B7F, 1'000},    // up to Hebrew, Arabic and the scripts of northern India
        {0x0E00, 0x1EFF, 1'000},    // from Thai to Vietnamese
        {0x2E3A, 0x2E3B, 3'000},    // long dashes
        {0x2E80, 0xD7FF, 1'000},    // Chinese, Japanese and Korean
        {0xFDFD, 0xFDFD, 10'000},   // an Arabic phrase in one character
        {0xFF00, 0xFFEF, 1'000},    // full-width forms
        {0x12000, 0x1254F, 4'700},  // cuneiform
    });
    const auto block = std::ranges::find_if(kBlocks, [&](const Block& each) {
        return character >= each.first && character <= each.last;
    });
    return block != kBlocks.end() ? block->width : 1'300;  // an emoji is wider than it is high
}

}  // namespace

std::u32string composedCharactersOf(std::string_view text) {
    std::u32string characters;
    for (const char32_t character : charactersOf(text)) {
        if (const std::optional<char32_t> both =
                characters.empty() ? std::nullopt : compositionOf(characters.back(), character)) {
            characters.back() = *both;
        } else {
            characters += character;
        }
    }
    return characters;
}

std::optional<char> winAnsiCodeOf(char32_t character) {
    if ((character >= ' ' && character <= '~') || (character >= 0xA0 && character <= 0xFF)) {
        return static_cast<char>(character);
    }
    const std::size_t place = kWinAnsiExtras.find(character);
    return place == std::u32string_view::npos ? std::nullopt
                                              : std::optional(static_cast<char>(0x80 + place));
}

std::optional<HelveticaGlyph> extraGlyphOf(char32_t character) {
    if (winAnsiCodeOf(character)) {
        return std::nullopt;
    }
    if (const auto named = std::ranges::find(kNamedGlyphs, character, &NamedGlyph::character);
        named != kNamedGlyphs.end()) {
        return HelveticaGlyph{std::string(named->name), named->width};
    }
    if (const std::size_t place = kCyrillic.find(character); place != std::u32string_view::npos) {
        const std::size_t capitals = kCyrillic.size() / 2;
        return HelveticaGlyph{
            concat("afii", (place < capitals ? 10'017U : 10'065U) + place % capitals),
            kCyrillicWidths.at(place)};
    }
    // An accent leaves a Latin letter as wide as it was.
    for (const Accent& accent : kAccents) {
        for (std::size_t at = 0; at < accent.pairs.size(); at += 2) {
            if (accent.pairs[at + 1] == character && accent.pairs[at] <= 'z') {
                const auto letter = static_cast<char>(accent.pairs[at]);
                return HelveticaGlyph{concat(letter, accent.name), winAnsiWidthOf(letter)};
            }
        }
    }
    return std::nullopt;
}

int boldWidthOf(std::string_view text) {
    int width = 0;
    for (const char32_t character : composedCharactersOf(text)) {
        if (const std::optional<char> code = winAnsiCodeOf(character)) {
            width += winAnsiWidthOf(*code);
        } else if (const std::optional<HelveticaGlyph> glyph = extraGlyphOf(character)) {
            width += glyph->width;
        } else {
            width += estimatedWidthOf(character);
        }
    }
    return width;
}

}  // namespace snake
