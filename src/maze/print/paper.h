#pragma once

#include <array>

#include "maze/print/canvas.h"

namespace snake {

struct Paper {
    std::string_view name;
    Size size;
    int margin = 15 * kMillimetre;
};

inline constexpr std::array kPapers{Paper{"a4", {595'276, 841'890}},
                                    Paper{"letter", {612'000, 792'000}}};

// For a drawing that another program prints, within its own margins, on either paper.
inline constexpr Paper kEitherPaper{"", {185 * kMillimetre, 250 * kMillimetre}, 6 * kMillimetre};

}  // namespace snake
