#include "bots/bot_names.h"

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/features.h"
#include "support/helpers.h"

namespace snake {
namespace {

using Names = std::vector<std::string>;

Names namesFor(const Names& commands, const Names& others = {}) {
    return distinctNames(commands, others);
}

std::string recordingWith(const std::string& name) {
    return recordingText(duelGame(makeBoard({.size = {6, 6}}), 1, {name, "b"}));
}

TEST(BotNames, ComeFromWhatSetsACommandApart) {
    EXPECT_EQ(namesFor({"python Ann.py", "java -jar bob.jar", "./cy"}),
              (Names{"Ann", "bob", "cy"}));
    EXPECT_EQ(namesFor({"py 7b/ann/bot.py", R"(py 7b\bob\bot.py)"}), (Names{"ann", "bob"}));
    EXPECT_EQ(namesFor({"py homework3_ann.py", "py homework3_bob.py"}),
              (Names{"homework3_ann", "homework3_bob"}));
    EXPECT_EQ(namesFor({"py student09.py", "py student10.py"}), (Names{"student09", "student10"}));
    EXPECT_EQ(namesFor({"py a.py --depth 3", "py a.py --depth 5"}), (Names{"bot3", "bot5"}));
}

TEST(BotNames, PassOverAnEmptyArgument) {
    EXPECT_EQ(namesFor({"./bot '' ann", "./bot '' bob"}), (Names{"ann", "bob"}));
}

TEST(BotNames, KeepAnyScriptAndUpTo24Characters) {
    EXPECT_EQ(namesFor({"./蛇", "./龍", "py Zoë.py"}), (Names{"蛇", "龍", "Zoë"}));
    const std::string longest = "é" + std::string(23, 'a');
    EXPECT_EQ(namesFor({"./" + longest + "b"}), Names{longest});
}

TEST(BotNames, NeedRecordingFormat5UnlessTheyAreShortAndPlain) {
    EXPECT_TRUE(recordingWith("student9").starts_with("snake-recording 4\n"));
    for (const char* const name : {"student10", "Ann", "蛇", "a_b"}) {
        EXPECT_TRUE(recordingWith(name).starts_with("snake-recording 5\ngame duel\n")) << name;
    }
}

TEST(BotNames, AreNumberedWhereNothingDoes) {
    EXPECT_EQ(namesFor({"py a.py", "py a.py", "py a1.py"}), (Names{"a2", "a3", "a1"}));
    EXPECT_EQ(namesFor({"./+", "./="}), (Names{"bot1", "bot2"}));
    EXPECT_EQ(namesFor({"./Ann", "./ann"}), (Names{"Ann1", "ann2"}));
    EXPECT_EQ(namesFor({"./easy"}, {"easy", "3", "3"}), (Names{"easy1", "easy2", "3n1", "3n2"}));
}

TEST(BotNames, NeverRepeatAndARecordingHoldsThem) {
    const Names pieces{"a", "1", "Longishname", "/", " ", ".", "_", "\x1B", "é", "123456789"};
    Random random(1);
    Names commands(300, "x");
    for (std::string& command : commands) {
        for (int count = 0; count < 4; ++count) {
            command += pieces.at(static_cast<std::size_t>(random.below(10)));
        }
    }
    const Names names = namesFor(commands);
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), commands.size());
    for (const std::string& name : names) {
        EXPECT_EQ(parseRecording(recordingWith(name), programFeatures()).start().players[kFirst],
                  name);
    }
}

TEST(BotNames, KeepTheMarksOnTheirLetters) {
    for (const std::string name :
         {"Андреи\u0306", "Z\u0307o\u0301łw", "Zoe\u0308", "علی\u200Cرضا", "\u2764\uFE0F"}) {
        EXPECT_EQ(namesFor({"py " + name + ".py"}), Names{name});
        EXPECT_EQ(parseRecording(recordingWith(name), programFeatures()).start().players[kFirst],
                  name);
    }
    EXPECT_EQ(namesFor({"./\u0301a\u200Bb"}), Names{"ab"});
    EXPECT_EQ(namesFor({"./" + std::string(24, 'e') + "\u0308"}), Names{std::string(23, 'e')});
}

}  // namespace
}  // namespace snake
