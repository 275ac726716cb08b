// The rules of a stage of the adventure, and what is said about it.

#include <algorithm>
#include <utility>

#include "adventure/adventure.h"
#include "adventure/stage_lines.h"
#include "duel/duel_rules.h"
#include "duel/search/opponent.h"
#include "game/stored/recording_text.h"
#include "levels/start.h"
#include "stages/stage_rules.h"
#include "stages/stars.h"

namespace snake {
namespace {

// A game must end, even if nobody steers.
constexpr int kMostTries = 99;
// It takes four cells to run into oneself.
constexpr int kSafeLength = 3;

bool isAheadOfRival(const Round& round) {
    return !round.snake(kSecond).isAlive() ||
           round.snake().length() > round.snake(kSecond).length();
}

std::string rivalsName(const Task& task) {
    return std::string(findOpponent(concat(task.rival))->nickname);
}

// Without the clock.
std::string shortGoal(const Task& task) {
    switch (task.goal) {
        case Goal::eat:
            return concat("Eat ", task.count);
        case Goal::grow:
            return concat("Grow to ", task.count);
        case Goal::race:
            return concat("Eat ", task.count, " first");
        default:
            return "Outlast " + rivalsName(task);
    }
}

// One stage of the adventure. Each try is a round, and the game is over when one clears it.
class AdventureRules final : public StageRules {
public:
    explicit AdventureRules(AdventureStage stage)
        : StageRules(stage.number, kMostTries),
          definition_(std::make_shared<const AdventureStage>(std::move(stage))) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<AdventureRules>(*this); }

    Traits traits() const override {
        return {.name = "adventure",
                .snakes = task().rival > 0 ? 2U : 1U,
                .start = Traits::Start::onKey,
                .ownBoards = definition_->layout.size,
                .isScored = false,
                .progressName = "the stars"};
    }

    Round startRound(const SharedBoard& /*board*/, Seed seed,
                     std::span<const Placing> /*starts*/) override {
        Random seeds(Random(seed).next() + static_cast<Seed>(++tries_));
        beginStage(seeds);
        eatenByRival_ = 0;
        end_.reset();
        const SharedBoard board = makeBoard(definition_->layout);
        return task().rival > 0 ? Round(board, findDuelStart(*board).placings) : Round(board);
    }

    void afterMove(Round& round, std::span<const Outcome> outcomes) override {
        StageRules::afterMove(round, outcomes);
        const Outcome rivalsOutcome = task().rival > 0 ? outcomes[kSecond] : Outcome();
        eatenByRival_ += rivalsOutcome.isMeal() ? 1 : 0;
        if (rivalsOutcome.eaten && rivalsOutcome.eaten->kind == Item::Kind::bonus) {
            bonusesDue_.push_back(0);  // another comes, for the rival must not cost a star
        }
        end_ = endOf(round);
        if (rivalsOutcome.loss && !end_) {
            round.takeAway(kSecond);
        }
    }

    void layItems(Round& round, Random& random) override {
        StageRules::layItems(round, random);
        if (task().safeSeconds == 0) {
            return;
        }
        const bool mayGrow = round.snake().length() < kSafeLength ||
                             round.moves() >= std::int64_t{task().safeSeconds} * task().speed;
        for (const Item& item : round.items()) {
            if (item.kind == Item::Kind::food) {
                round.itemAt(item.cell)->growth = mayGrow ? task().growth : 0;
            }
        }
    }

    bool isRoundOver(const Round& /*round*/) const override { return end_.has_value(); }

    bool isOver(const Round& /*round*/) const override {
        return isStageCleared() || (end_ && tries_ == kMostTries);
    }

    // What counts towards the goal.
    int score(const Round& round) const override {
        return task().countsLength() ? round.snake().length() : eaten_;
    }

    std::vector<Player> players() const override {
        std::vector<Player> players = Rules::players();
        if (task().rival > 0) {
            players.push_back(opponentPlayer(*findOpponent(concat(task().rival))));
        }
        return players;
    }

