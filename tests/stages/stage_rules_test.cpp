#include "stages/stage_rules.h"

#include "support/helpers.h"
#include "support/stage_games.h"

namespace snake {
namespace {

void crashAhead(Game& game) {
    while (!game.isRoundOver()) {
        game.step(game.snake().heading());
    }
}

std::vector<Stage> allStages() {
    std::vector<Stage> stages;
    for (int number = 1; number <= kStageCount; ++number) {
        stages.push_back(drawnStage(number));
    }
    return stages;
}

int roomAhead(const Board& board, Cell cell, Direction direction) {
    int room = 0;
    while (board.ground(cell = board.neighbour(cell, direction)) == Board::Ground::floor) {
        ++room;
    }
    return room;
}

TEST(Stages, HaveNoGapOfOneCellAndRoomAtTheStart) {
    for (const Stage& stage : allStages()) {
        SCOPED_TRACE(stage.name);
        const Board board(stage.layout);
        EXPECT_EQ(board.size(), (Size{28, 20}));
        EXPECT_EQ(board.playableCells().size() + board.layout().innerWalls.size(), 28U * 20U);
        for (const Cell cell : board.playableCells()) {
            for (const Direction way : {Direction::left, Direction::up}) {
                EXPECT_GT(roomAhead(board, cell, way) + roomAhead(board, cell, opposite(way)), 0);
            }
        }
        const Snake snake = Round(makeBoard(stage.layout)).snake();
        EXPECT_GE(roomAhead(board, snake.head(), snake.heading()), stage.speed) << "a second's run";
    }
}

TEST(Stages, GetNoEasierAndTheirBestScoreFitsTheScoreFile) {
    const std::vector<Stage> stages = allStages();
    for (const auto measure : {&Stage::speed, &Stage::growth, &Stage::foods}) {
        EXPECT_TRUE(std::ranges::is_sorted(stages, {}, measure));
        EXPECT_GT(stages.back().*measure, stages.front().*measure);
    }
    constexpr int kMostForBonuses = 2 * 9;
    int most = 5 * 20;  // for the lives that are left
    for (const Stage& stage : stages) {
        most += stage.foods + StageRules::kPointsForStage + kMostForBonuses;
    }
    EXPECT_EQ(most, 484);
    EXPECT_LE(most, stages.front().layout.size.area());
}

TEST(Stages, APilotClearsAllTenAndLosesNoLife) {
    Game game = stagesGame(1);
    for (const Stage& stage : allStages()) {
        pilotUntil(game,
                   [&] { return game.isRoundOver() && stageTitle(game).at(1) == stage.name; });
        ASSERT_EQ(game.roundWinner(), kFirst) << stage.name;
        EXPECT_EQ(game.snake().length() + game.snake().growthLeft(),
                  2 + stage.foods * stage.growth);
    }
    EXPECT_TRUE(game.isOver());
    Card card;
    game.rules().fillCard(card, game, {});
    const auto bonuses = std::ranges::find_if(
        card.lines, [](const std::string& line) { return line.starts_with("Bonuses"); });
    ASSERT_NE(bonuses, card.lines.end());
    EXPECT_EQ(game.score() - std::stoi(bonuses->substr(bonuses->find(' '))), 104 + 100 + 100);
}

TEST(Stages, ACrashCostsOneOfFiveLivesAndKeepsWhatWasEaten) {
    Game game = stagesGame(1);
    pilotUntil(game, [&] { return eatenInStage(game) == 3; });
    for (int left = 4; left > 0; --left) {
        crashAhead(game);
        EXPECT_EQ(livesOf(game), left);
        const int eaten = eatenInStage(game);
        game.startNextRound();
        EXPECT_EQ(game.snake().length(), 2);
        EXPECT_EQ(eatenInStage(game), eaten);
    }
    crashAhead(game);
    EXPECT_TRUE(game.isOver());
    EXPECT_FALSE(game.roundWinner());
}

// Tries each shortest way through the free cells, as they are now.
std::optional<Game> afterShortestWayToBonus(const Game& start, Cell bonus) {
    std::deque<Game> ends{start};
    std::vector<Cell> seen;
    for (; !ends.empty(); ends.pop_front()) {
        const Game& from = ends.front();
        if (from.snake().head() == bonus) {
            return from;
        }
        for (const Direction way : kDirections) {
            const Cell next = start.board().neighbour(from.snake().head(), way);
            if (!from.isRoundOver() && start.round().isFree(next) &&
                std::ranges::count(seen, next) == 0) {
                seen.push_back(next);
                ends.emplace_back(from).step(way);
            }
        }
    }
    return std::nullopt;
}

TEST(Stages, ABonusCanBeTakenAtItsFullWorth) {
    Game game = stagesGame(1);
    for (int stage = 1; stage <= kStageCount; ++stage) {
        pilotToBonusOf(game, stage);
        ASSERT_NE(bonusOf(game), nullptr);
        const Cell cell = bonusOf(game)->cell;
        const Game taken = afterShortestWayToBonus(game, cell).value();
        const int foods = eatenInStage(taken) - eatenInStage(game);
        EXPECT_EQ(taken.score() - game.score() - foods, 9) << stage;
    }
}

TEST(Stages, ABonusThatIsLeftFadesToOneAndGoes) {
    Game game = stagesGame(1);
    pilotToBonusOf(game, 1);
    std::string worths;
    while (const Item* const bonus = bonusOf(game)) {
        worths += std::to_string(bonus->worth);
        const Direction right = turnedRight(game.snake().heading());
        const bool isFree = game.round().canMove(right);
        game.step(isFree ? right : opposite(right));
    }
    EXPECT_TRUE(worths.ends_with("99888777666555444333222111")) << worths;
    EXPECT_EQ(game.score(), eatenInStage(game)) << "no points but for food";
}

}  // namespace
}  // namespace snake
