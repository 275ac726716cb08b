// Portals in a level's picture, and what the checks make of them.
#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/level_report.h"
#include "levels/level_source.h"
#include "levels/start.h"
#include "levels/tour/mending.h"
#include "levels/tour/tour.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/random_levels.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// Its widest row has portals, and so have all the rows of its lower room.
constexpr std::string_view kPortalDiamond =
    "   ######\n"
    "  #      #\n"
    " #  *     #\n"
    "#A   C    B#\n"
    " #        #\n"
    "  ########\n"
    "  # A  B #\n"
    "  #   C  #\n"
    "  ########\n"
    "  #      #\n"
    "  ########\n";

constexpr std::string_view kTwoPortalRooms =
    "###########\n"
    "# *  #    #\n"
    "#    #    #\n"
    "#    ##   #\n"
    "#    AA   #\n"
    "#    ##   #\n"
    "#    #    #\n"
    "###########\n";

std::string withAfterEachCell(std::string_view picture, const std::string& separator) {
    std::string text;
    for (const char each : picture) {
        text += each == '\n' ? "\n" : each + separator;
    }
    return text;
}

std::string reportOn(std::string_view picture) {
    const LevelReading level = readLevel(picture);
    const Board board(level.layout);
    return levelReport(board, level.rows, findTour(board), false);
}

// Up to three pairs, on walls and on floor alike.
Layout scatteredWithPortals(Random& random) {
    while (true) {
        std::vector<std::string> picture = pictureOf(scatteredLevel(
            {5 + random.below(6), 4 + random.below(5)}, random.below(35), false, random));
        for (int end = 2 + 2 * random.below(3); end-- > 0;) {
            std::string& row = picture[1U + static_cast<std::size_t>(random.below(
                                                static_cast<int>(picture.size()) - 2))];
            row[1U + static_cast<std::size_t>(random.below(static_cast<int>(row.size()) - 2))] =
                static_cast<char>('A' + end / 2);
        }
        if (const std::optional<Layout> layout = layoutOf(picture);
            layout && !layout->portals.empty() && Board(*layout).hasLoop()) {
            return *layout;
        }
    }
}

TEST(PortalLevel, IsReadInEveryNotation) {
    const std::string plain(kPortalDiamond);
    const Layout layout = parseLevel(plain);
    EXPECT_EQ(layout.portals, (std::vector<PortalPair>{{'A', {{{1, 3}, {4, 6}}}},
                                                       {'B', {{{10, 3}, {7, 6}}}},
                                                       {'C', {{{5, 3}, {6, 7}}}}}));
    EXPECT_EQ(layoutOf(pictureOf(layout)), layout);
    for (const std::string& form :
         {replaced(plain, "#", "\u2588"), replaced(plain, "A", "\uFF21"),
          "> " + replaced(plain, "\n", "\n> "), replaced(plain, "\n", "      Score: 2\n"),
          withAfterEachCell(plain, " "), withAfterEachCell(plain, ","),
          withAfterEachCell(plain, ";"), withAfterEachCell(plain, "\t")}) {
        EXPECT_EQ(listOf(readLevel(form).mistakes), "") << form;
        EXPECT_EQ(readLevel(form).layout, layout) << form;
    }
}

TEST(PortalLevel, ItsLettersAreStillTextInATitleOrANote) {
    const std::string room = "######\n# *  #\n#    #\n#    #\n#    #\n######\n";
    for (const std::string text : {"A", "FACE", "# A", "## A B ##", "A # B", "B - A"}) {
        for (const std::string& picture : {room, std::string(kPortalDiamond)}) {
            EXPECT_EQ(parseLevel(concat(text, '\n', picture, text, '\n')), parseLevel(picture))
                << text;
        }
    }
    EXPECT_EQ(parseLevel(replaced(room, "*  #", "*  #  A # A")), parseLevel(room));
}

TEST(PortalLevel, EachWrongLetterIsNamedWithItsPlace) {
    EXPECT_EQ(listOf(readLevel("###D####\n"
                               "# *  A #\n"
                               "# B  D #\n"
                               "# B  B #\n"
                               "#  e   #\n"
                               "########\n")
                         .mistakes),
              "line 1, column 4: the portal D must stand inside the outer wall.\n"
              "line 2, column 6: the portal A needs a second A.\n"
              "line 4, column 6: this is the third of 3 cells with B, and a portal has two ends.\n"
              "line 5, column 4: \"e\" is not #, a space, . or *. A portal is a capital.\n");
    EXPECT_EQ(listOf(readLevel(replaced(replaced(std::string(kPortalDiamond), "# A", "#  "),
                                        " #  *", " A  *"))
                         .mistakes),
              "line 3, column 2: the portal A must stand inside the outer wall.\n");
}

TEST(PortalLevel, APortalMayStandOnTheUsualStart) {
    const Layout layout =
        parseLevel("########\n#      #\n#      #\n#  A A #\n#      #\n########\n");
    EXPECT_EQ(Board(layout).playableCells().size(), 22U);
    EXPECT_EQ(layoutOf(pictureOf(layout)), layout);
}

TEST(PortalLevel, FloorBeyondAPortalIsNotSealed) {
    const std::string report = reportOn(kTwoPortalRooms);
    EXPECT_TRUE(holds(report, "A full board is 44 cells."));
    EXPECT_TRUE(holds(report, "#    AA!!!#\n"));
    EXPECT_TRUE(holds(report, "A  a portal, from line 5, column 6 to line 5, column 7\n"));
    EXPECT_TRUE(holds(report,
                      "No tour that keeps out of portals: only portals join the cell at line 2, "
                      "column 7 to the cell at line 2, column 2."));
    EXPECT_EQ(report.find('~'), std::string::npos);
}

