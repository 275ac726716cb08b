// What Wine's console passes on to a terminal. See wine_cmd_e2e_test.cpp for the variables.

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
    EXPECT_TRUE(probe->waitUntil([](const Screen& now) {
        return now.shows("true colour no, half blocks yes, sound yes.") &&
               showsEveryPairOfShades(now, true) && !now.shows("ALSA");
    }));
    probe->type("q");
    EXPECT_EQ(probe->exitCode(), 0);
}

}  // namespace
}  // namespace snake::e2e
