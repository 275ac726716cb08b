#include "look/big_text.h"

#include <array>
#include <string>

namespace snake {
namespace {

constexpr std::string_view kLetters = "0123456789SNAKE";

// A bar ends each letter.
constexpr std::array<std::string_view, kBigTextRows> kFont{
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

int columnsOfBigText(std::string_view text, int dotWidth) {
    return dotWidth * static_cast<int>(dotsOf(text, kFont.front()).size());
}

void drawBigText(Frame& frame, Point corner, std::string_view text, int dotWidth, Shade shade) {
    for (const std::string_view fontRow : kFont) {
        for (Point place = corner; const char dot : dotsOf(text, fontRow)) {
            frame.write(place,
                        std::string(dot == '#' ? static_cast<std::size_t>(dotWidth) : 0, ' '),
                        markOf(shade));
            place.x += dotWidth;
        }
        ++corner.y;
    }
}

}  // namespace snake
