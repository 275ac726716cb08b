#include "support/games.h"
#include "support/helpers.h"

namespace snake {
namespace {

void crashAhead(Campaign& campaign) {
    while (!campaign.isRoundOver()) {
        campaign.step(campaign.game().heading());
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
        const Game game(makeBoard(stage.layout));
        EXPECT_GE(roomAhead(board, game.head(), game.heading()), stage.speed) << "a second's run";
    }
}

TEST(Stages, GetNoEasierAndTheirBestScoreFitsTheScoreFile) {
    const std::vector<Stage> stages = allStages();
    for (const auto measure : {&Stage::speed, &Stage::growth, &Stage::foods}) {
        EXPECT_TRUE(std::ranges::is_sorted(stages, {}, measure));
        EXPECT_GT(stages.back().*measure, stages.front().*measure);
    }
    int most = Campaign::kLives * Campaign::kPointsForLifeLeft;
    for (const Stage& stage : stages) {
        most +=
            stage.foods + Campaign::kPointsForStage + Campaign::kBonusesAStage * Bonus::kFullWorth;
    }
    EXPECT_EQ(most, 484);
    EXPECT_LE(most, stages.front().layout.size.area());
}

TEST(Stages, APilotClearsAllTenAndLosesNoLife) {
    Campaign campaign(1);
    for (const Stage& stage : allStages()) {
        pilotUntil(campaign,
                   [&] { return campaign.stage().name == stage.name && campaign.isRoundOver(); });
        ASSERT_TRUE(campaign.isStageCleared()) << stage.name;
        EXPECT_EQ(campaign.game().length() + campaign.game().snake().growthLeft(),
                  2 + stage.foods * stage.growth);
    }
    EXPECT_TRUE(campaign.isWon());
    EXPECT_EQ(campaign.score() - campaign.points().bonuses, 104 + 100 + 100);
}

TEST(Stages, ACrashCostsOneOfFiveLivesAndKeepsWhatWasEaten) {
    Campaign campaign(1);
    pilotUntil(campaign, [&] { return campaign.eaten() == 3; });
    for (int left = 4; left > 0; --left) {
        crashAhead(campaign);
        EXPECT_EQ(campaign.lives(), left);
        const int eaten = campaign.eaten();
        campaign.startNextRound();
        EXPECT_EQ(campaign.game().length(), 2);
        EXPECT_EQ(campaign.eaten(), eaten);
    }
    crashAhead(campaign);
    EXPECT_TRUE(campaign.isOver());
    EXPECT_FALSE(campaign.isWon());
}

// Tries each shortest way through the free cells, as they are now.
std::optional<Campaign> afterShortestWayToBonus(const Campaign& start, Cell bonus) {
    std::deque<Campaign> ends{start};
    std::vector<Cell> seen;
    for (; !ends.empty(); ends.pop_front()) {
        const Campaign& from = ends.front();
        if (from.game().head() == bonus) {
            return from;
        }
        for (const Direction way : kDirections) {
            const Cell next = start.game().board().neighbour(from.game().head(), way);
            if (!from.isRoundOver() && start.game().isFree(next) &&
                std::ranges::count(seen, next) == 0) {
                seen.push_back(next);
                ends.emplace_back(from).step(way);
            }
        }
    }
    return std::nullopt;
}

TEST(Stages, ABonusCanBeTakenAtItsFullWorth) {
    Campaign campaign(1);
    for (int stage = 1; stage <= kStageCount; ++stage) {
        pilotUntil(campaign, [&] { return campaign.stageNumber() == stage && campaign.bonus(); });
        ASSERT_TRUE(campaign.bonus());
        const Cell cell = campaign.bonus().value_or(Bonus{}).cell;
        const Campaign taken = afterShortestWayToBonus(campaign, cell).value();
        EXPECT_EQ(taken.points().bonuses - campaign.points().bonuses, 9) << stage;
    }
}

TEST(Stages, ABonusThatIsLeftFadesToOneAndGoes) {
    Campaign campaign(1);
    pilotUntil(campaign, [&] { return campaign.bonus().has_value(); });
    std::string worths;
    while (const std::optional<Bonus> bonus = campaign.bonus()) {
        worths += std::to_string(bonus->worth());
        const Direction right = turnedRight(campaign.game().heading());
        const bool isFree = campaign.game().canMove(right);
        campaign.step(isFree ? right : opposite(right));
    }
    EXPECT_TRUE(worths.ends_with("99888777666555444333222111")) << worths;
    EXPECT_EQ(campaign.points().bonuses, 0);
}

}  // namespace
}  // namespace snake
