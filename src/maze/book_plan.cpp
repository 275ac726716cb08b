// A larger maze often has a shorter solution, so a book cannot take seeds as they come:
//  1. Carve several candidates for each page, and measure them.
//  2. Sort them all by the length of their solutions.
//  3. Keeping that order, pick the most valuable candidates that have the pages' sizes.
//  4. If no pick fills the book, carve more, and go to 2.

#include "maze/book_plan.h"

#include <algorithm>
#include <gsl/assert>
#include <set>
#include <tuple>

#include "base/cell_array.h"
#include "maze/maze_stats.h"

namespace snake {
namespace {

constexpr int kFirstTriesPerPage = 12;
constexpr int kShortSeeds = 1'000'000;  // someone may type one from a caption

// The pages from `first` up to `end`, which all have one size.
struct Chapter {
    Size size;
    int first = 0;
    int end = 0;
};

struct Candidate {
    Chapter chapter;
    Seed seed = 0;
    int steps = 0;
    int value = 0;
    std::size_t order = 0;  // settles ties, so that every library sorts alike
};

std::vector<Chapter> chaptersOf(const BookRecipe& book) {
    const int gaps = std::max(1, book.count - 1);
    std::vector<Chapter> chapters;
    for (int page = 0; page < book.count; ++page) {
        const auto between = [&](int first, int last) {
            return first + ((last - first) * page + gaps / 2) / gaps;
        };
        const Size size{between(book.first.width, book.last.width),
                        between(book.first.height, book.last.height)};
        if (chapters.empty() || chapters.back().size != size) {
            chapters.push_back({size, page, page});
        }
        ++chapters.back().end;
    }
    return chapters;
}

std::uint64_t fingerprintOf(const Maze& maze) {
    auto fingerprint = static_cast<std::uint64_t>(maze.size().area());
    for (const Direction side : {Direction::right, Direction::down}) {
        for (const BitGrid::Word word : maze.gaps(side).words()) {
            fingerprint = Random(fingerprint ^ word).next();
        }
    }
    return fingerprint;
}

// Each deep wrong turn adds less than the one before, so that two good pages beat a very good one
// and a dull one. Small mazes come up more than once, and a repeat is worth nothing.
int valueOf(const Maze& maze, const MazeSolution& solution, bool isRepeat) {
    constexpr int kPerfect = 100'000;
    return isRepeat ? 0 : 2 * kPerfect - kPerfect / (1 + countDeepWrongTurns(maze, solution));
}

// Step 3, by dynamic programming. Returns nothing if the candidates cannot fill the book.
std::vector<MazeRecipe> pickInOrder(const std::vector<Candidate>& candidates,
                                    const BookRecipe& book) {
    // best[n] is the most that the first n pages can be worth, from the candidates seen so far.
    constexpr int kUnfilled = -1;
    CellArray<int> best(book.count + 1, kUnfilled);
    best[0] = 0;
    // For each candidate and each page of its chapter, whether the candidate raised `best` there.
    std::vector<bool> raisedBest;
    for (const Candidate& candidate : candidates) {
        for (int page = candidate.chapter.end - 1; page >= candidate.chapter.first; --page) {
            const int value = best[page] + candidate.value;
            raisedBest.push_back(best[page] != kUnfilled && value > best[page + 1]);
            if (raisedBest.back()) {
                best[page + 1] = value;
            }
        }
    }
    if (best[book.count] == kUnfilled) {
        return {};
    }

    // Going backwards, each page belongs to the last candidate that raised its value.
    std::vector<MazeRecipe> mazes(static_cast<std::size_t>(book.count));
    int openPage = book.count - 1;
    for (auto candidate = candidates.rbegin(); openPage >= 0; ++candidate) {
        const int wanted = openPage;
        for (int page = candidate->chapter.first; page < candidate->chapter.end; ++page) {
            if (page == wanted && raisedBest.back()) {
                mazes[static_cast<std::size_t>(openPage--)] = {candidate->chapter.size,
                                                               candidate->seed, book.algorithm};
            }
            raisedBest.pop_back();
        }
    }
    return mazes;
}

}  // namespace

std::vector<MazeRecipe> planBook(const BookRecipe& book, const OnProgress& progress) {
    Expects(book.count >= 1 && book.count <= kMostMazesInBook && book.first.fitsIn(book.last));
    const std::vector<Chapter> chapters = chaptersOf(book);
    Random random(book.seed);
    std::vector<Candidate> candidates;
    std::set<std::uint64_t> seen;
    std::vector<MazeRecipe> mazes;
    // The number of rounds is not known in advance, so each shows as half of what is left.
    for (double shareLeft = 1; mazes.empty(); shareLeft /= 2) {
        const int triesPerPage =
            std::max(kFirstTriesPerPage, static_cast<int>(candidates.size()) / book.count / 2);
        for (const Chapter& chapter : chapters) {
            for (int at = chapter.first * triesPerPage; at < chapter.end * triesPerPage; ++at) {
                const auto seed = static_cast<Seed>(random.below(kShortSeeds));
                const Maze maze = carveMaze({chapter.size, seed, book.algorithm});
                const MazeSolution solution = solve(maze);
                const bool isRepeat = !seen.insert(fingerprintOf(maze)).second;
                candidates.push_back({chapter, seed, solution.steps,
                                      valueOf(maze, solution, isRepeat), candidates.size()});
                progress(1 - shareLeft + shareLeft / 2 * at / (book.count * triesPerPage));
            }
        }
        std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
            return std::tuple(candidate.steps, candidate.chapter.first, candidate.order);
        });
        mazes = pickInOrder(candidates, book);
    }
    return mazes;
}

}  // namespace snake
