// The solid look, and the cards of both looks.

#include "look/big_text.h"
#include "look/board_view.h"
#include "look/panel.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

bool isSolid(const Frame& frame) {
    int wallColumns = 0;
    for (int at = 0; at < frame.size().area(); ++at) {
        wallColumns +=
            frame.at({at % frame.size().width, at / frame.size().width}).colour.paper == Shade::blue
                ? 1
                : 0;
    }
    return wallColumns > 10;
}

TEST(SolidLook, ServesEveryBoardInASmallWindowWithAsciiAlone) {
    for (const std::string mode : {"", "/level:keep", "/stages", "/endless", "/duel:easy", "/auto",
                                   "/replay", "/maze /size:9x9", "/maze /size:9x9 /walk"}) {
        FakeHost host({80, 24});
        host.run("");
        host.type("v").wait(200ms).look().type("\t").look().run(mode + " /look:solid");
        EXPECT_TRUE(isSolid(host.seen.at(0))) << mode;
        EXPECT_FALSE(isSolid(host.seen.at(1))) << mode;
        EXPECT_EQ(charactersOf(host.screen(0)).size(), host.screen(0).size()) << mode;
    }
}

TEST(SolidLook, TabIsRememberedAndChangesNothingPrinted) {
    FakeHost host;
    host.look().type("\t").run("");
    host.look().run("");
    EXPECT_FALSE(isSolid(host.seen.at(0)));
    EXPECT_TRUE(isSolid(host.seen.at(1)));
    host.run("/replay /print");
    EXPECT_TRUE(holds(host.output, "\n# **"));
}

TEST(SolidLook, TheClassicOneStandsInWithoutRoomOrColour) {
    FakeHost host({60, 40});
    host.wait(100ms).look().run("/look:solid /seed:1");
    host.window = {120, 40};
    host.wait(100ms).look().run("/look:solid /seed:1 /mono");
    EXPECT_TRUE(host.shows(0, "#  ** "));
    EXPECT_TRUE(host.shows(1, "#  ** "));
}

TEST(SolidLook, CoilsSideBySideNeverLookAlike) {
    Game game = classicGame(makeBoard({.size = {6, 6}}), 1);
    while (game.score() < 35) {
        game.step(tourMove(game.round()));
    }
    Frame frame({16, 8});
    BoardView view;
    view.place(game.picture(), {{}, frame.size()}, {.solid = true});
    drawBoard(frame, view, game.picture());
    for (int y = 1; y < 6; ++y) {
        EXPECT_NE(frame.at({8, y}), frame.at({8, y + 1}));
    }
}

TEST(SolidLook, AMoveTakesAtMost60BytesAtAnyLengthAndAPauseNoWakeUp) {
    for (const std::string game :
         {"/wrap /seed:162", "/auto:cycle /size:12x12 /seed:1 /speed:10"}) {
        FakeHost host({120, 30});
        constexpr std::size_t kMoves = 300;
        host.wait(game.starts_with("/auto") ? 400s : 1s)
            .then([&] { host.bytesSent = 0; })
            .wait(100ms * kMoves);
        host.then([&] {
            EXPECT_GT(host.bytesSent, kMoves) << game << ": " << host.bytesSent / kMoves;
            EXPECT_LE(host.bytesSent, 60 * kMoves) << game << ": " << host.bytesSent / kMoves;
        });
        host.type("p")
            .then([&] { host.wakes = 0; })
            .wait(1h)
            .then([&] { EXPECT_EQ(host.wakes, 0); })
            .run(game + " /look:solid");
    }
}

TEST(Card, TellsTheCauseTheRankAndTheOldBest) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data"));
    for (const char* best : {"2", "9"}) {
        host.home.write("data/scores.txt",
                        concat("snake-scores 1\n8x4 10 classic ", best, " 2026-01-01 1\n"));
        host.wait(2s).look().run("/size:8x4 /seed:1");
    }
    EXPECT_TRUE(host.shows(0, "You hit a wall"));
    EXPECT_TRUE(host.shows(0, "New best!"));
    EXPECT_TRUE(host.shows(0, "It was 2"));
    EXPECT_TRUE(host.shows(1, "Score 3, place 2"));
    EXPECT_TRUE(host.shows(1, "Your best is 9"));
}

