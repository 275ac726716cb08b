#include "play/loss.h"

#include <optional>
#include <string_view>

#include "support/helpers.h"

namespace snake {
namespace {

// The snake starts at (3,3), heading right, and eats its way to a length of five.
std::string_view causeAlone(std::string_view moves) {
    SoloGame game(makeBoard({.size = {8, 8}}), std::nullopt);
    for (const int x : {4, 5, 6}) {
        game.layFood(game.board().cellAt({x, 3}));
        game.step(Direction::right);
    }
    for (const char letter : moves) {
        game.step(moveFor(letter));
    }
    return causeOfLoss(game, kFirst);
}

TEST(CauseOfLoss, IsWhatTheSnakeRanInto) {
    EXPECT_EQ(causeAlone("dd"), "");
    EXPECT_EQ(causeAlone("ddd"), "wall");
    EXPECT_EQ(causeAlone("a"), "turning back");
    EXPECT_EQ(causeAlone("saw"), "own body");
}

TEST(CauseOfLoss, IsTheRivalEvenWhereItHasMovedOn) {
    const auto causes = [](Placing second, std::string_view moves) {
        Match match(makeBoard({.size = {8, 8}}), Both<Placing>{Placing{{3, 3}, {2, 3}}, second});
        playLetters(match, "d", moves);
        return Both<std::string_view>{causeOfLoss(match, kFirst), causeOfLoss(match, kSecond)};
    };
    using Causes = Both<std::string_view>;
    EXPECT_EQ(causes({{4, 3}, {4, 2}}, "s"), (Causes{"rival", ""}));
    EXPECT_EQ(causes({{4, 4}, {4, 3}}, "s"), (Causes{"rival", ""})) << "its tail";
    EXPECT_EQ(causes({{5, 3}, {6, 3}}, "a"), (Causes{"rival", "rival"}));
    EXPECT_EQ(causes({{8, 8}, {7, 8}}, "d"), (Causes{"", "wall"}));
}

}  // namespace
}  // namespace snake
