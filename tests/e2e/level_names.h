#pragma once

#include "terminal.h"

namespace snake::e2e {

// Opens the menu's Levels with files of other scripts, and checks that each name takes its columns.
inline void expectNamesOfAnyScriptInTheMenu(Command menu) {
    const TempFolder data;
    std::filesystem::create_directory(data.pathOf("levels"));
    for (const char* name : {"a蛇蛇蛇.txt", "be\u0301\u0E17\u0E35\u0E48.txt"}) {
        data.write(std::string("levels/") + name,
                   "######\n#    #\n#    #\n#    #\n#    #\n######\n");
    }
    menu.environment["SNAKE_DATA_DIR"] = data.name();
    const auto program = start(menu, {120, 30});
    ASSERT_TRUE(program->choose("More games"));
    ASSERT_TRUE(program->choose("Levels"));
    // The mark passes over both rows, so each is drawn three times.
    ASSERT_TRUE(program->choose("Check one"));
    ASSERT_TRUE(program->waitFor("Levels > Check one"));
    program->type("m");
    ASSERT_TRUE(program->waitForMarkOn("Check one"));
    EXPECT_TRUE(program->waitUntil([](const Screen& now) {
        return now.shows("  a??????.txt") && (now.shows("  be?.txt") || now.shows("  b??.txt"));
    }));
    program->interrupt();
    EXPECT_EQ(program->exitCode(), 0);
}

}  // namespace snake::e2e
