#include <optional>
#include <string_view>

#include "rules/round.h"
#include "support/helpers.h"

namespace snake {
namespace {

std::optional<Loss::Cause> causeOfLoss(const Snake& snake) {
    const std::optional<Loss>& loss = snake.loss();
    return loss ? std::optional(loss->cause) : std::nullopt;
}

// The snake starts at (3,3), heading right, and eats its way to a length of five.
std::optional<Loss::Cause> causeAlone(std::string_view moves) {
    Round round(makeBoard({.size = {8, 8}}));
    for (const int x : {4, 5, 6}) {
        round.lay({round.board().cellAt({x, 3})});
        round.step(Direction::right);
    }
    for (const char letter : moves) {
        round.step(moveFor(letter));
    }
    return causeOfLoss(round.snake());
}

TEST(CauseOfLoss, IsWhatTheSnakeRanInto) {
    EXPECT_EQ(causeAlone("dd"), std::nullopt);
    EXPECT_EQ(causeAlone("ddd"), Loss::Cause::wall);
    EXPECT_EQ(causeAlone("a"), Loss::Cause::turningBack);
    EXPECT_EQ(causeAlone("saw"), Loss::Cause::ownBody);
}

TEST(CauseOfLoss, IsTheRivalEvenWhereItHasMovedOn) {
    using enum Loss::Cause;
    using Causes = Both<std::optional<Loss::Cause>>;
    const auto causes = [](Placing second, std::string_view moves) {
        Round round(makeBoard({.size = {8, 8}}), Both<Placing>{Placing{{3, 3}, {2, 3}}, second});
        playLetters(round, "d", moves);
        return Causes{causeOfLoss(round.snake(kFirst)), causeOfLoss(round.snake(kSecond))};
    };
    EXPECT_EQ(causes({{4, 3}, {4, 2}}, "s"), (Causes{rival, std::nullopt}));
    EXPECT_EQ(causes({{4, 4}, {4, 3}}, "s"), (Causes{rival, std::nullopt})) << "its tail";
    EXPECT_EQ(causes({{5, 3}, {6, 3}}, "a"), (Causes{headOn, headOn}));
    EXPECT_EQ(causes({{8, 8}, {7, 8}}, "d"), (Causes{std::nullopt, wall}));
}

}  // namespace
}  // namespace snake
