// What Wine's console passes on to a terminal. See wine_cmd_e2e_test.cpp for the variables.

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "level_names.h"
#include "test_card.h"

namespace snake::e2e {
namespace {

std::string requiredVariable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    if (value == nullptr) {
        throw std::runtime_error(name + " is not set; run this by `ctest --preset mingw`");
    }
    return value;
}

TEST(WineScreen, ShowsNamesOfAnyScript) {
    expectNamesOfAnyScriptInTheMenu(
        {requiredVariable("SNAKE_WINE"), {requiredVariable("SNAKE_EXE"), "/menu"}, {}});
}

TEST(WineScreen, ShowsEveryPairOfShadesAndHasNoTrueColour) {
    const auto probe = start({requiredVariable("SNAKE_WINE"),
                              {requiredVariable("SNAKE_CANVAS_PROBE_EXE")},
                              {{"COLORTERM", "truecolor"}}});
    EXPECT_TRUE(probe->waitUntil([&](const Screen& now) {
        return probe->isRaw() && now.shows("true colour no, half blocks yes, sound yes.") &&
               showsEveryPairOfShades(now, true) && !now.shows("ALSA");
    }));
    probe->type("q");
    EXPECT_EQ(probe->exitCode(), 0);
}

TEST(WineScreen, TheSolidLookLeavesNothingOfTheTerminalsOwnPaper) {
    const auto menu =
        start({requiredVariable("SNAKE_WINE"), {requiredVariable("SNAKE_EXE"), "/menu"}, {}});
    EXPECT_TRUE(menu->waitUntil([&](const Screen& now) {
        return menu->isRaw() && now.shows("Enter choose") &&
               std::ranges::all_of(now.rows, [](const Row& row) {
                   return std::ranges::count(row, kOwnPaint, &Glyph::paper) == 0;
               });
    }));
    menu->type("q");
    EXPECT_EQ(menu->exitCode(), 0);
}

}  // namespace
}  // namespace snake::e2e
