// The panel and the cards, in both looks.

#include "look/big_text.h"
#include "look/board_view.h"
#include "look/panel.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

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

// The character on each inner wall, once the card is drawn.
std::string wallsShown(const Layout& layout, const Card& card) {
    const Round round(makeBoard(layout));
    const Picture picture(round);
    Frame frame({80, 24});
    BoardView view;
    view.place(picture, {{}, frame.size()}, {});
    drawBoard(frame, view, picture);
    drawCard(frame, card, view, picture);
    EXPECT_TRUE(holds(frame.text(), card.title));
    std::string shown;
    for (const Point wall : layout.innerWalls) {
        shown += static_cast<char>(frame.at(view.placeOf(wall)).character);
    }
    return shown;
}

TEST(Card, BeforeARoundHidesNoWallIfThereIsRoom) {
    Layout layout{.size = {30, 16}};
    for (int x = 10; x < 20; ++x) {
        layout.innerWalls.push_back({x, 8});
    }
    EXPECT_EQ(wallsShown(layout, {.title = "Eat 14"}), "##########");
}

TEST(Card, BeforeARoundHidesOnlyTheFarthestWallsIfItMustHideSome) {
    Layout layout{.size = {26, 10}};
    for (int y = 1; y <= 10; y += 2) {
        layout.innerWalls.push_back({10, y});
    }
    const std::string shown = wallsShown(layout, {.title = "Eat 14 of the apples"});
    EXPECT_EQ(shown.substr(0, 4), "####");
    EXPECT_NE(shown.back(), '#');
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

int litPixelsIn(const Frame& frame) {
    return 2 * frame.size().area() - static_cast<int>(pixelsOf(frame, Shade::own).size() +
                                                      pixelsOf(frame, kBackdrop.rgb).size());
}

TEST(Panel, ShowsAScoreWholeInLargeDigitsOrSmall) {
    for (const int score : {7, 42, 229, 1234, 54321}) {
        Frame whole({100, 24}, kTrueColour);
        Canvas canvas(whole, {}, {100, 48});
        paintBigText(canvas, {}, concat(score), 1, kGold, kGold);
        canvas.show();
        const int dots = litPixelsIn(whole);
        for (int room = kPanelWidth; room <= 50; ++room) {
            Frame frame({room, 24}, kTrueColour);
            BoardView view;
            view.style.solid = true;
            drawPanel(frame, {.scoreLabel = "Score", .score = score}, view, {});
            const int cells = litPixelsIn(frame);
            EXPECT_TRUE(cells == dots || cells == 4 * dots || holds(frame.text(), concat(score)))
                << score << " in " << room;
        }
    }
}

TEST(Card, TheFirstOfARunTellsOfAKeptGameOrTheAdventureOrTodaysDaily) {
    FakeHost host({120, 40});
    const std::string game = "/size:8x4 /seed:1";
    host.wait(2s).look().run(game);
    host.home.write("data/progress.txt", "snake-progress 2\nadventure 1 stars 1\n");
    host.wait(2s).look().type("r").wait(2s).look().type("r").wait(500ms).run(game);
    host.wait(2s).look().run(game);
    EXPECT_TRUE(host.shows(0, "m more games"));
    EXPECT_TRUE(host.shows(0, "Try the Adventure"));
    EXPECT_TRUE(host.shows(1, "Today's daily game"));
    EXPECT_FALSE(host.shows(2, "daily"));
    EXPECT_TRUE(host.shows(3, "A game that you"));
}

TEST(Card, AfterAWonMatchEnterMeetsTheNextOpponent) {
    FakeHost host({120, 30});
    host.abilities = kTrueColour;
    // A hard opponent's moves, typed by the person.
    const GameSetup setup{.rules = std::make_shared<DuelRules>(findOpponent("1")),
                          .size = Size{12, 12}};
    Game twin = recorded(setup.newGame(1));
    const std::vector<Player> players{opponentNamed("hard"), opponentNamed("1")};
    Referee referee(twin, players, {});
    for (host.wait(3s); !twin.isOver();) {
        if (twin.isRoundOver()) {
            referee.startNextRound();
            host.wait(5s);
        }
        referee.playMove(1s);
        host.type(std::string(1, twin.recording().value().rounds.back().moves.front().back()))
            .wait(100ms);
    }
    host.wait(2s).look().type("\r").look().run("/duel:noodle /size:12x12 /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, "You win the match"));
    EXPECT_TRUE(host.shows(0, "Enter meet Wobble"));
    EXPECT_GT(pixelsOf(host.seen.at(0), kGold.rgb).size(), 200U);
    EXPECT_TRUE(host.shows(1, "Round 1"));
    EXPECT_TRUE(host.shows(1, "Wobble"));
}

}  // namespace
}  // namespace snake