TEST(Card, StaysForAHeldKeyReplaysOnVAndRestartsOnEnter) {
    FakeHost host;
    for (int repeat = 0; repeat < 200; ++repeat) {
        host.type("d").wait(30ms);
    }
    host.look().type("v").wait(1s).look().wait(5s).look().type("\r").look().run("/seed:1");
    EXPECT_TRUE(host.shows(0, "Enter again"));
    EXPECT_TRUE(host.shows(0, "Tab new look"));
    EXPECT_TRUE(host.shows(0, "Best: -"));
    EXPECT_TRUE(host.shows(1, "Replay"));
    EXPECT_FALSE(host.shows(1, "X"));
    EXPECT_EQ(host.screen(2), host.screen(0));
    EXPECT_EQ(host.head(3), (Point{3, 3}));
}

TEST(Card, NeverHidesTheCrash) {
    for (int row = 0; row < 18; ++row) {
        for (const std::string look : {"classic", "solid"}) {
            FakeHost host({62, 22});
            host.type(row == 0 ? "" : "s")
                .wait(row * 100ms)
                .type("d")
                .wait(3s)
                .look()
                .run(concat("/seed:1 /look:", look));
            EXPECT_TRUE(host.shows(0, "You hit a wall"));
            EXPECT_TRUE(host.shows(0, look == "solid" ? ":>><" : "*X"));
        }
    }
}

TEST(Looks, TabSaysWhyTheSolidOneDoesNotCome) {
    FakeHost host({80, 24});
    host.type("p\t").look().run("/size:40x20");
    EXPECT_TRUE(host.shows(0, "Solid needs a"));
}

TEST(Cards, BesideASmallBoardOneLeavesThePanelInView) {
    FakeHost host({80, 24});
    host.wait(2s).look().run("/look:solid /size:10x10 /seed:1");
    EXPECT_TRUE(host.shows(0, "You hit a wall"));
    EXPECT_TRUE(host.shows(0, "q     quit"));
}

TEST(Panel, ListsItsKeysToTheLastInEveryModeAndUsualWindow) {
    for (const Size window : {Size{80, 24}, Size{120, 30}}) {
        for (const std::string look : {"/look:classic ", "/look:solid "}) {
            for (const std::string mode :
                 {"", "/stages", "/daily", "/duel", "/duel:easy", "/duel:easy,hard", "/auto",
                  "recording-1.txt", "recording-3.txt", "recording-4.txt"}) {
                FakeHost host(window);
                const bool isFile = mode.ends_with(".txt");
                host.wait(200ms).type("p").look().run(
                    look + (isFile ? "/replay:" + host.home.write(mode, sample(mode)) : mode));
                EXPECT_TRUE(host.shows(0, "q     quit")) << toText(window) << look << mode;
            }
        }
    }
}

int colouredCellsIn(const Frame& frame) {
    const int width = frame.size().width;
    int cells = 0;
    for (int cell = 0; cell < frame.size().area(); ++cell) {
        cells += frame.at({cell % width, cell / width}).colour == kPlain ? 0 : 1;
    }
    return cells;
}

TEST(Panel, ShowsAScoreWholeInLargeDigitsOrSmall) {
    for (const int score : {7, 42, 229, 1234, 54321}) {
        Frame whole({100, 24});
        drawBigText(whole, {}, concat(score), 1, Shade::green);
        const int dots = colouredCellsIn(whole);
        for (int room = 10; room <= 50; ++room) {
            Frame frame({room, 24});
            BoardView view;
            view.style.solid = true;
            drawPanel(frame, {.scoreLabel = "Score", .score = score}, view);
            const int cells = colouredCellsIn(frame);
            EXPECT_TRUE(cells == dots || cells == 2 * dots || holds(frame.text(), concat(score)))
                << score << " in " << room;
        }
    }
}

}  // namespace
}  // namespace snake