    std::optional<Sequel> sequel(const Game& /*game*/) const override {
        if (!isStageCleared() || stageNumber_ == kAdventureStages) {
            return std::nullopt;
        }
        return Sequel{adventureSetup(stageNumber_ + 1).rules, "next stage"};
    }

    void prepareNext(GameSetup& setup, Date /*startDay*/, Date /*today*/) const override {
        setup.modifiers = definition_->modifiers;
    }

    bool isWorthKeeping(const Game& game) const override {
        return game.hasEaten() || isStageCleared();
    }

    void noteProgress(Progress& progress, const Game& /*game*/, Date /*startDay*/) const override {
        if (isStageCleared()) {
            noteStars(progress, "adventure", stageNumber_, stars());
        }
    }

    Scenery scenery(const Game& /*game*/) const override { return {landOf(stageNumber_).theme}; }

    Card openingCard() const override {
        if (tries_ > 1) {
            return {};
        }
        Card card{.title = goalText(task())};
        card.lines.assign(definition_->idea.empty() ? 0 : 1, definition_->idea);
        return card;
    }

    void fillPanel(Panel& panel, const Game& game, const Facts& facts) const override {
        const Round& round = game.round();
        panel.title.insert(panel.title.end(),
                           {concat("Stage ", stageNumber_, " of ", kAdventureStages),
                            fitted(definition_->name, kPanelWidth), " ", shortGoal(task())});
        panel.scoreLabel = task().countsLength() ? "Length" : "Eaten";
        panel.score = score(round);
        if (task().count > 0) {
            panel.title.push_back(barText(panel.score, task().count));
        }
        if (task().rival > 0) {
            const int its = task().countsLength() ? round.snake(kSecond).length() : eatenByRival_;
            panel.lines.push_back(concat(rivalsName(task()), ": ",
                                         round.snake(kSecond).isAlive() ? concat(its) : "out"));
        }
        if (const int speed = speedFor(facts.speed); task().seconds > 0) {
            panel.lines.push_back(concat("Time: ", (movesLeft(round) + speed - 1) / speed, " s"));
        }
        panel.lines.push_back(concat("Bonuses: ", bonusesTaken_, " of ", kBonusesAStage));
        panel.note =
            round.find(Item::Kind::bonus) != nullptr && !end_ ? "Both bonuses earn a star" : "";
    }

    Verdict verdict(const Game& game, const Facts& facts) const override {
        if (!end_) {
            return {};
        }
        if (isStageCleared()) {
            return {"Stage cleared", Tone::good};
        }
        std::string cause = end_ == End::crash ? crashSentence(game, facts) : "Time is up";
        if (end_ == End::rivalFirst) {
            cause = rivalsName(task()) + " was first";
        } else if (end_ == End::timeUp && task().goal == Goal::outlast) {
            cause = "You were not the longer";
        }
        return {game.isOver() ? "Game over" : "Try again", Tone::bad, cause};
    }

    void fillCard(Card& card, const Game& /*game*/, const Facts& /*facts*/) const override {
        if (!isStageCleared()) {
            return;
        }
        card.stars = stars();
        if (tries_ > 1) {
            card.lines.emplace_back("One more star: clear it at the first try");
        }
        if (!hasAllBonuses()) {
            card.lines.emplace_back("One more star: take both bonuses");
        }
        if (stageNumber_ == kAdventureStages) {
            card.title = "The adventure is won!";
        } else if (stageNumber_ % kStagesALand == 0) {
            card.lines.push_back(concat("On to the ", landOf(stageNumber_ + 1).name, '!'));
        }
    }

    std::string resultLine(const Game& /*game*/) const override {
        return concat(
            "Adventure, stage ", stageNumber_, ": ",
            isStageCleared() ? counted(static_cast<std::uint64_t>(stars()), "star") : "not cleared",
            '\n');
    }

    std::string label(const GameSetup& /*setup*/) const override {
        return concat("Adventure ", stageNumber_);
    }

    std::string summary(const Game& /*game*/) const override {
        return concat(definition_->name, ", try ", tries_);
    }