TEST(PortalLevel, ACorridorToAPortalIsNoDeadEnd) {
    EXPECT_TRUE(holds(reportOn("#########\n"
                               "# *    A#\n"
                               "#    ####\n"
                               "#    ####\n"
                               "#A   ####\n"
                               "#########\n"),
                      "a snake that enters the cell at line 2, column 7 can go on only through"));
}

TEST(PortalLevel, ThePilotsFillEveryOneThatIsCalledSure) {
    const Layout startsBehindPortal = parseLevel(
        "########\n"
        "# * A###\n"
        "########\n"
        "#A    ##\n"
        "##    ##\n"
        "########\n");
    EXPECT_TRUE(findTour(Board(startsBehindPortal)).isSureToWin);
    Random random(1);
    int sure = 0;
    for (Seed seed = 0; seed < 1500; ++seed) {
        const Layout layout = seed == 0 ? startsBehindPortal : scatteredWithPortals(random);
        const GameSetup setup{.rules = classicRules(), .walls = pictureLevel("", layout)};
        const SharedBoard board = makeBoard(setup.layoutFor(seed));
        const TourVerdict verdict = findTour(*board);
        const std::string picture = testing::PrintToString(pictureOf(board->layout()));
        Cell last = verdict.circuit.cells.empty() ? kNoCell : verdict.circuit.cells.back();
        for (const Cell cell : verdict.circuit.cells) {
            ASSERT_TRUE(board->leadsTo(std::exchange(last, cell), cell)) << picture;
        }
        if (!verdict.isSureToWin) {
            continue;
        }
        ++sure;
        for (const std::string_view name : {"planner", "cycle"}) {
            Game game = classicGame(board, seed);
            playRound(game, {pilotPlayer(*findIn(allPilots(), name), setup)});
            EXPECT_EQ(game.rules().roundWinner(game.round()), kFirst) << name << picture;
        }
    }
    EXPECT_GT(sure, 50);
}

TEST(PortalLevel, MendingKeepsThePortalsAndGivesATour) {
    Random random(2);
    int mendedCount = 0;
    for (int count = 0; count < 40; ++count) {
        const Board board(count == 0 ? parseLevel(kTwoPortalRooms) : scatteredWithPortals(random));
        const std::optional<Mending> mending = mendForTour(board, findTour(board).circuit);
        const std::string picture = testing::PrintToString(pictureOf(board.layout()));
        if (!mending) {
            continue;  // as when portals hem a head in
        }
        ++mendedCount;
        const Layout mended = parseLevel(changedLevelFile(board.layout(), {}, mending->changes));
        EXPECT_EQ(mended.portals, board.layout().portals) << picture;
        EXPECT_EQ(findTour(Board(mended)).answer, TourVerdict::Answer::found) << picture;
    }
    EXPECT_GE(mendedCount, 37);
}

TEST(PortalLevel, ADuelIsSymmetricOnlyIfItsPortalsAre) {
    const auto keepsSides = [](const std::string& top, const std::string& bottom) {
        const std::string open = "#            #\n";
        return findDuelStart(Board(parseLevel(concat("##############\n", top, open, open, open,
                                                     open, bottom, "##############\n"))))
            .keepsSides;
    };
    EXPECT_TRUE(keepsSides("# A B  C     #\n", "#     C  B A #\n"));
    EXPECT_FALSE(keepsSides("# A B  C     #\n", "#     A  C B #\n"));
}

TEST(LevelTitle, IsTheFirstLineOfWordsAboveThePicture) {
    const std::string picture(kTwoPortalRooms);
    for (const std::string above :
         {"Two rooms\nBy Ann\n", "## Two rooms ##\n\n", "; a comment\n=====\nTwo rooms\n",
          "By Ann\nTitle: Two rooms\n", "author=Ann\nname = Two rooms\nstart\n",
          "```text\n  Two rooms  \n", "0123456789\nTwo rooms\n"}) {
        EXPECT_EQ(readLevel(above + picture + "A note\n").title.text, "Two rooms") << above;
    }
    EXPECT_EQ(readLevel("sep=,\n\"Two rooms\",,,\n" + withAfterEachCell(picture, ",")).title.text,
              "Two rooms");
    EXPECT_EQ(readLevel(picture + "A note\n").title.text, "");
    EXPECT_EQ(readLevel("Red\x1B[31m\n" + picture).title.text, "Red\\x1B[31m");
    EXPECT_EQ(readLevel(std::string(500, 'x') + '\n' + picture).title.text.size(),
              kLongestLevelTitle);
}

TEST(LevelTitle, IsShownInTheMenuThePanelAndAKeptGame) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    host.home.write("data/levels/two.txt", "Room #2 ; 5%20 蛇\n" + sample("level-1.txt"));
    host.choose("More games")
        .choose("Levels")
        .send(Event::Kind::end)
        .look()
        .choose("two.txt")
        .look();
    host.run("/menu /look:classic");
    EXPECT_TRUE(host.shows(0, "two.txt         Room #2 ; 5%20 蛇"));
    EXPECT_TRUE(host.shows(1, "#  Room #2 ; 5%20\n"));
    EXPECT_TRUE(host.shows(1, "#  蛇\n"));

    host.home.write("data/kept-games.txt", sample("kept-game-3-title.txt"));
    EXPECT_EQ(host.look().run("/resume"), 0) << host.errors;
    EXPECT_TRUE(host.shows(2, "Room #2 ; 5%20\n#    @#  蛇"));
    EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), sample("kept-game-3-title.txt")));
}

}  // namespace
}  // namespace snake
