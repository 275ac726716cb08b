// What moves in the solid look, what it costs, and the sound.

#include "look/animation.h"
#include "look/parts.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "support/saved_forms.h"
#include "support/stage_games.h"

namespace snake {
namespace {

// Left alone, it eats on its fourth move and hits the wall on its sixth.
constexpr std::string_view kOneMeal = "/size:8x4 /seed:1 /look:solid";

struct Motions : testing::Test {
    Motions() { host.abilities = kSixteenColours; }

    Area snakeIn(std::size_t look) const {
        return boundsOf(pixelsOf(host.seen.at(look), Shade::brightGreen));
    }
    void expectNoWakeUps() {
        host.then([&] { host.wakes = 0; }).wait(1h).then([&] { EXPECT_EQ(host.wakes, 0); });
    }
    void store(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories(host.home.pathOf("data"));
        host.home.write("data/" + name, text);
    }

    FakeHost host{{120, 30}};
};

TEST_F(Motions, HeadAndTailGlideAPixelAFrameAndTheFirstComesWithTheMove) {
    host.wait(99ms).look().wait(1ms).look();
    for (int frame = 0; frame < 7; ++frame) {
        host.wait(25ms).look();
    }
    host.run("/size:22x14 /seed:2 /look:solid");
    for (std::size_t look = 1; look < host.seen.size(); ++look) {
        EXPECT_EQ(snakeIn(look).corner, snakeIn(look - 1).corner + (Point{1, 0})) << look;
        EXPECT_EQ(snakeIn(look).size, snakeIn(0).size) << look;
    }
}

TEST_F(Motions, APauseBringsThePictureUpToTheRulesAndCostsNoWakeUps) {
    host.look().wait(100ms).type("p").look();
    expectNoWakeUps();
    host.run("/size:22x14 /seed:2 /look:solid");
    EXPECT_EQ(snakeIn(1).corner, snakeIn(0).corner + (Point{4, 0}));
}

TEST_F(Motions, GlidingChangesNoMoveAndNoTime) {
    const auto recordingIn = [](const std::string& look) {
        FakeHost own({120, 30});
        own.abilities = kTrueColour;
        own.wait(1234ms).type("s").wait(10min).run("/size:22x14 /seed:2 /wrap /look:" + look);
        return own.home.read("data/last-game.txt");
    };
    EXPECT_TRUE(holds(recordingIn("solid"), "moves 6012\n"));
    EXPECT_EQ(recordingIn("solid"), recordingIn("classic"));
}

TEST_F(Motions, SendAtMost12KBASecondAtAnyLength) {
    host.abilities = kTrueColour;
    for (const int length : {5, 200}) {
        Game twin = classicGame(makeBoard({.size = {22, 14}}), 1);
        const auto move = [&] {
            const Direction turn = tourMove(twin.round());
            twin.step(turn);
            host.type(kMoveLetters.substr(indexOf(turn), 1)).wait(100ms);
        };
        // Only the last moves need to be drawn.
        host.type(length > 5 ? "\t" : "");
        while (twin.score() < length) {
            move();
        }
        host.type(length > 5 ? "\t" : "");
        move();
        host.then([&] { host.bytesSent = 0; });
        for (int moves = 0; moves < 300; ++moves) {
            move();
        }
        host.then([&] {
            EXPECT_GT(host.bytesSent / 30, 2000U) << length;
            EXPECT_LE(host.bytesSent / 30, 12'000U) << length;
        });
        host.run("/size:22x14 /seed:1 /look:solid");
    }
}

TEST_F(Motions, AMealsPointsRiseFromTheSpot) {
    host.wait(500ms).look().wait(200ms).look().wait(400ms).look().run(concat(kOneMeal, " /wrap"));
    const auto rowOfPoints = [&](std::size_t look) {
        const std::string text = host.screen(look);
        return std::ranges::count(text.substr(0, text.find("+1")), '\n');
    };
    ASSERT_TRUE(host.shows(0, "+1"));
    EXPECT_EQ(rowOfPoints(1), rowOfPoints(0) - 1);
    EXPECT_FALSE(host.shows(2, "+1"));
}

TEST_F(Motions, ASwallowRunsDownTheBody) {
    Game game = classicGame(makeBoard({.size = {6, 6}}), 1);
    while (game.score() < 6) {
        game.step(tourMove(game.round()));
    }
    Animation animation;
    std::vector<int> places;
    for (; places.size() < 3; game.step(tourMove(game.round()))) {
        animation.follow(game.picture(), {.score = game.score(), .speed = 10}, {});
        FrameClock clock;
        if (game.score() > 6) {
            places.push_back(animation.motion(clock, 4).swallows.at(0).place);
        }
    }
    EXPECT_EQ(places, (std::vector{0, 1, 2}));
}

TEST_F(Motions, ACrashHoldsItsCardForHalfASecondUnlessAKeyComes) {
    host.wait(1099ms).look().wait(1ms).look();
    expectNoWakeUps();
    host.run(kOneMeal);
    host.wait(650ms).type("x").look().run(kOneMeal);
    EXPECT_FALSE(host.shows(0, "You hit a wall"));
    EXPECT_TRUE(host.shows(1, "You hit a wall"));
    EXPECT_TRUE(host.shows(2, "You hit a wall"));
    EXPECT_FALSE(pixelsOf(host.seen.at(1), Shade::green).empty()) << "the pieces";
}

TEST_F(Motions, TheHeadFacesWhatItHit) {
    Round round(makeBoard({.size = {8, 8}, .innerWalls = {{3, 2}}}));
    round.step(Direction::up);
    EXPECT_EQ(facingOf(round.snake(), round.field()), Direction::up);
}

TEST_F(Motions, AWinIsGoldAndComesToRest) {
    host.type("\r").wait(2s).look();
    expectNoWakeUps();
    host.run("/auto /size:6x6 /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, "Board filled"));
    EXPECT_FALSE(host.shows(0, "You win"));
    EXPECT_GT(pixelsOf(host.seen.at(0), Shade::brightYellow).size(), 400U);
    EXPECT_TRUE(pixelsOf(host.seen.at(0), Shade::red).empty());
}

TEST_F(Motions, StarsComeUpOneByOneAndTheCardSaysWhatIsMissing) {
    Game twin = stagesGame(1);
    for (const char move : replaced(std::string(30, '.'), ".", "dsaw")) {
        twin.step(moveFor(move));
    }
    pilotUntil(twin, [&] { return twin.roundWinner().has_value(); });
    for (const char letter : movesOf(twin)) {
        host.type(std::string(1, letter)).wait(timeOfMove(twin));
    }
    host.look().wait(300ms).look().wait(300ms).look().wait(2s).look().run(
        "/stages /seed:1 /look:solid");
    std::vector<std::size_t> unlit;
    for (const Frame& frame : host.seen) {
        unlit.push_back(pixelsOf(frame, Shade::grey).size());
    }
    const std::size_t star = unlit.back();
    EXPECT_GT(star, 30U);
    EXPECT_EQ(unlit, (std::vector{3 * star, 2 * star, star, star}));
    EXPECT_TRUE(host.shows(3, "One more star: save "));
}

TEST_F(Motions, TheOldBestStaysInViewAndPassingItIsAnEvent) {
    store("scores.txt", "snake-scores 1\n8x4 10 wrap 2 2026-01-01 1\n");
    host.wait(300ms).look().wait(100ms).look().wait(1s).look().run(concat(kOneMeal, " /wrap"));
    EXPECT_TRUE(host.shows(1, "Best: 2"));
    EXPECT_NE(host.screen(1).find("New best!"), host.screen(1).rfind("New best!"));
    EXPECT_FALSE(pixelsOf(host.seen.at(0), Shade::blue).empty());
    EXPECT_TRUE(pixelsOf(host.seen.at(1), Shade::blue).empty()) << "the wall is lit";
    EXPECT_FALSE(pixelsOf(host.seen.at(2), Shade::blue).empty());
}

TEST_F(Motions, AnEndlessFoodShowsItsFallingWorth) {
    Game game = stagesGame(1, endlessRules());
    EXPECT_EQ(game.round().items().front().worth, 5);
    for (const char move : replaced(std::string(12, '.'), ".", "dsaw")) {
        game.step(moveFor(move));
    }
    EXPECT_EQ(game.round().items().front().worth, 1);
    Frame frame({102, 30}, kTrueColour);
    BoardView view;
    view.place(game.picture(), {{}, frame.size()}, {.solid = true, .abilities = kTrueColour});
    drawBoard(frame, view, game.picture());
    EXPECT_TRUE(holds(frame.text(), "1"));
}

TEST_F(Motions, ThePlanHasALegend) {
    host.type("v").wait(5s).look().type("\t").look().run("/auto /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, "its route"));
    EXPECT_TRUE(host.shows(0, "then its tour"));
    EXPECT_TRUE(host.shows(1, "o     its route"));
}

TEST_F(Motions, TheMenuCostsNoWakeUps) {
    expectNoWakeUps();
    host.run("/menu");
}

TEST(Sounds, AreOffUntilThePlayerTurnsThemOnAndThenRemembered) {
    FakeHost host;
    host.hasSpeaker = true;
    host.wait(1s).look().run("/size:8x4 /seed:1");
    EXPECT_TRUE(host.shows(0, "b     sound on"));
    EXPECT_TRUE(host.played.empty());
    host.type("b").run("");
    host.wait(1s).run("/size:8x4 /seed:1");
    EXPECT_EQ(host.played, (std::vector{wavOf({Sound::Kind::meal}), wavOf({Sound::Kind::crash})}));
    EXPECT_TRUE(host.home.read("data/settings.txt").starts_with("snake-settings 3\nsound yes\n"));
    host.choose("Settings").choose("Sound").run("/menu");
    EXPECT_TRUE(host.home.read("data/settings.txt").starts_with("snake-settings 2\n"));
}

TEST(Sounds, AreNotOfferedWhereThereAreNone) {
    FakeHost host;
    host.type("bp").look().type("m").choose("Settings").look().run("");
    EXPECT_FALSE(host.shows(0, "ound"));
    EXPECT_FALSE(host.shows(1, "Sound"));
    EXPECT_EQ(host.home.read("data/settings.txt"), "");
}

TEST(Sounds, AreShortWavFilesAndAMealsRisesInARun) {
    // A higher note crosses zero more often.
    const auto crossings = [](const std::string& wav) {
        int count = 0;
        for (std::size_t high = 47; high < wav.size(); high += 2) {
            count += ((wav[high] ^ wav[high - 2]) & 0x80) != 0 ? 1 : 0;
        }
        return count;
    };
    for (int meals = 1; meals < 8; ++meals) {
        EXPECT_GT(crossings(wavOf({Sound::Kind::meal, meals})),
                  crossings(wavOf({Sound::Kind::meal, meals - 1})));
    }
    EXPECT_EQ(wavOf({Sound::Kind::meal, 99}), wavOf({Sound::Kind::meal, 7}));
    for (const Sound::Kind kind : {Sound::Kind::bonus, Sound::Kind::crash, Sound::Kind::win}) {
        const std::string wav = wavOf({kind});
        const auto byte = [&](std::size_t at) {
            return std::size_t{static_cast<unsigned char>(wav.at(at))};
        };
        EXPECT_EQ(wav.substr(0, 4) + wav.substr(8, 8) + wav.substr(36, 4), "RIFFWAVEfmt data");
        EXPECT_EQ(byte(4) + 256 * byte(5), wav.size() - 8);
        EXPECT_EQ(byte(40) + 256 * byte(41), wav.size() - 44);
    }
}

TEST_F(Motions, AJumpToTheNextMoveOfAnotherRoundIsNoGlide) {
    const Round first(makeBoard({.size = {9, 9}}));
    Round second(makeBoard({.size = {9, 9}, .head = {7, 7}, .tail = {6, 7}}));
    second.step(Direction::right);
    Animation animation;
    animation.follow(Picture(first), {.round = 1, .speed = 4}, {});
    animation.follow(Picture(second), {.round = 2, .speed = 4}, {});
    FrameClock clock;
    EXPECT_TRUE(animation.motion(clock, 4).oldTails.empty());
}

TEST_F(Motions, AKeyThatIsStillHeldDoesNotSkipTheCrash) {
    host.type("d").wait(300ms);
    for (int repeat = 0; repeat < 20; ++repeat) {
        host.type("d").wait(30ms);
    }
    host.look().run(kOneMeal);
    EXPECT_TRUE(host.shows(0, "Game over"));
    EXPECT_FALSE(host.shows(0, "You hit a wall"));
}

}  // namespace
}  // namespace snake