    bool ownsFormat(std::uint64_t /*version*/) const override { return false; }

    // A recording holds its whole stage, and so replays even when that stage has since changed.
    std::string writeStart(const Recording& recording) const override {
        GameStart start = recording.start;
        start.board = makeBoard(definition_->layout);
        return markLines(kNamedKindFormat, start) + stageLines(*definition_) + boardLines(start);
    }

    GameStart readStart(RecordingReader& reader) const override {
        AdventureStage stage;
        GameStart start =
            reader.readSettings(copy(), "play", [&] { return readStageLine(reader, stage); });
        requirePlayable(stage, start, reader);
        stage.layout = start.board->layout();
        stage.modifiers = start.modifiers;
        if (const AdventureStage today = adventureStage(stage.number); today.name == stage.name) {
            stage.idea = today.idea;
        }
        start.rules = std::make_shared<AdventureRules>(stage);
        start.players = namesOf(start.rules->players());
        return start;
    }

    std::string endLine(const Game& game) const override {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): it has no lives
        return concat("try ", tries_, " stars ", stars(), ' ', Rules::endLine(game));
    }

private:
    enum class End : std::uint8_t { cleared, crash, timeUp, rivalFirst };

    // Its number of foods says when the bonuses come.
    Stage makeStage(Random& /*seeds*/) const override {
        const int meals = task().goal == Goal::grow
                              ? (task().count - 2) / std::max(task().growth, 1)
                              : task().count;
        return {.name = definition_->name,
                .foods = std::max(meals, 4),
                .speed = task().speed,
                .growth = task().growth};
    }

    bool isStageCleared() const override { return end_ == End::cleared; }

    std::optional<End> endOf(const Round& round) const {
        if (!round.snake().isAlive()) {
            return End::crash;
        }
        const bool isTimeUp = task().seconds > 0 && movesLeft(round) == 0;
        if (task().goal == Goal::outlast ? isTimeUp && isAheadOfRival(round)
                                         : score(round) >= task().count) {
            return End::cleared;
        }
        if (task().goal == Goal::race && eatenByRival_ == task().count) {
            return End::rivalFirst;
        }
        return isTimeUp ? std::optional(End::timeUp) : std::nullopt;
    }

    std::int64_t movesLeft(const Round& round) const {
        return std::int64_t{task().seconds} * task().speed - round.moves();
    }

    bool hasAllBonuses() const { return bonusesTaken_ >= kBonusesAStage; }
    int stars() const { return isStageCleared() ? 1 + int{tries_ == 1} + int{hasAllBonuses()} : 0; }
    const Task& task() const { return definition_->task; }

    std::shared_ptr<const AdventureStage> definition_;
    int tries_ = 0;
    int eatenByRival_ = 0;
    std::optional<End> end_;
};

}  // namespace

std::string goalText(const Task& task) {
    if (task.goal == Goal::race) {
        return concat("Eat ", task.count, " before ", rivalsName(task), " does");
    }
    if (task.goal == Goal::outlast) {
        return concat(shortGoal(task), ": be the longer at the end");
    }
    return shortGoal(task) + (task.seconds > 0 ? " before time is up" : "");
}

std::shared_ptr<const Rules> adventureRules(AdventureStage stage) {
    return std::make_shared<AdventureRules>(std::move(stage));
}

GameSetup adventureSetup(int stage) {
    const AdventureStage drawn = adventureStage(stage);
    return {.rules = adventureRules(drawn), .modifiers = drawn.modifiers};
}

int adventureStars(const Progress& progress, int stage) {
    return starsIn(progress, "adventure", stage);
}

int allAdventureStars(const Progress& progress) {
    int stars = 0;
    for (int stage = 1; stage <= kAdventureStages; ++stage) {
        stars += adventureStars(progress, stage);
    }
    return stars;
}

int nextAdventureStage(const Progress& progress) {
    int stage = 1;
    while (stage < kAdventureStages && adventureStars(progress, stage) > 0) {
        ++stage;
    }
    return stage;
}

}  // namespace snake
