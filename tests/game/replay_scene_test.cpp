#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

// A snake that eats six times, bends every way, and bites itself.
constexpr std::string_view kBite =
    "snake-recording 1\nsize 6x4\n"
    "food 4,3 d\nfood 4,2 w\nfood 5,2 d\nfood 6,2 d\nfood 6,3 s\nfood 6,4 s\nfood 1,1 aww\n";

std::string replayOf(const FakeHost& host, std::string_view recording) {
    return "/replay:" + host.home.write("game.txt", std::string(recording));
}

TEST(ReplayScene, StepsBackFromWhatKilledTheSnake) {
    FakeHost host;
    host.type("\r").look().send(Event::Kind::left).wait(1h).look().run(replayOf(host, kBite));
    EXPECT_EQ(host.screen(0),
              "########  Replay\n"
              "#@     #  Length: 8\n"
              "#   *X*#  Full: 33%\n"
              "#   ***#  Move 9 of 9\n"
              "#    **#  Game over\n"
              "########  Hit its own body\n"
              "          Size: 6x4\n"
              "          Speed: 10\n"
              "\n"
              "          g     race it\n"
              "          Left  step back\n"
              "          PgUp  jump back\n"
              "          Home  start\n"
              "          r     restart\n"
              "          Tab   look\n"
              "          m     menu\n"
              "          q     quit\n");
    EXPECT_TRUE(host.shows(1, "Move 8 of 9"));
    EXPECT_TRUE(host.shows(1, "Paused"));
    EXPECT_FALSE(host.shows(1, "X"));
}

TEST(ReplayScene, NamesAWallAndATail) {
    FakeHost host;
    host.type("\r").look().run(replayOf(host, "snake-recording 1\nsize 4x4\nfood 1,1 dd\n"));
    host.type("\r").look().run(
        replayOf(host, "snake-recording 1\nsize 4x4\nfood 3,4 s\nfood 2,4 a\nfood 1,1 w\n"));
    EXPECT_TRUE(host.shows(0, "Hit a wall"));
    EXPECT_TRUE(host.shows(1, "Hit its own tail"));
}

TEST(ReplayScene, JumpsByTwentiethsAndStopsAtEitherEnd) {
    using enum Event::Kind;
    FakeHost host;
    host.send(pageDown).send(pageDown).look().wait(100ms).look();
    host.send(end).send(pageDown).send(right).look().send(pageUp).wait(1s).look();
    host.send(home).send(pageUp).send(left).look().send(right).look();
    host.run(
        replayOf(host, "snake-recording 1\nsize 8x8\nwrap yes\nfood 1,1 " + std::string(200, 'd')));
    for (std::size_t look = 0; const char* move : {"20", "21", "200", "190", "0", "1"}) {
        EXPECT_TRUE(host.shows(look++, std::string("Move ") + move + " of 200")) << move;
    }
}

TEST(ReplayScene, ALongCountMakesRoomForItself) {
    FakeHost host({40, 24});
    host.send(Event::Kind::end).look();
    host.run(replayOf(
        host, "snake-recording 1\nsize 50x8\nwrap yes\nfood 1,1 " + std::string(100'000, 'd')));
    EXPECT_TRUE(host.shows(0, "Move 100000 of 100000\n"));
}

TEST(PilotScene, EnterRunsTheGameAtFullSpeedUntilAKeySlowsIt) {
    FakeHost host;
    host.type("\r").look().type("-").wait(1s).look().type("\r").wait(20ms).look().type("r").look();
    host.run("/auto /size:8x8 /seed:1");
    EXPECT_TRUE(host.shows(0, "Speed: full"));
    EXPECT_TRUE(host.shows(1, "Moves: 20\n"));
    EXPECT_TRUE(host.shows(2, "Board filled"));
    EXPECT_TRUE(host.shows(3, "Speed: 20"));
}

TEST(Lines, JoinTheBodyAndPointTheHead) {
    FakeHost host;
    const std::string replay = replayOf(host, kBite.substr(0, kBite.size() - 2));
    host.run("/print /lines " + replay);
    host.run("/print /lines /wide " + replay);
    EXPECT_EQ(host.output,
              "########\n"
              "#@     #\n"
              "#   ┌─┐#\n"
              "#   │^│#\n"
              "#    └┘#\n"
              "########\n"
              "Score: 8\n"
              "# # # # # # # #\n"
              "# @           #\n"
              "#       ┌───┐ #\n"
              "#       │ ^ │ #\n"
              "#         └─┘ #\n"
              "# # # # # # # #\n"
              "Score: 8\n");
}

TEST(ReplayScene, PrintsTheGamesScoreWhereverItIsLeft) {
    FakeHost host;
    host.type("q").run(replayOf(host, kBite));
    EXPECT_EQ(host.output, "Score: 8\n");
}

}  // namespace
}  // namespace snake
