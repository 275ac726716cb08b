#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/parsers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

std::string mutated(std::string text, Random& random) {
    const auto place = [&] {
        return static_cast<std::size_t>(random.below(static_cast<int>(text.size()) + 1));
    };
    for (int edits = 1 + random.below(3); edits > 0; --edits) {
        const std::size_t at = place();
        const std::size_t count = 1 + static_cast<std::size_t>(random.below(8));
        switch (random.below(4)) {
            case 0:
                text.erase(at, count);
                break;
            case 1:
                text.insert(at, text.substr(place(), count));
                break;
            case 2:
                text.replace(at, 1, text.substr(place(), 1));
                break;
            default:
                text.replace(at, 1, 1, static_cast<char>(random.below(256)));
        }
    }
    return text;
}

TEST(Parsers, AcceptOrRefuseAnyMutationOfAGoodInput) {
    for (const parsers::Parser& parser : parsers::kAll) {
        const std::string good = sample(parser.sampleFile);
        ASSERT_FALSE(good.empty()) << parser.name;
        ASSERT_TRUE(parser.accepts(good)) << parser.name;
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const std::string input = mutated(good, random);
            ASSERT_NO_THROW(parser.accepts(input)) << parser.name << ": " << printable(input);
        }
    }
}

TEST(HostileText, ReachesTheScreenSpelledOut) {
    const std::string clear = "\x1B[2J";
    const TempFolder folder;
    std::filesystem::create_directory(folder.pathOf("data"));
    folder.write("data/scores.txt",
                 "snake-scores 1\n9x9 1 " + clear + " 3 2026-01-01 1 " + clear + "\n");
    for (const std::string& line :
         {"/" + clear, "/size:" + clear, "/auto:" + clear, "/level:" + clear, "/replay:" + clear,
          "/record:" + folder / (clear + "/x"), "/level:" + folder.write("level", "Title" + clear),
          "/replay:" + folder.write("game", "snake-recording 1\n" + clear),
          std::string("/scores")}) {
        FakeHost host;
        host.variables["SNAKE_DATA_DIR"] = folder / "data";
        host.run(line);
        EXPECT_TRUE(holds(replaced(host.output + host.errors, "U+001B", "\\x1B"), "\\x1B"))
            << printable(line);
        EXPECT_FALSE(holds(host.output + host.errors, "\x1B")) << printable(line);
    }
}

TEST(HostileWindow, EveryModeSurvivesAnySizeAtAnyMoment) {
    for (const char* mode : {"/seed:1", "/level:maze /wide", "/auto /wide",
                             "/maze /size:50x50 /solve", "/maze /size:9x9 /walk"}) {
        FakeHost host;
        Random random(1);
        for (int change = 0; change < 200; ++change) {
            const int most = change % 2 == 0 ? 3 : 60;
            host.resize({1 + random.below(most), 1 + random.below(most)}).wait(30ms);
            host.type(
                std::string_view("wasdpr-n").substr(static_cast<std::size_t>(random.below(8)), 1));
        }
        EXPECT_EQ(host.resize({80, 40}).look().run(mode), 0) << mode << host.errors;
        EXPECT_GT(std::ranges::count(host.screen(0), '\n'), 18) << mode;
    }
}

}  // namespace
}  // namespace snake
