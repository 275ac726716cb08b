// Tells the pages that Snake wrote, which it may replace, from other people's documents.
#pragma once

#include <string_view>

namespace snake {

// Every file starts with one of these marks. Another program lays out the same facts in its own
// way, so a file that it has saved starts differently.
// The PDF's bytes above 127 mark it as binary, so that no program converts its line ends.
inline constexpr std::string_view kPdfStart = "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n%Made by Snake\n";
inline constexpr std::string_view kSvgStart =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Made by Snake -->\n";

// Both take a file's first few thousand bytes, and know the pages of earlier releases too.
bool startsLikeOwnPdf(std::string_view bytes);
bool startsLikeOwnSvg(std::string_view bytes);

// Many programs save a note or a signature by appending to a PDF, which leaves its start as it was.
// This takes the last kPdfEndLength bytes.
bool endsLikeOwnPdf(std::string_view bytes);
inline constexpr int kPdfEndLength = 128;

}  // namespace snake
