#include "look/big_text.h"

#include <array>
#include <string>

namespace snake {
namespace {

constexpr int kRows = 5;
constexpr std::string_view kLetters = "0123456789SNAKE";

// A bar ends each letter.
constexpr std::array<std::string_view, kRows> kFont{
    "###| # |###|###|# #|###|###|###|###|###|####|#  #| ## |#  #|####|",
    "# #|## |  #|  #|# #|#  |#  |  #|# #|# #|#   |## #|#  #|# # |#   |",
    "# #| # |###|###|###|###|###|  #|###|###|####|# ##|####|##  |### |",
    "# #| # |#  |  #|  #|  #|# #|  #|# #|  #|   #|#  #|#  #|# # |#   |",
    "###|###|###|###|  #|###|###|  #|###|###|####|#  #|#  #|#  #|####|",
};

std::string dotsOf(std::string_view text, std::string_view fontRow) {
    std::string dots;
    for (const char letter : text) {
        std::string_view rest = fontRow;
        for (std::size_t before = kLetters.find(letter); before > 0; --before) {
            rest.remove_prefix(rest.find('|') + 1);
        }
        dots.append(dots.empty() ? "" : " ").append(rest.substr(0, rest.find('|')));
    }
    return dots;
}

}  // namespace

Size sizeOfBigText(std::string_view text, int scale) {
    return {scale * static_cast<int>(dotsOf(text, kFont.front()).size()), scale * kRows};
}

void paintBigText(Canvas& canvas, Point corner, std::string_view text, int scale, Tint top,
                  Tint bottom) {
    for (int row = 0; const std::string_view fontRow : kFont) {
        const std::string dots = dotsOf(text, fontRow);
        canvas.stamp(corner + Point{0, scale * row}, std::array<std::string_view, 1>{dots}, scale,
                     mixed(top, bottom, 100 * row / (kRows - 1)));
        ++row;
    }
}

}  // namespace snake
