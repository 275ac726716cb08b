#include "levels/built_in_levels.h"

#include <algorithm>
#include <array>
#include <utility>

#include "levels/level.h"

namespace snake {
namespace {

struct Drawing {
    std::string_view name;
    std::string_view picture;
};

// Each fits an 80x24 window, with /wide too. Scores are kept by name, so a picture never changes.
constexpr auto kDrawings = std::to_array<Drawing>({
    {"cross", R"(
##############################
#                            #
#                            #
#   *                        #
#                            #
#             ##             #
#             ##             #
#             ##             #
#             ##             #
#             ##             #
#     ##################     #
#     ##################     #
#             ##             #
#             ##             #
#             ##             #
#             ##             #
#             ##             #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {"pillars", R"(
##############################
#                            #
#   *                        #
#                            #
#    ##    ##    ##    ##    #
#    ##    ##    ##    ##    #
#                            #
#                            #
#                            #
#                            #
#    ##    ##    ##    ##    #
#    ##    ##    ##    ##    #
#                            #
#                            #
#                            #
#                            #
#    ##    ##    ##    ##    #
#    ##    ##    ##    ##    #
#                            #
#                            #
#                            #
##############################
)"},
    {"rooms", R"(
##############################
#             ##             #
#             ##             #
#             ##             #
#   *                        #
#                            #
#             ##             #
#             ##             #
#             ##             #
#             ##             #
######   ############   ######
######   ############   ######
#             ##             #
#             ##             #
#             ##             #
#             ##             #
#                            #
#                            #
#             ##             #
#             ##             #
#             ##             #
##############################
)"},
    {"slalom", R"(
##############################
#                            #
#   *                        #
#                            #
########################     #
#                            #
#                            #
#                            #
#     ########################
#                            #
#                            #
#                            #
#                            #
########################     #
#                            #
#                            #
#                            #
#     ########################
#                            #
#                            #
#                            #
##############################
)"},
    {"keep", R"(
##############################
#                            #
#   *                        #
#                            #
#   ######################   #
#   #                    #   #
#   #                    #   #
#   #                    #   #
#   #    ####    ####    #   #
#   #    #          #    #   #
#        #          #        #
#        #          #        #
#   #    #          #    #   #
#   #    ####    ####    #   #
#   #                    #   #
#   #                    #   #
#   #                    #   #
#   ######################   #
#                            #
#                            #
#                            #
##############################
)"},
    {"pinwheel", R"(
##############################
###        ##              ###
###        ##              ###
#          A#                #
#          ##                #
#          ##                #
#          #C                #
#          ##    #######B#####
#          ##    ###D#########
#                            #
#   *                        #
#                            #
#                            #
#########D###    ##          #
#####B#######    ##          #
#                C#          #
#                ##          #
#                ##          #
#                #A          #
###              ##        ###
###              ##        ###
##############################
)"},
    {"islands", R"(
##############################
###         ######         ###
##           ####           ##
#   *         ##             #
#             ##             #
#   D     A   ##   A     B   #
#             ##             #
#             ##             #
##           ####           ##
###         ######         ###
##############################
##############################
###         ######         ###
##           ####           ##
#             ##             #
#             ##             #
#   D     C   ##   C     B   #
#             ##             #
#             ##             #
##           ####           ##
###         ######         ###
##############################
)"},
});

}  // namespace

Layout mazeLevel(Size board, Seed seed, const Algorithm& algorithm) {
    // A maze cell is two floor cells and one of wall.
    const Maze maze =
        carveMaze({{(board.width + 1) / 3, (board.height + 1) / 3}, seed, &algorithm});
    Layout layout{.size = {3 * maze.size().width - 1, 3 * maze.size().height - 1},
                  .head = {2, 1},
                  .tail = {1, 1}};
    for (int y = 1; y <= layout.size.height; ++y) {
        for (int x = 1; x <= layout.size.width; ++x) {
            const Point cell{(x - 1) / 3, (y - 1) / 3};
            const bool isRight = x % 3 == 0;
            const bool isBelow = y % 3 == 0;
            if ((isRight && isBelow) || (isRight && !maze.isOpen(cell, Direction::right)) ||
                (isBelow && !maze.isOpen(cell, Direction::down))) {
                layout.innerWalls.push_back({x, y});
            }
        }
    }
    return layout;
}

Layout twinMaze(const Layout& half) {
    const auto [width, height] = half.size;
    Layout whole = half;
    whole.size.width = 2 * width + 1;
    for (const Point wall : half.innerWalls) {
        whole.innerWalls.push_back(Point{whole.size.width + 1, height + 1} - wall);
    }
    for (int y = 1; y <= height; ++y) {
        // Every second corridor has a door, counting from the top and from the bottom.
        if (y % 3 == 0 || std::min(y, height + 1 - y) / 3 % 2 == 1) {
            whole.innerWalls.push_back({width + 1, y});
        }
    }
    // In reading order, as when its picture is read back from a recording.
    std::ranges::sort(whole.innerWalls, {}, [](Point wall) { return std::pair(wall.y, wall.x); });
    return whole;
}

std::vector<std::string_view> levelNames() {
    std::vector<std::string_view> names = namesIn(kDrawings);
    names.insert(names.begin(), {kMazeLevel, kRandomLevel});
    return names;
}

std::optional<Layout> drawnLevel(std::string_view name) {
    const Drawing* const drawing = findIn(kDrawings, name);
    return drawing == nullptr ? std::nullopt : std::optional(parseLevel(drawing->picture));
}

}  // namespace snake
