// The ten drawn stages, and the random ones of the endless game.

#include <algorithm>
#include <array>

#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "stages/stage_rules.h"

namespace snake {
namespace {

struct DrawnStage {
    Stage stage;
    std::string_view picture;
};

// Each fits an 80x24 window, with /wide too, and has no gap of one cell, which a growing snake
// could not leave again. A kept game is replayed on them, so a change here needs a new format.
const std::array<DrawnStage, kStageCount> kStages{{
    {{.name = "Meadow", .foods = 8, .speed = 7, .growth = 1}, R"(
##############################
#                            #
#                            #
#                            #
#                            #
#       ##                   #
#       ##                   #
#                            #
#                            #
#                            #
#    *                       #
#                            #
#                            #
#                            #
#                            #
#                   ##       #
#                   ##       #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "Hedges", .foods = 8, .speed = 8, .growth = 2}, R"(
##############################
#                            #
#                            #
#                            #
#                            #
#                            #
#      ################      #
#                            #
#                            #
#                            #
#    *                       #
#                            #
#                            #
#                            #
#                            #
#      ################      #
#                            #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "Pond", .foods = 10, .speed = 8, .growth = 2}, R"(
##############################
#                            #
#                            #
#    *                       #
#                            #
#                            #
#                            #
#            ####            #
#          ########          #
#         ##########         #
#         ##########         #
#         ##########         #
#         ##########         #
#          ########          #
#            ####            #
#                            #
#                            #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "Courtyard", .foods = 10, .speed = 9, .growth = 3}, R"(
##############################
#                            #
#                            #
#                            #
#                            #
#     ######      ######     #
#     #                #     #
#     #                #     #
#                            #
#                            #
#    *                       #
#                            #
#                            #
#                            #
#     #                #     #
#     #                #     #
#     ######      ######     #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "Stairs", .foods = 10, .speed = 9, .growth = 3}, R"(
##############################
#                            #
#                            #
#                            #
#              #             #
#              #             #
#           ####             #
#           #                #
#        ####                #
#        #             ###   #
#     ####             #     #
#     #             ####     #
#   ###             #        #
#                ####        #
#                #           #
#             ####           #
#             #              #
#             #              #
#    *                       #
#                            #
#                            #
##############################
)"},
    {{.name = "Orchard", .foods = 10, .speed = 10, .growth = 3}, R"(
##############################
#                            #
#                            #
#    *                       #
#                            #
#                            #
#     ###    ####    ###     #
#     ###    ####    ###     #
#                            #
#                            #
#        ###      ###        #
#        ###      ###        #
#                            #
#                            #
#     ###    ####    ###     #
#     ###    ####    ###     #
#                            #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "Hourglass", .foods = 12, .speed = 10, .growth = 4}, R"(
##############################
#                            #
#                            #
#    *                       #
#                            #
#                            #
#            ####            #
#                            #
#####                    #####
########              ########
############      ############
############      ############
########              ########
#####                    #####
#                            #
#            ####            #
#                            #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "River", .foods = 12, .speed = 11, .growth = 4}, R"(
##############################
#     #                      #
#     #                      #
#     #                      #
#     #                      #
#     #                      #
#     #          #           #
#     #     #    #     #     #
#     #     #    #     #     #
#     #     #    #     #     #
#     #     #    #     #     #
#     #     #    #     #     #
#     #     #    #     #     #
#     #     #    #     #     #
#     #     #    #     #     #
#           #          #     #
#                      #     #
#                      #     #
#    *                 #     #
#                      #     #
#                      #     #
##############################
)"},
    {{.name = "Fortress", .foods = 12, .speed = 11, .growth = 5}, R"(
##############################
#                            #
#                            #
#    *                       #
#                            #
#                            #
#    ########    ########    #
#    #                  #    #
#    #                  #    #
#                            #
#           ######           #
#           ######           #
#                            #
#    #                  #    #
#    #                  #    #
#    ########    ########    #
#                            #
#                            #
#                            #
#                            #
#                            #
##############################
)"},
    {{.name = "Serpent", .foods = 12, .speed = 12, .growth = 5}, R"(
##############################
#                            #
#                            #
#                            #
#   #########    #########   #
#   #                        #
#   #                        #
#   #                        #
#   #    ############    #   #
#   #               #    #   #
#   #                    #   #
#   #  *                 #   #
#   #    #               #   #
#   #    ############    #   #
#                        #   #
#                        #   #
#                        #   #
#   #########    #########   #
#                            #
#                            #
#                            #
##############################
)"},
}};

}  // namespace

Stage drawnStage(int number) {
    auto [stage, picture] = kStages.at(static_cast<std::size_t>(number - 1));
    stage.layout = parseLevel(picture);
    return stage;
}

// A recording is played again by these numbers, so a change here needs a new format.
Stage endlessStage(int number, Seed seed) {
    constexpr int kFoods = 12;
    // The last food must still find a free cell.
    constexpr int kMostGrowth = 20;
    Stage stage{.name = "Endless",
                .foods = kFoods,
                .speed = 6 + number * 2 / 5,
                .growth = std::min(1 + number / 2, kMostGrowth),
                .layout = randomLevel(kStageSize, seed, std::min(2 + 2 * number, 100))};
    stage.layout.wraps = number % 3 == 0;
    return stage;
}

}  // namespace snake
