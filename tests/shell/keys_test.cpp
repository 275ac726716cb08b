#include "shell/command.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

Point headAfterKeys(std::string_view keys, const std::string& switches = "") {
    FakeHost host;
    host.type(keys).wait(200ms).look().run("/seed:1 " + switches);
    return host.head(0);
}

TEST(Keys, TheEditorKeysAndTheNumberPadSteerByDefault) {
    EXPECT_EQ(headAfterKeys("jh"), (Point{2, 4}));
    EXPECT_EQ(headAfterKeys("kl"), (Point{4, 2}));
    EXPECT_EQ(headAfterKeys("24"), (Point{2, 4}));
    EXPECT_EQ(headAfterKeys("86"), (Point{4, 2}));
}

TEST(Keys, OwnKeysSteerInPlaceOfTheLetters) {
    EXPECT_EQ(headAfterKeys("sq", "/keys:zqsd"), (Point{2, 4}));
    EXPECT_EQ(headAfterKeys("Zd", "/keys:ZQSD"), (Point{4, 2}));
    EXPECT_EQ(headAfterKeys("wk", "/keys:zqsd"), (Point{5, 3}));
    EXPECT_EQ(headAfterKeys("Ыф", "/keys:цфыв"), (Point{2, 4}));
    EXPECT_EQ(headAfterKeys("ŞŁ", "/keys:čłşž"), (Point{2, 4}));
    EXPECT_EQ(headAfterKeys("下左", "/keys:上左下右"), (Point{2, 4}));
}

TEST(Keys, ASteeringKeyLosesItsOtherMeaningAndThePanelSaysSo) {
    FakeHost host;
    host.type("mqpr ").look().send(Event::Kind::down).send(Event::Kind::f1).look();
    host.send(Event::Kind::escape)
        .send(Event::Kind::escape)
        .expectEnd()
        .run("/size:4x4 /seed:1 /keys:mqpr");
    EXPECT_TRUE(
        host.screen(0).ends_with("        mqpr  steer\n"
                                 "              or arrows\n"
                                 "        Space play on\n"
                                 "        + -   speed\n"
                                 "        Tab   look\n"
                                 "        F1    menu\n"
                                 "        Esc   quit\n"))
        << host.screen(0);
    EXPECT_TRUE(host.shows(1, "mqpr move  Enter choose  Esc or F1 back"));
}

TEST(Keys, EnterPlaysOnWhenBothPauseKeysSteer) {
    FakeHost host;
    host.type("m").choose("Settings").choose("Keys").type("pl ;mm").look();
    host.type("\r").wait(100ms).look().run("/seed:1");
    EXPECT_TRUE(host.shows(0, "Enter play on"));
    EXPECT_EQ(host.head(1), (Point{4, 3}));
}

TEST(Keys, AnythingButFourDifferentCharactersIsRefused) {
    for (const char* keys : {"was", "wasdx", "wasW", "wa\x01s"}) {
        FakeHost host;
        EXPECT_EQ(host.run(std::string("/keys:") + keys), 2);
        EXPECT_TRUE(holds(host.errors, "four different characters"));
    }
}

TEST(Keys, ALetterOfAnotherScriptCountsByItsPlaceUnlessItSteers) {
    EXPECT_EQ(commandFor({Event::Kind::character, U'й', 'q'}, U"wasd"), Command::quit);
    EXPECT_EQ(commandFor({Event::Kind::character, U'й', 'q'}, U"цйыв"), Command::left);
}

TEST(Keys, FullWidthLettersSteerAndOtherScriptsBringAHint) {
    EXPECT_EQ(headAfterKeys("ｓＡ"), (Point{2, 4}));
    FakeHost host;
    host.type("ㄴ").look().type("s").look().run("");
    EXPECT_TRUE(host.shows(0, "arrows, or set /keys"));
    EXPECT_FALSE(host.shows(1, "/keys"));
}

}  // namespace
}  // namespace snake
