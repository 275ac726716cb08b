#include "shell/loop.h"

#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

class BusyScene final : public Scene {
public:
    bool handle(Event /*event*/, Command command) override { return command == Command::faster; }
    std::optional<double> speed() const override { return 100'000; }
    void step() override { ++steps; }
    void draw(Frame& /*frame*/) override {}

    int steps = 0;
};

TEST(Loop, KeysThatPiledUpAreAllTakenBeforeTheNextStep) {
    FakeHost host;
    CurrentSettings settings(host);
    Loop loop(host, settings);
    BusyScene scene;
    host.stall(3s).type(std::string(90, '+') + 'q');
    EXPECT_EQ(loop.run(scene), Ending::quit);
    EXPECT_LE(host.wakes, 3) << "the q arrives alone, and all other keys together";
    EXPECT_LE(scene.steps, 1500) << "more than one frame's steps";
}

TEST(Loop, AStopEndsEveryLaterScene) {
    FakeHost host;
    host.wait(4500ms).send(Event::Kind::stop).expectEnd();
    EXPECT_EQ(host.run("/maze /walk /size:2x2 /speed:1"), 0);
    EXPECT_EQ(host.output, "");
}

TEST(Loop, OpensTheConsoleOnceForAllScenes) {
    FakeHost host;
    host.type("\r").look().run("/maze /walk /size:2x2 /speed:1");
    EXPECT_TRUE(host.shows(0, "@@"));
    EXPECT_EQ(host.consolesOpened, 1);
}

TEST(Loop, QEndsLongWorkAfterAScene) {
    FakeHost host;
    EXPECT_EQ(host.type("\rq").run("/maze /size:1000x1000"), 0);
    EXPECT_LT(host.output.size(), 100'000U);
}

}  // namespace
}  // namespace snake
