#include "play/replay.h"

#include "support/helpers.h"

namespace snake {
namespace {

void expectSeeksToMatchPlay(const Recording& recording, int everyNth) {
    Replay replay(recording);
    SoloGame played = replay.gameAfter(0);
    while (!played.isOver()) {
        played.askAndStep(replay);
        const Game& game = played.game();
        if (game.moves() % everyNth == 0 || played.isOver()) {
            const SoloGame sought = replay.gameAfter(game.moves());
            ASSERT_EQ(sought.game().body(), game.body()) << "move " << game.moves();
            ASSERT_EQ(sought.game().food(), game.food());
            ASSERT_EQ(sought.game().heading(), game.heading());
            ASSERT_EQ(sought.game().fatalCell(), game.fatalCell());
            ASSERT_EQ(sought.game().moves(), game.moves());
            ASSERT_EQ(sought.isOver(), played.isOver());
        }
    }
}

TEST(Seeking, GivesWhatPlayingGivesAtEveryMoveOfAWonGame) {
    for (Seed seed = 0; seed < 40; ++seed) {
        SoloGame solo(makeBoard({.size = {4, 4}}), seed, true);
        while (!solo.isOver()) {
            solo.step(tourMove(solo.game()));
        }
        expectSeeksToMatchPlay(solo.recording().value(), 1);
    }
}

TEST(Seeking, CrossesLandmarksAndEndsInTheCrash) {
    SoloGame solo(makeBoard({.size = {18, 18}}), 1, true);
    while (!solo.isOver()) {
        solo.step(solo.game().moves() < 13'000 ? tourMove(solo.game()) : solo.game().heading());
    }
    ASSERT_TRUE(solo.game().crashed());
    expectSeeksToMatchPlay(solo.recording().value(), 17);
}

TEST(Seeking, FollowsASnakeThatEatsOnEveryMoveOverAnOpenEdge) {
    expectSeeksToMatchPlay({.layout = {.size = {5, 4}, .wraps = true},
                            .meals = {{{4, 3}, 0}, {{5, 3}, 1}, {{1, 3}, 2}, {{1, 1}, 3}},
                            .moves = "dddss"},
                           1);
}

}  // namespace
}  // namespace snake
