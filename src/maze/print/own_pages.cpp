#include "maze/print/own_pages.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/text.h"

namespace snake {
namespace {

// Releases up to 1.2 wrote no mark, so their pages are known by all of their first lines.
constexpr std::string_view kUnmarkedPdf =
    "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n2 0 obj\n<</Title*>>\nendobj\n3 0 obj\n"
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>\nendobj\n4 0 obj\n"
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>\nendobj\n"
    "5 0 obj\n<</Plain 3 0 R/Bold 4 0 R>>\n";
constexpr std::string_view kUnmarkedSvg = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

constexpr std::string_view kSvgElement =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="*pt" height="*pt" viewBox="0 0 *" )"
    "font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\">\n<title>";
// The first release drew a maze without a page round it.
constexpr std::string_view kFirstSvgElement =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="185mm" height="250mm" viewBox="-2 -2 *">)"
    "\n<title>Amazing maze, *</title>\n<rect x=\"-2\" y=\"-2\" ";

// A * in the pattern stands for any text within a line.
bool startsWithPattern(std::string_view bytes, std::string_view pattern) {
    std::size_t mostSkipped = 0;
    for (const std::string& piece : piecesOf(pattern, "*")) {
        const std::size_t place = bytes.find(piece);
        if (place == std::string_view::npos || place > mostSkipped) {
            return false;
        }
        bytes.remove_prefix(place + piece.size());
        mostSkipped = bytes.find('\n');
    }
    return true;
}

std::uint64_t summed(std::uint64_t sum, std::string_view bytes) {
    for (const char byte : bytes) {
        sum = sum * 1'000'003 + static_cast<unsigned char>(byte);
    }
    return sum;
}

std::string sumLine(std::uint64_t sum) {
    return concat("<!-- sum ", sum, " -->\n");
}

}  // namespace

void Checksum::add(std::string_view bytes) {
    constexpr std::size_t kEndLength = 128;
    end_ += bytes;
    const std::size_t extra = end_.size() - std::min(end_.size(), kEndLength);
    sum_ = summed(sum_, end().substr(0, extra));
    end_.erase(0, extra);
}

std::string Checksum::line() const {
    return sumLine(summed(sum_, end_));
}

bool Checksum::endsInOwnLine() const {
    const std::size_t start = std::min(end_.rfind("<!--"), end_.size());
    return end().substr(start) == sumLine(summed(sum_, end().substr(0, start)));
}

bool startsLikeOwnPdf(std::string_view bytes) {
    return bytes.starts_with(kPdfStart) || startsWithPattern(bytes, kUnmarkedPdf);
}

// An update ends in no trailer, or in one that points to the previous index.
bool endsLikeOwnPdf(std::string_view bytes) {
    const std::size_t trailer = bytes.rfind("trailer\n<</Size ");
    return trailer != std::string_view::npos &&
           bytes.find("/Prev", trailer) == std::string_view::npos;
}

// Editors keep a comment, so the mark counts only with the element after it.
bool startsLikeOwnSvg(std::string_view bytes) {
    return startsWithPattern(bytes, concat(kSvgStart, kSvgElement)) ||
           startsWithPattern(bytes, concat(kUnmarkedSvg, kSvgElement, "Maze, *</title>\n")) ||
           startsWithPattern(bytes, concat(kUnmarkedSvg, kFirstSvgElement));
}

}  // namespace snake
