// Rough handling that every mode must survive, in every kind of terminal.

#include "every_mode.h"

namespace snake::e2e {
namespace {

TEST_P(EveryMode, QAndCtrlCLeaveTheConsoleAsItWas) {
    for (const bool byKey : {true, false}) {
        const auto program = start(command());
        ASSERT_TRUE(program->waitFor(sign()));
        byKey ? program->type("q") : program->interrupt();
        EXPECT_EQ(program->exitCode(), 0) << byKey;
        EXPECT_TRUE(program->restored()) << byKey;
        EXPECT_FALSE(program->screen().shows(sign())) << byKey;
    }
}

TEST_P(EveryMode, F1OpensTheMenuAboveIt) {
    const auto program = start(command());
    ASSERT_TRUE(program->waitFor(sign()));
    program->press(Key::f1);
    ASSERT_TRUE(program->waitFor("Enter choose"));
    EXPECT_TRUE(program->goesIdle());
    // If the mode is the menu itself, only a moved mark shows that it still answers.
    const std::vector<Position> marks = program->screen().find('>');
    program->press(Key::down);
    EXPECT_TRUE(program->waitUntil([&](const Screen& now) { return now.find('>') != marks; }));
    program->type("m");
    EXPECT_TRUE(program->waitFor(sign()));
}

TEST_P(EveryMode, AClosedWindowEndsIt) {
    const auto program = start(command());
    ASSERT_TRUE(program->waitFor(sign()));
    program->closeWindow();
    EXPECT_EQ(program->exitCode(), 0);
}

TEST_P(EveryMode, ComesBackFromAWindowOfOneCell) {
    const auto program = start(command());
    ASSERT_TRUE(program->waitFor(sign()));
    program->resize({1, 1});
    // The one cell is the bottom right one, which stays blank.
    ASSERT_TRUE(program->waitUntil([](const Screen& now) { return now.text() == "\n"; }));
    program->resize({});
    ASSERT_TRUE(program->waitFor(sign()));
    program->type("q");
    EXPECT_EQ(program->exitCode(), 0);
}

INSTANTIATE_TEST_SUITE_P(, EveryMode,
                         testing::Values(Mode{"Play", {"/wrap"}, "m     menu"},
                                         Mode{"Level", {"/level:rooms"}, "q     quit"},
                                         Mode{"Auto", {"/auto"}, "Pilot: planner"},
                                         Mode{"Duel", {"/duel:hard"}, "m     menu"},
                                         Mode{"Replay", {"/replay:"}, "q     quit"},
                                         Mode{"Maze", {"/maze", "/size:20x15", "/speed:1"}, "><"},
                                         Mode{"Menu", {"/menu"}, "Enter choose"},
                                         Mode{"Walk", {"/maze", "/walk", "/size:20x15"}, "@@"}),
                         testing::PrintToStringParamName());

TEST(AThousandKeysAtOnce, AllArrive) {
    const auto walk = start(walkWithRoomToTheLeft());
    ASSERT_TRUE(walk->waitFor("Steps: 0"));
    walk->type(repeated("ad", 500));
    EXPECT_TRUE(walk->waitFor("Steps: 1000 "));
}

}  // namespace
}  // namespace snake::e2e
