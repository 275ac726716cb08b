#include "maze/book_plan.h"

#include <set>

#include "maze/maze_stats.h"
#include "support/helpers.h"
#include "support/maze_text.h"

namespace snake {
namespace {

std::vector<MazeRecipe> planOf(const BookRecipe& book) {
    double last = 0;
    return planBook(book, [&](double share) {
        EXPECT_GE(share, last);
        EXPECT_LE(share, 1);
        last = share;
    });
}

TEST(BookPlan, SizesGrowEvenly) {
    std::string sizes;
    for (const MazeRecipe& maze : planOf({5, {8, 6}, {10, 18}})) {
        sizes += toText(maze.size) + ' ';
    }
    EXPECT_EQ(sizes, "8x6 9x9 9x12 10x15 10x18 ");
}

// A caption on a printed page must find its book again.
TEST(BookPlan, ASeedAlwaysGivesTheSameBook) {
    std::vector<Seed> seeds;
    for (const MazeRecipe& maze : planOf({5, {8, 6}, {12, 16}, 1})) {
        seeds.push_back(maze.seed);
    }
    EXPECT_EQ(seeds, (std::vector<Seed>{566561, 81414, 713770, 839331, 325683}));
}

TEST(BookPlan, NoSolutionIsShorterThanTheOneBefore) {
    Random random(1);
    std::vector<BookRecipe> books{
        {1'000, {2, 2}, {3, 3}}, {1, {5, 5}, {5, 5}}, {40, {9, 9}, {9, 9}}};
    for (int count = 0; count < 30; ++count) {
        const Size first{2 + random.below(8), 2 + random.below(8)};
        books.push_back({2 + random.below(30),
                         first,
                         {first.width + random.below(8), first.height + random.below(8)},
                         random.next(),
                         &allAlgorithms()[books.size() % allAlgorithms().size()]});
    }
    for (const BookRecipe& book : books) {
        const std::vector<MazeRecipe> mazes = planOf(book);
        ASSERT_EQ(std::ssize(mazes), book.count);
        EXPECT_EQ(mazes.front().size, book.first);
        EXPECT_EQ(mazes.back().size, book.last);
        for (int before = 0; const MazeRecipe& maze : mazes) {
            const int steps = solve(carveMaze(maze)).steps;
            ASSERT_GE(steps, before);
            ASSERT_EQ(maze.algorithm, book.algorithm);
            before = steps;
        }
    }
}

TEST(BookPlan, HasMoreDeepWrongTurnsThanSeedsTakenAsTheyCome) {
    const auto turnsOf = [](const MazeRecipe& recipe) {
        const Maze maze = carveMaze(recipe);
        return countDeepWrongTurns(maze, solve(maze));
    };
    int chosen = 0;
    int unchosen = 0;
    for (Seed seed = 0; const MazeRecipe& maze : planOf({20, {8, 6}, {30, 40}})) {
        EXPECT_GE(turnsOf(maze), 3);
        chosen += turnsOf(maze);
        unchosen += turnsOf({maze.size, ++seed});
    }
    EXPECT_GT(chosen, unchosen * 6 / 5);
}

TEST(BookPlan, SmallMazesDoNotRepeat) {
    std::set<std::string> different;
    for (const MazeRecipe& maze : planOf({100, {3, 3}, {3, 3}})) {
        different.insert(textOf({carveMaze(maze)}));
    }
    EXPECT_EQ(different.size(), 100U);
}

}  // namespace
}  // namespace snake
