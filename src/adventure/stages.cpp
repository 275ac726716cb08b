// The lands and their stages. A recording holds its own stage, so any of this may change. Then run
// snake_adventure_player, to measure the order and to record each stage's win again.

#include <array>
#include <cstddef>
#include <vector>

#include "adventure/adventure.h"
#include "rules/layout_picture.h"

namespace snake {
namespace {

constexpr Theme kMarsh{{{58, 82, 56}, Shade::black},
                       {{64, 90, 60}},
                       {{132, 100, 62}, Shade::green},
                       {{176, 142, 90}, Shade::brightGreen},
                       {{{255, 226, 90}, Shade::brightYellow}, {{240, 170, 40}, Shade::yellow}}};
constexpr Theme kCavern{{{176, 146, 112}, Shade::black},
                        {{168, 138, 106}},
                        {{92, 70, 140}, Shade::magenta},
                        {{146, 120, 206}, Shade::brightMagenta},
                        {{{20, 110, 200}, Shade::brightGreen}, {{20, 70, 150}, Shade::green}}};

constexpr std::array<Land, kLandCount> kLands{{
    {"Meadow", kMeadow, 2},
    {"Lagoon", kLagoon, 5},
    {"Dunes", kDunes, 11},
    {"Ice", kFrost, 14},
    {"Marsh", kMarsh, 17},
    {"Caves", kCavern, 22},
}};

struct DrawnStage {
    std::string_view name;
    std::string_view idea;
    Task task;
    Mix mix{};
    bool wraps = false;
    std::string_view picture;
};

// clang-format off
const std::vector<DrawnStage> kAdventure{
    {.name = "Open field",
     .idea = "Steer to the apples. Leave by one edge, and you come back by the other.",
     .task = {.goal = Goal::eat, .count = 14, .speed = 5, .growth = 1, .safeSeconds = 12},
     .mix = {.foods = 2}, .wraps = true,
     .picture = R"(
########################
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#   *                  #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Old oak",
     .idea = "Now the hedge is solid, and so is the tree. Turn in good time.",
     .task = {.goal = Goal::eat, .count = 11, .speed = 5, .growth = 1},
     .mix = {.foods = 2},
     .picture = R"(
########################
#                      #
#                      #
#                      #
#         ####         #
#        ######        #
#       ########       #
#       ########       #
#        ######        #
#          ##          #
#          ##          #
#                      #
#   *                  #
#                      #
#                      #
########################
)"},
    {.name = "Picnic",
     .idea = "There is plenty to eat. Grow long, and keep off your own tail.",
     .task = {.goal = Goal::grow, .count = 28, .speed = 5, .growth = 1},
     .mix = {.foods = 9}, .wraps = true,
     .picture = R"(
########################
#                      #
#                      #
#                      #
#       ##    ##       #
#       ##    ##       #
#                      #
#                      #
#  *                   #
#      #        #      #
#      ##      ##      #
#       ########       #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Sports day",
     .idea = "Noodle wants the apples too. Do not run into it.",
     .task = {.goal = Goal::race, .count = 12, .rival = 1, .speed = 5, .growth = 1},
     .mix = {.foods = 2}, .wraps = true,
     .picture = R"(
########################
#                      #
#                      #
#   1                  #
#                      #
#   ###          ###   #
#   #              #   #
#   #              #   #
#   #              #   #
#   #              #   #
#   ###          ###   #
#                      #
#                  2   #
#                      #
#                      #
########################
)"},
    {.name = "Big fish",
     .idea = "Here the food drifts. You are twice as fast, so cut it off.",
     .task = {.goal = Goal::eat, .count = 15, .speed = 5, .growth = 1},
     .mix = {.foods = 3, .twists = {"runaway"}},
     .picture = R"(
########################
#                      #
#                      #
#   *                  #
#                      #
#                      #
#        ####     #    #
#      ########  ##    #
#     #############    #
#      ########  ##    #
#        ####     #    #
#                      #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Fish bowl",
     .idea = "One apple, and no corner for it to hide in. Catch it as it bounces.",
     .task = {.goal = Goal::eat, .count = 12, .seconds = 45, .speed = 5, .growth = 1},
     .mix = {.twists = {"runaway"}},
     .picture = R"(
########################
########        ########
######            ######
####                ####
###                  ###
##                    ##
##                    ##
##                    ##
##                    ##
##                    ##
##  *                 ##
###                  ###
####                ####
######            ######
########        ########
########################
)"},
    {.name = "The current",
     .idea = "The apples float round and round. Follow them off one side and in at the other.",
     .task = {.goal = Goal::grow, .count = 50, .speed = 5, .growth = 2},
     .mix = {.foods = 4, .twists = {"runaway"}}, .wraps = true,
     .picture = R"(
########################
########################
#  #######    #######  #
#    ###        ###    #
#                      #
#                      #
#                      #
#   *                  #
#                      #
#                      #
#                      #
#                      #
###       ####       ###
#####   ########   #####
########################
########################
)"},
    {.name = "Anchor",
     .idea = "When two heads meet, the longer snake lives. Outgrow Wobble, and stay alive.",
     .task = {.goal = Goal::outlast, .seconds = 30, .rival = 2, .speed = 5, .growth = 1},
     .mix = {.foods = 3, .twists = {"runaway"}},
     .picture = R"(
########################
#                      #
#                      #
#   1                  #
#          ##          #
#        ######        #
#          ##          #
#          ##          #
#     #    ##    #     #
#     ##   ##   ##     #
#      ##########      #
#         ####         #
#                  2   #
#                      #
#                      #
########################
)"},
    {.name = "Pyramid",
     .idea = "Here every second meal digs up a stone. Watch where it appears.",
     .task = {.goal = Goal::eat, .count = 10, .speed = 5, .growth = 1},
     .mix = {.twists = {"walls"}},
     .picture = R"(
########################
#                      #
#  *                   #
#          ##          #
#         ####         #
#        ######        #
#       ##    ##       #
#      ##      ##      #
#     ##        ##     #
#    ##          ##    #
#   ###          ###   #
#                      #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Sandstorm",
     .idea = "You must feast, and each mouthful brings more stones.",
     .task = {.goal = Goal::eat, .count = 36, .seconds = 36, .speed = 6, .growth = 0},
     .mix = {.foods = 7, .twists = {"walls"}}, .wraps = true,
     .picture = R"(
########################
#                      #
#                      #
#       #######        #
#     ###     ###      #
#               ##     #
#                      #
#   *                  #
#                      #
#                      #
#     ##               #
#      ###     ###     #
#        #######       #
#                      #
#                      #
########################
)"},
    {.name = "Cactus patch",
     .idea = "The lanes close as you grow. Keep a way out.",
     .task = {.goal = Goal::grow, .count = 41, .speed = 5, .growth = 3},
     .mix = {.foods = 2, .twists = {"walls"}},
     .picture = R"(
########################
#                      #
#                      #
#                      #
#     #         *      #
#  #  #                #
#  #  #  #       #     #
#  ####  #       #  #  #
#     ####    #  #  #  #
#     #       #  ####  #
#     #       ####     #
#                #     #
#                #     #
#                      #
#                      #
########################
)"},
    {.name = "Oasis",
     .idea = "Dash digs up stones as well. Race it round the palm.",
     .task = {.goal = Goal::race, .count = 12, .rival = 4, .speed = 5, .growth = 1},
     .mix = {.foods = 3, .twists = {"walls"}}, .wraps = true,
     .picture = R"(
########################
#                      #
#  1                   #
#        ##  ##        #
#      ##########      #
#     ##   ##   ##     #
#          ##          #
#          ##          #
#          ##          #
#          ##          #
#       ########       #
#                      #
#                      #
#                   2  #
#                      #
########################
)"},
    {.name = "Ice hole",
     .idea = "Dive into one ring, and you come out of the other, heading the same way.",
     .task = {.goal = Goal::eat, .count = 11, .speed = 5, .growth = 1},
     .picture = R"(
########################
#          ##          #
#          ##          #
#           ##         #
#           ##         #
#          ##          #
#         ##           #
# *  A    ##      A    #
#          ##          #
#           ##         #
#           ##         #
#          ##          #
#         ##           #
#         ##           #
#         ##           #
########################
)"},
    {.name = "Snowflake",
     .idea = "The holes move after each meal, and one is always near the food. Take the short "
             "cut.",
     .task = {.goal = Goal::eat, .count = 12, .seconds = 45, .speed = 5, .growth = 1},
     .mix = {.twists = {"portals"}},
     .picture = R"(
########################
#                      #
#  *                   #
#          ##          #
#     ##   ##   ##     #
#      ##  ##  ##      #
#        ######        #
#         ####         #
#         ####         #
#        ######        #
#      ##  ##  ##      #
#     ##   ##   ##     #
#          ##          #
#                      #
#                      #
########################
)"},
    {.name = "Four floes",
     .idea = "Each floe leads to the next. Learn which ring goes where.",
     .task = {.goal = Goal::eat, .count = 28, .speed = 5, .growth = 1},
     .mix = {.foods = 4},
     .picture = R"(
########################
#          ##          #
# *        ##          #
#   D   A  ##  A   B   #
#          ##          #
#          ##          #
#         ####         #
########################
########################
#         ####         #
#          ##          #
#          ##          #
#   D   C  ##  C   B   #
#          ##          #
#          ##          #
########################
)"},
    {.name = "Igloo",
     .idea = "The food drifts inside and out. The door is slow, and the hole is quick.",
     .task = {.goal = Goal::grow, .count = 48, .speed = 6, .growth = 2},
     .mix = {.foods = 3, .twists = {"runaway"}},
     .picture = R"(
########################
#                      #
#  *                   #
#                   A  #
#        ######        #
#      ###    ###      #
#     ##        ##     #
#    ##          ##    #
#    #     A      #    #
#    #            #    #
#    #            #    #
#    #####    #####    #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Toadstools",
     .idea = "Each meal sprouts a toadstool. It takes three cells off you, and kills a short "
             "snake.",
     .task = {.goal = Goal::eat, .count = 12, .speed = 5, .growth = 2},
     .mix = {.twists = {"poison"}},
     .picture = R"(
########################
#                      #
#  *                   #
#                      #
#        ######        #
#      ##########      #
#     ############     #
#     ############     #
#         ####         #
#         ####         #
#         ####         #
#                      #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Fairy ring",
     .idea = "The faster you eat, the thicker they grow. Only your length counts.",
     .task = {.goal = Goal::grow, .count = 44, .speed = 5, .growth = 1},
     .mix = {.foods = 6, .twists = {"poison"}},
     .picture = R"(
########################
#                      #
#  *                   #
#          ##          #
#      ##  ##  ##      #
#      ##      ##      #
#                      #
#    ##          ##    #
#    ##          ##    #
#                      #
#      ##      ##      #
#      ##  ##  ##      #
#          ##          #
#                      #
#                      #
########################
)"},
    {.name = "Bulrushes",
     .idea = "Weave through reeds and toadstools against the clock. The sides are open.",
     .task = {.goal = Goal::eat, .count = 20, .seconds = 42, .speed = 6, .growth = 1},
     .mix = {.foods = 2, .twists = {"poison"}}, .wraps = true,
     .picture = R"(
########################
########################
#     #          #     #
#     #          #     #
#     ##         ##    #
#     ##         ##    #
#                      #
#  *                   #
#                      #
#                      #
#          ##        ###
#          ##        ###
#           #         ##
#           #         ##
########################
########################
)"},
    {.name = "Thicket",
     .idea = "Pebble seldom slips, and its meals sprout toadstools too.",
     .task = {.goal = Goal::outlast, .seconds = 25, .rival = 5, .speed = 5, .growth = 2},
     .mix = {.foods = 3, .twists = {"poison"}}, .wraps = true,
     .picture = R"(
########################
#                      #
#  1                   #
#              #       #
#          #######     #
#            #   ##    #
#                      #
#                      #
#                      #
#                      #
#    ##   #            #
#     #######          #
#       #              #
#                   2  #
#                      #
########################
)"},
    {.name = "Lantern",
     .idea = "You see only what is near you and the food. Walls that you have met stay faintly"
             " there.",
     .task = {.goal = Goal::eat, .count = 12, .speed = 5, .growth = 1},
     .mix = {.twists = {"dark"}},
     .picture = R"(
########################
######   ####    #######
####      ##       #####
#                  #   #
#  *                   #
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#                      #
#     #         #      #
#    ###       ###     #
##  #####     #####   ##
########################
)"},
    {.name = "The bat",
     .idea = "The food flies about, and lights the cave as it goes.",
     .task = {.goal = Goal::grow, .count = 44, .speed = 5, .growth = 3},
     .mix = {.foods = 3, .twists = {"dark", "runaway"}},
     .picture = R"(
########################
#                      #
#  *                   #
#                      #
#   ##            ##   #
#   ####  #  #  ####   #
#   ################   #
#    ##############    #
#     #   ####   #     #
#          ##          #
#                      #
#                      #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "The skull",
     .idea = "Its eyes are portals. Remember the way, for you cannot see it.",
     .task = {.goal = Goal::eat, .count = 16, .speed = 6, .growth = 2},
     .mix = {.twists = {"dark"}},
     .picture = R"(
########################
#                      #
#  *                   #
#      ##########      #
#     ##        ##     #
#     #          #     #
#     #  A    B  #     #
#  B  #          #  A  #
#     #          #     #
#     ##   ##   ##     #
#      #        #      #
#      #   ##   #      #
#                      #
#                      #
#                      #
########################
)"},
    {.name = "Viper's den",
     .idea = "Viper hunts you in the dark. Steal its hoard, and keep away from its head.",
     .task = {.goal = Goal::eat, .count = 11, .rival = 10, .speed = 5, .growth = 1},
     .mix = {.foods = 4, .twists = {"dark"}},
     .picture = R"(
########################
########################
####  ##        ##  ####
###   ##        ##   ###
##    #          #    ##
#     #          #     #
#                      #
#  1                   #
#                   2  #
#                      #
#                      #
#       #      #       #
##      #      #      ##
####   ##      ##   ####
########################
########################
)"},
};
// clang-format on

}  // namespace

const Land& landOf(int stage) {
    return kLands.at(static_cast<std::size_t>((stage - 1) / kStagesALand));
}

AdventureStage adventureStage(int number) {
    const DrawnStage& drawn = kAdventure.at(static_cast<std::size_t>(number - 1));
    Layout layout = layoutOf(piecesOf(trimmed(drawn.picture), "\n")).value_or(Layout());
    layout.wraps = drawn.wraps;
    return {number,     std::string(drawn.name), std::string(drawn.idea),
            drawn.task, drawn.mix.modifiers(),   layout};
}

}  // namespace snake
