// `snake FILE`, which is also what a file that is dropped on the program gives.

#include <filesystem>
#include <string>
#include <vector>

#include "shell/app.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

class NamedFile : public testing::Test {
protected:
    // Unlike FakeHost::run, it keeps the spaces in an argument.
    int run(const std::vector<std::string>& words) {
        std::vector<std::filesystem::path> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), pathOf);
        return snake::run(arguments, host, host.features);
    }

    std::string refusal(const std::vector<std::string>& words, int exitCode) {
        const int holdsBefore = host.windowHolds;
        EXPECT_EQ(run(words), exitCode) << host.errors;
        EXPECT_EQ(host.windowHolds, holdsBefore + 1) << "a window that a drop opened must stay";
        return std::exchange(host.errors, "");
    }

    FakeHost host;
    const std::string level = host.home.write("my 关卡=1.txt", sample("level-1.txt"));
    const std::string game = host.home.write("Ann's game", sample("recording-1.txt"));
};

TEST_F(NamedFile, ALevelIsPlayedAndARecordingReplayed) {
    host.look();
    EXPECT_EQ(run({level}), 0) << host.errors;
    host.look();
    EXPECT_EQ(run({game}), 0) << host.errors;
    EXPECT_TRUE(host.shows(0, "Steer to start"));
    EXPECT_TRUE(host.shows(1, "Move 0 of 9"));
}

TEST_F(NamedFile, EveryRecordingIsOneHoweverItWasSaved) {
    for (const char* name : {"recording-1-level.txt", "recording-3.txt", "recording-4.txt"}) {
        for (const std::string& bytes : savedForms("A title\n" + sample(name))) {
            EXPECT_EQ(run({host.home.write("game", bytes), "/print"}), 0) << host.errors;
        }
    }
}

TEST_F(NamedFile, SwitchesMayStandOnEitherSide) {
    host.look();
    EXPECT_EQ(run({"/wide", "/twist:faster", level, "/speed:15"}), 0) << host.errors;
    EXPECT_TRUE(host.shows(0, "# # # "));
    EXPECT_TRUE(host.shows(0, "With faster"));
    EXPECT_EQ(run({level, "/check"}), 0) << host.errors;
    EXPECT_TRUE(holds(refusal({game, "/wrap"}, 2), "/wrap makes no sense beside /replay."));
}

TEST_F(NamedFile, ItIsTheValueOfASwitchThatLacksOne) {
    host.look();
    EXPECT_EQ(run({"/race", game}), 0) << host.errors;
    EXPECT_TRUE(host.shows(0, "To beat: 4"));
    EXPECT_EQ(run({"/replay", game, "/print"}), 0) << host.errors;
    EXPECT_EQ(run({"/level", level}), 0) << host.errors;
}

TEST_F(NamedFile, ADamagedFileGetsTheMessageOfItsKind) {
    const std::string cut = host.home.write("a", replaced(sample("recording-1.txt"), "9\n", "8\n"));
    EXPECT_EQ(refusal({cut}, 1), refusal({"/replay:" + cut}, 1));
    for (const char* picture :
         {"######\n#    #\n#  x #\n#    #\n#    #\n######\n", "###\n# #\n###\n"}) {
        const std::string wrong = host.home.write("b", picture);
        EXPECT_EQ(refusal({wrong}, 1), refusal({"/level:" + wrong}, 1));
    }
}

TEST_F(NamedFile, AnythingElseIsRefusedWithItsCause) {
    const std::string script = concat("########\n# A bot\n########\nimport json\nimport sys\n",
                                      "for line in sys.stdin:\n    print('d')\n########\n");
    for (const std::string& bytes :
         {std::string(), std::string("Dear Ann,\n"), script, std::string("MZ\x90\0\3\0\0\0\xFF", 9),
          sample("scores-1.txt")}) {
        const std::string file = host.home.write("other", bytes);
        EXPECT_EQ(refusal({file}, 1),
                  concat("snake: \"", file, "\" is not a recording or a level.\n"));
    }
    EXPECT_TRUE(holds(refusal({host.home / "gone.txt"}, 2), "there is no such file."));
    EXPECT_TRUE(holds(refusal({host.home.name()}, 2),
                      "is a folder, and snake opens only a file. A folder of bots is ranked with "
                      "/tournament:FOLDER."));
    EXPECT_TRUE(holds(refusal({level, game}, 2), "one file at a time"));
    EXPECT_TRUE(holds(refusal({level.substr(0, level.size() - 4)}, 2), "Did you mean " + level));
    EXPECT_TRUE(holds(refusal({game, "/mnoo"}, 2), "Did you mean /mono?"));
}

TEST_F(NamedFile, ABotsOwnFileStillGetsTheAdviceOnQuotes) {
    const std::string script = host.home.write("bot.py", "########\n");
    EXPECT_EQ(replaced(refusal({"/bot:python3", script}, 2), script, "x"),
              refusal({"/bot:python3", "x"}, 2));
}

TEST_F(NamedFile, HelpIsGivenWhateverTheFile) {
    EXPECT_EQ(run({host.home.write("letter", "Dear Ann"), "/?"}), 0);
    EXPECT_TRUE(holds(host.output, "Usage: snake [switches] [FILE]"));
}

}  // namespace
}  // namespace snake
