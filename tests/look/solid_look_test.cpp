// The solid look at rest: its size, its shapes, and the three kinds of console.

#include <set>

#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

BoardView viewOf(const Picture& picture, Size window, Abilities abilities = kTrueColour) {
    BoardView view;
    view.placeWithPanel(picture, window, kPanelWidth, {.solid = true, .abilities = abilities});
    return view;
}

TEST(SolidLook, TakesTheLargestZoomThatFits) {
    for (const auto& [board, zoom] : {std::pair{Size{10, 10}, 6},
                                      {{22, 14}, 4},
                                      {{28, 20}, 3},
                                      {{28, 28}, 2},
                                      {{29, 29}, 2},
                                      {{100, 56}, 1}}) {
        const Round round(makeBoard({.size = board}));
        const BoardView view = viewOf(Picture(round), {120, 30});
        EXPECT_EQ(view.zoom, zoom) << toText(board);
        EXPECT_EQ(view.viewport.size(), mapSizeOf(board));
    }
}

TEST(SolidLook, NeverLeavesItsRoomInAnyWindow) {
    Random random(24);
    for (int trial = 0; trial < 600; ++trial) {
        const Size window{30 + random.below(200), 8 + random.below(60)};
        const Round round(makeBoard({.size = {4 + random.below(70), 4 + random.below(70)}}));
        const BoardView view =
            viewOf(Picture(round), window, trial % 3 == 0 ? kSpacesOnly : kTrueColour);
        const auto [corner, size] = view.area();
        ASSERT_LE(corner.x + size.width + kPanelGap + kPanelWidth, window.width);
        ASSERT_LE(corner.y + size.height, window.height);
        ASSERT_TRUE(view.zoom == 1 || view.viewport.size() == round.board().mapSize());
    }
}

TEST(SolidLook, APersonCanPlay100x56In120x30) {
    FakeHost host({120, 30});
    host.abilities = kTrueColour;
    EXPECT_EQ(host.run("/size:100x56"), 1);
    EXPECT_EQ(host.look().type("\t").look().run("/size:100x56 /look:solid"), 0);
    EXPECT_EQ(boundsOf(pixelsOf(host.seen.at(0), kMeadow.wall.rgb)).size, (Size{102, 58}));
    EXPECT_TRUE(holds(host.errors, "It fits with /look:solid."));
    EXPECT_TRUE(host.shows(1, "The classic look needs a larger window"));
    EXPECT_EQ(host.home.read("data/settings.txt"), "");
}

// The snake runs to and fro along the rows, so a column crosses one coil after another.
TEST(SolidLook, CoilsNeverMergeAtAnyZoom) {
    Game game = classicGame(makeBoard({.size = {6, 6}}), 1);
    while (game.score() < 36) {
        game.step(tourMove(game.round()));
    }
    for (const Abilities abilities : {kTrueColour, kSixteenColours}) {
        for (int zoom = 1; zoom <= 9; ++zoom) {
            Frame frame({6 * zoom + 2, 3 * zoom + 1}, abilities);
            BoardView view;
            view.place(game.picture(), {{}, frame.size()}, {.solid = true, .abilities = abilities});
            drawBoard(frame, view, game.picture());
            ASSERT_EQ(view.zoom, zoom);
            for (int row = 1; row < 6; ++row) {
                // The tail is thinner, so its column is left out.
                const int column = game.board().pointOf(game.snake().tail()).x == 4 ? 3 : 4;
                const Point coil =
                    view.snakePixelOf({column, row + 1}) + Point{view.snakeWidth() / 2, 0};
                EXPECT_NE(pixelAt(frame, coil), pixelAt(frame, coil - Point{0, 1}))
                    << zoom << ' ' << row;
            }
        }
    }
}

TEST(SolidLook, TheSnakeHasEyesInFrontAndAThinTail) {
    const Round round(makeBoard({.size = {22, 14}}));
    const Picture picture(round);
    const BoardView view = viewOf(picture, {120, 30}, kSixteenColours);
    Frame frame({120, 30}, kSixteenColours);
    drawBoard(frame, view, picture);
    const Point head = Point{view.corner.x, 0} + view.snakePixelOf({3, 3});
    EXPECT_EQ(pixelsOf(frame, Shade::brightWhite),
              (std::vector{head + Point{1, 0}, head + Point{1, 2}}));
    const std::vector<Point> body = pixelsOf(frame, Shade::brightGreen);
    EXPECT_EQ(std::ranges::count(body, boundsOf(body).corner.x, &Point::x), 1);
    EXPECT_EQ(std::ranges::count(body, head.x, &Point::x), 3);
}

