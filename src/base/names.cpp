#include "base/names.h"

#include <cstddef>
#include <utility>

namespace snake {
namespace {

// Insertions, deletions, substitutions and swaps of neighbours that turn one word into the other.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t substitution = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min(
                {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + substitution});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::string_view nearWord(std::string_view typed, std::span<const std::string_view> words) {
    constexpr std::size_t kLettersCompared = 32;
    typed = typed.substr(0, kLettersCompared);
    std::string_view nearest;
    // A word with letters missing or added at its end beats any misspelling.
    std::pair least{true, std::max<std::size_t>(typed.size() / 3, 1) + 1};
    for (const std::string_view word : words) {
        const std::size_t shared = std::min(typed.size(), word.size());
        const bool sharesStart =
            (word.starts_with(typed) && shared > 0) || (typed.starts_with(word) && shared > 2);
        if (const std::pair distance{!sharesStart, editDistance(typed, word)}; distance < least) {
            least = distance;
            nearest = word;
        }
    }
    return nearest;
}

std::string alternatives(std::span<const std::string_view> words, std::string_view prefix) {
    std::string text;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (at > 0) {
            text += at + 1 == words.size() ? " or " : ", ";
        }
        text.append(prefix).append(words[at]);
    }
    return text;
}

}  // namespace snake
