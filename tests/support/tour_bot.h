#pragma once

#include <cstdlib>
#include <string>
#include <utility>

namespace snake {

// A bot's answer on an open board whose sides are even: the next move of a fixed tour.
inline std::string tourAnswer(const std::string& question) {
    const auto pairAfter = [&](const std::string& key) {
        char* end = nullptr;
        const long first = std::strtol(&question.at(question.find(key) + key.size()), &end, 10);
        return std::pair(first, std::strtol(end + 1, nullptr, 10));
    };
    const auto [width, height] = pairAfter(R"("size":[)");
    const auto [x, y] = pairAfter(R"("snake":[[)");
    if (x == 1) {
        return y == 1 ? "d" : "w";
    }
    if (y % 2 == 1) {
        return x == width ? "s" : "d";
    }
    return x == 2 && y < height ? "s" : "a";
}

}  // namespace snake
