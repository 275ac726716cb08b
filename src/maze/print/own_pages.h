// Tells the pages that Snake wrote, which it may replace, from other people's documents.
#pragma once

#include <cstdint>
#include <string>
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
// This takes its last bytes.
bool endsLikeOwnPdf(std::string_view bytes);

// An SVG ends in a line with the sum of its bytes, so that a change made by hand shows. This is
// given a file part by part.
class Checksum {
public:
    void add(std::string_view bytes);
    // The line for all that was added.
    std::string line() const;
    // Whether the last line that was added is that of all before it.
    bool endsInOwnLine() const;
    std::string_view end() const { return end_; }

private:
    std::uint64_t sum_ = 0;  // of all but the end
    std::string end_;
};

}  // namespace snake
