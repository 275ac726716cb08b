#include "rules/layout_picture.h"

#include <string>
#include <vector>

#include "levels/built_in_levels.h"
#include "support/helpers.h"

namespace snake {
namespace {

using Rows = std::vector<std::string>;

// The smallest board, with two rows of its own.
Rows pictureWith(const std::string& second, const std::string& third = "#....#") {
    return {"######", second, third, "#....#", "#....#", "######"};
}

TEST(LayoutPicture, ShowsTheWallsAndTheHeads) {
    Layout layout{.size = {4, 4}, .innerWalls = {{4, 1}, {3, 2}}, .head = {2, 1}, .tail = {1, 1}};
    EXPECT_EQ(pictureOf(layout), pictureWith("#.*.##", "#..#.#"));
    EXPECT_EQ(layoutOf(pictureOf(layout)), layout);
    layout.secondHead = {1, 2};
    EXPECT_EQ(pictureOf(layout), pictureWith("#.1.##", "#2.#.#"));
    EXPECT_EQ(layoutOf(pictureOf(layout)), layout);
}

TEST(LayoutPicture, ReadsBackOpenBoardsAndMazes) {
    for (const Layout& layout : {Layout(), Layout{.size = {4, 1000}}, Layout{.size = {1000, 4}},
                                 mazeLevel({8, 8}, 1), mazeLevel({29, 20}, 2)}) {
        EXPECT_EQ(layoutOf(pictureOf(layout)), layout) << toText(layout.size);
    }
}

TEST(LayoutPicture, TakesTheOtherMarksOfALevelAndNeedsNoHead) {
    EXPECT_EQ(layoutOf(pictureWith("# @  #")).value(), layoutOf(pictureWith("#.*..#")).value());
    EXPECT_EQ(layoutOf(pictureWith("#....#")), (Layout{.size = {4, 4}}));
}

TEST(LayoutPicture, ThatIsBadGivesNothing) {
    const std::vector<std::pair<std::string_view, Rows>> pictures{
        {"a short row", pictureWith("#.*.#")},
        {"a long row", pictureWith("#.*..##")},
        {"an empty row", pictureWith("")},
        {"a gap in the outer wall", pictureWith("..*..#")},
        {"a head in the outer wall", pictureWith("*....#")},
        {"an unknown mark", pictureWith("#.*.x#")},
        {"two heads", pictureWith("#.*.*#")},
        {"two first heads", pictureWith("#.1.*#")},
        {"two second heads", pictureWith("#.1.2#", "#2...#")},
        {"a head with no room", pictureWith("#*#..#")},
        {"no floor", Rows(6, "######")},
        {"one row", {"######"}},
        {"too low", {"######", "#.*..#", "#....#", "#....#", "######"}},
        {"too narrow", pictureOf({.size = {3, 4}})},
        {"too wide", pictureOf({.size = {1001, 4}})},
        {"too high", pictureOf({.size = {4, 1001}})}};
    for (const auto& [mistake, rows] : pictures) {
        EXPECT_FALSE(layoutOf(rows)) << mistake;
    }
}

}  // namespace
}  // namespace snake
