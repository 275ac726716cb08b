// The whole program on real threads, for ThreadSanitizer to watch. Each test compares what comes
// out with the same run on one thread.

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/tour_bot.h"

namespace snake {
namespace {

// Plays on a host with real threads and on one without, and gives the files that both must store.
std::string storedAfter(const std::function<void(FakeHost&)>& play) {
    const auto stored = [&](bool hasThreads) {
        FakeHost host;
        host.hasThreads = hasThreads;
        play(host);
        EXPECT_EQ(host.errors, "");
        std::string files;
        for (const std::string name :
             {"scores", "kept-games", "last-game", "progress", "settings"}) {
            files += concat(name, ":\n", host.home.read(concat("data/", name, ".txt")));
        }
        return files;
    };
    std::string files = stored(true);
    EXPECT_EQ(files, stored(false));
    return files;
}

TEST(Threads, SaveAGameItsScoreAndTheSettingsWhileItGoesOn) {
    const std::string files = storedAfter([](FakeHost& host) {
        for (int pause = 0; pause < 5; ++pause) {
            host.wait(11s).type("\tp").wait(1s).type("p");
        }
        EXPECT_EQ(host.wait(1s).type("q").run("/size:8x4 /seed:1 /wrap"), 0);
        EXPECT_EQ(host.type("p").wait(11s).type("q").run("/resume"), 0);
    });
    EXPECT_TRUE(holds(files, "8x4 10 "));
    EXPECT_TRUE(holds(files, "kept-games:\nsnake-"));
    EXPECT_TRUE(holds(files, "look solid"));
}

TEST(Threads, SaveFinishedGamesWhileTheMenuReadsTheScores) {
    const std::string files = storedAfter([](FakeHost& host) {
        for (int game = 0; game < 3; ++game) {
            host.wait(2s).type("\tm").look().type("m").type("r");
        }
        EXPECT_EQ(host.wait(2s).type("q").run("/size:8x4 /seed:1"), 0);
        EXPECT_TRUE(host.shows(2, "Enter choose"));
    });
    EXPECT_TRUE(holds(files, "8x4 10 classic 3 "));
}

TEST(Threads, SaveTheResultOfAMatch) {
    const std::string files = storedAfter([](FakeHost& host) {
        EXPECT_EQ(host.wait(1min).look().type("q").run("/duel:easy /seed:1"), 0);
        EXPECT_TRUE(host.shows(0, "Match over"));
    });
    EXPECT_TRUE(holds(files, "progress:\nsnake-"));
}

TEST(Threads, ShareTheGamesOfABench) {
    for (const std::string players :
         {"/auto:planner", "/auto:bfs", "/duel:easy,normal", "/bot:b"}) {
        const auto report = [&](int jobs) {
            FakeHost host;
            host.hasThreads = true;
            host.hasConsole = false;
            host.program.reply = [](const std::string& question) {
                return tourAnswer(question) + '\n';
            };
            EXPECT_EQ(
                host.run(concat("/bench /json /games:12 /size:8x8 ", players, " /jobs:", jobs)), 0)
                << host.errors;
            return host.output;
        };
        const std::string shared = report(4);
        EXPECT_TRUE(holds(shared, R"("seed": 12,)"));
        EXPECT_EQ(shared, report(1));
    }
}

}  // namespace
}  // namespace snake