TEST(SolidLook, EveryModeUsesOnlyWhatItsConsoleHasAndNoColourOfTheScheme) {
    for (const Abilities abilities : {kTrueColour, kSixteenColours, kSpacesOnly}) {
        for (const std::string mode :
             {"", "/level:keep", "/stages", "/endless", "/duel:easy", "/auto", "/replay", "/menu",
              "/maze /size:9x9", "/maze /size:9x9 /walk"}) {
            FakeHost host({80, 24});
            host.abilities = abilities;
            host.run("");
            host.type("v").wait(3500ms).look().run(mode + " /look:solid");
            const Frame& frame = host.seen.at(0);
            int faults = 0;
            for (int at = 0; at < frame.size().area(); ++at) {
                const auto& [character, colour, marks] = frame.at({at % 80, at / 80});
                faults +=
                    int{colour.paper == Shade::own} +
                    int{colour == Colour{Shade::white, Shade::black}} +
                    int{colour.paper.isRgb() != abilities.hasTrueColour} +
                    int{character != ' ' && colour.ink.isRgb() != abilities.hasTrueColour} +
                    int{character > '~' && (character != kHalfBlock || !abilities.hasHalfBlocks)};
            }
            EXPECT_EQ(faults, 0) << mode << '\n' << frame.text();
        }
    }
}

TEST(SolidLook, EachTwoStagesAndEachOpponentHaveTheirOwnColours) {
    const auto numberOf = [](Tint tint) {
        return tint.rgb.red << 16 | tint.rgb.green << 8 | tint.rgb.blue;
    };
    std::set<int> floors;
    std::set<int> skins;
    for (int number = 1; number <= 10; ++number) {
        floors.insert(
            numberOf(stagesGame(1, tenStagesRules(number)).picture().scenery.theme.floor));
        const GameSetup duel{.rules = std::make_shared<DuelRules>(), .size = Size{10, 10}};
        skins.insert(numberOf(
            duel.newGame(1, {"you", concat(number)}).picture().scenery.rivals.front().light));
    }
    EXPECT_EQ(floors.size(), 5U);
    EXPECT_EQ(skins.size(), 10U);
}

bool hasBackdrop(const Frame& frame) {
    return frame.at({frame.size().width - 1, 0}).colour.paper != Shade::own;
}

TEST(Looks, TabIsRememberedAndChangesNothingPrinted) {
    FakeHost host;
    host.look().type("\t").run("");
    host.look().run("");
    EXPECT_FALSE(hasBackdrop(host.seen.at(0)));
    EXPECT_TRUE(hasBackdrop(host.seen.at(1)));
    host.run("/replay /print");
    EXPECT_TRUE(holds(host.output, "\n# **"));
}

TEST(Looks, TheMenuAndWhatItStartsAreSolidButForClassicUntilALookIsChosen) {
    const auto looksIn = [](const std::string& switches) {
        FakeHost host;
        host.look()
            .type("m")
            .look()
            .choose("More games")
            .choose("Endless")
            .look()
            .type("qm")
            .choose("Classic")
            .look();
        host.type("m").choose("Back").look().run(switches);
        std::string looks;
        for (const Frame& frame : host.seen) {
            looks += hasBackdrop(frame) ? 's' : 'c';
        }
        return looks;
    };
    EXPECT_EQ(looksIn(""), "csscc");
    EXPECT_EQ(looksIn("/look:classic"), "ccccc");
    EXPECT_EQ(looksIn("/look:solid"), "sssss");
    EXPECT_EQ(looksIn("/mono"), "ccccc");
}

TEST(Looks, AnotherSettingDoesNotChooseOne) {
    FakeHost host;
    host.choose("Settings").choose("Wrap").run("/menu");
    host.look().run("/menu");
    host.look().run("");
    EXPECT_TRUE(host.home.read("data/settings.txt").starts_with("snake-settings 2\nspeed"));
    EXPECT_TRUE(hasBackdrop(host.seen.at(0)));
    EXPECT_FALSE(hasBackdrop(host.seen.at(1)));
}

TEST(Looks, TheClassicOneStandsInWithoutRoomOrColour) {
    FakeHost host({60, 40});
    host.wait(100ms).look().run("/look:solid /seed:1");
    host.window = {120, 40};
    host.wait(100ms).look().run("/look:solid /seed:1 /mono");
    EXPECT_TRUE(host.shows(0, "#  ** "));
    EXPECT_TRUE(host.shows(1, "#  ** "));
}

TEST(Looks, ClassicFromTheMenuIsSolidOnABoardThatFitsOnlyThat) {
    FakeHost host({120, 30});
    host.abilities = kTrueColour;
    host.choose("Settings").choose("Size").send(Event::Kind::left).send(Event::Kind::left).look();
    host.type("m").choose("Classic").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "100x58"));
    EXPECT_TRUE(host.shows(1, "Size: 100x58"));
}

}  // namespace
}  // namespace snake
