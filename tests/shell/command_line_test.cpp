#include "shell/command_line.h"

#include <algorithm>

#include "base/text.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

Request parsed(std::string_view commandLine) {
    const std::vector<std::string_view> words = wordsOf(commandLine);
    return parseCommandLine(std::vector<std::string>(words.begin(), words.end()),
                            programFeatures());
}

std::string refusal(std::string_view commandLine) {
    FakeHost host;
    EXPECT_EQ(host.run(commandLine), 2) << commandLine;
    EXPECT_EQ(host.output, "");
    return host.errors;
}

TEST(Options, TakeEverySpellingOfASwitch) {
    for (const char* line :
         {"/size:10x8", "-SIZE=10,8", "--Size:10*8", "/size:10, 8", "/size:10 8",
          "/size:10 x 8 /mono", "／ｓｉｚｅ：１０，８", "/size:10x8 /size:10x8"}) {
        EXPECT_EQ(parsed(line).size, (Size{10, 8})) << line;
    }
}

TEST(Options, TakeTheLimitsThemselves) {
    EXPECT_EQ(parsed("/size:4x1000").size, (Size{4, 1000}));
    EXPECT_EQ(parsed("/size:2x10000 /maze").size, (Size{2, 10'000}));
    EXPECT_EQ(parsed("/speed:100000").speed, 100'000);
    EXPECT_EQ(parsed("/seed:18446744073709551615").seed, ~Seed{0});
}

TEST(Options, AWrongSwitchGetsTheNearestRightOne) {
    EXPECT_EQ(refusal("/mzae"),
              "snake: \"/mzae\" is not a switch. Did you mean /maze? See snake /?\n");
    EXPECT_TRUE(holds(refusal("--sped=3"), "/speed?"));
    EXPECT_TRUE(holds(refusal("/monochrome"), "/mono?"));
    EXPECT_TRUE(holds(refusal("10,8"), "/size:10x8?"));
    EXPECT_TRUE(holds(refusal("/maze/print"), "/maze /print?"));
    EXPECT_TRUE(holds(refusal("/auto bfs"), "/auto:bfs?"));
    EXPECT_TRUE(holds(refusal("/duel hard"), "/duel:hard?"));
    EXPECT_TRUE(holds(refusal("/duel /easy"), "/duel:easy?"));
    EXPECT_TRUE(holds(refusal("/duel:friend"), "no value to play a friend"));
    EXPECT_TRUE(holds(refusal("game.txt"), "no such file"));
    EXPECT_TRUE(holds(refusal("/rooms"), "/level:rooms?"));
    EXPECT_TRUE(holds(refusal("maze"), "/maze?"));
    EXPECT_TRUE(holds(refusal("C:/Git/maze"), "--maze?"));
}

TEST(Options, AWordThatIsNearNoSwitchGetsNoHint) {
    EXPECT_EQ(refusal("/bonus:20"), "snake: \"/bonus:20\" is not a switch. See snake /?\n");
    EXPECT_FALSE(holds(refusal("/maze/zzz"), "Did you mean"));
    EXPECT_FALSE(holds(refusal("/"), "Did you mean"));
}

TEST(Options, ANumberMayBeTypedAsTheHelpPrintsIt) {
    EXPECT_EQ(parsed("/size:1,000x1,000").size, (Size{1000, 1000}));
    EXPECT_EQ(parsed("/size:1,000 x 8").size, (Size{1000, 8}));
    EXPECT_EQ(parsed("/size:10,100").size, (Size{10, 100}));
    EXPECT_EQ(parsed("/speed:100,000").speed, 100'000);
    EXPECT_TRUE(holds(refusal("/speed:1,5"), "whole number"));
}

TEST(Options, AWrongValueIsNamedWithWhatWouldDo) {
    EXPECT_TRUE(holds(refusal("/size:3x9"), "\"/size:3x9\": a board has 4 to 1,000 cells a side"));
    EXPECT_TRUE(holds(refusal("/size:1001x9"), "4 to 1,000"));
    EXPECT_TRUE(holds(refusal("/maze /size:10001x9"), "2 to 10,000"));
    EXPECT_TRUE(holds(refusal("/size:big"), "such as /size:20x15"));
    EXPECT_TRUE(holds(refusal("/speed:0"), "from 1 to 100,000"));
    EXPECT_TRUE(holds(refusal("/seed:-1"), "\"/seed:-1\""));
    EXPECT_TRUE(holds(refusal("/seed:18446744073709551616"), "whole number"));
    EXPECT_TRUE(holds(refusal("/speed 5"), "needs a value: /speed:N"));
    EXPECT_TRUE(holds(refusal("/maze:5"), "takes no value"));
    EXPECT_TRUE(holds(refusal("/seed:1 /seed:2"), "contradicts"));
}

TEST(Options, ASwitchThatMakesNoSenseIsAnError) {
    EXPECT_TRUE(holds(refusal("/print"), "/print needs /maze"));
    EXPECT_TRUE(holds(refusal("/maze /wide"), "/wide makes no sense beside /maze"));
    EXPECT_TRUE(holds(refusal("/maze /print /speed:5"), "/speed makes no sense beside /print"));
    EXPECT_TRUE(holds(refusal("/json"), "/json needs /bench"));
    EXPECT_TRUE(holds(refusal("/replay:x /seed:1"), "/seed makes no sense beside /replay"));
    EXPECT_TRUE(holds(refusal("/auto:plan"), "the pilot may be planner, bfs, cycle or forager"));
    EXPECT_TRUE(holds(refusal("/auto:mender"), "the pilot may be planner, bfs, cycle or forager"));
    EXPECT_TRUE(holds(refusal("/level:rooms /size:9x9"), "size of its own"));
    EXPECT_TRUE(holds(refusal("/level:maze /size:4x9"), "at least 5x5"));
    EXPECT_TRUE(holds(refusal("/scores /wrap"), "/wrap makes no sense beside /scores"));
    EXPECT_TRUE(holds(refusal("/version /maze"), "/maze makes no sense beside /version"));
}

TEST(Options, TheTableNamesOnlyRealSwitches) {
    const std::vector<const Switch*> all = allSwitches(programFeatures());
    for (const Switch* const entry : all) {
        const std::string others = concat(entry->needs, ' ', entry->excludes, ' ',
                                          entry->repeatsBeside, ' ', entry->mode.takes);
        for (const std::string_view other : wordsOf(others)) {
            EXPECT_TRUE(
                std::ranges::any_of(all, [&](const Switch* each) { return each->goesBy(other); }))
                << other << " beside " << entry->name;
        }
    }
}

TEST(Options, HelpNamesEverySwitchInOneWindowAndNeedsNoConsole) {
    for (const char* line :
         {"/?", "--help", "-h", "/maze /wide /?", "/mze /?", "/size /?", "/? 3"}) {
        FakeHost host;
        host.hasConsole = false;
        EXPECT_EQ(host.run(line), 0);
        for (const Switch* const entry : allSwitches(host.features)) {
            EXPECT_TRUE(holds(host.output, concat('/', entry->name)));
        }
        // Of 30 rows, cmd.exe takes two for the next prompt.
        EXPECT_LE(std::ranges::count(host.output, '\n'), 28);
    }
}

TEST(Options, TheWholeHelpExplainsEverySwitch) {
    for (const char* line : {"/?:all", "/help:ALL", "/maze --help=maze"}) {
        FakeHost host;
        EXPECT_EQ(host.run(line), 0);
        for (const Switch* const entry : allSwitches(host.features)) {
            EXPECT_TRUE(holds(host.output, entry->spelling() + " "));
        }
    }
}

TEST(Options, HelpFitsIn80Columns) {
    FakeHost host;
    ASSERT_EQ(host.run("/?"), 0);
    ASSERT_EQ(host.run("/?:all"), 0);
    for (const std::string& line : wrapped(host.output, 1000)) {
        EXPECT_LE(columnsOf(line), 80) << line;
    }
}

TEST(Options, OutputThatCannotBeWrittenIsAFailure) {
    for (const char* line : {"/?", "/version", "/maze /print /size:5x5"}) {
        FakeHost host;
        host.outputFails = true;
        EXPECT_EQ(host.run(line), 1);
        EXPECT_TRUE(holds(host.errors, "No space left"));
    }
}

}  // namespace
}  // namespace snake
