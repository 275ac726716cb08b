#include "stages/stage_rules.h"

#include <algorithm>
#include <array>

#include "game/stored/recording_text.h"
#include "rules/moves_to.h"

namespace snake {
namespace {

// In moves from the head: far enough to be seen in time, and near enough to be worth the trip.
constexpr int kNearestBonus = 8;
constexpr int kFarthestBonus = 20;
constexpr int kSecondsToFade = 4;
constexpr int kFullBonus = 9;

struct BonusPlace {
    Cell cell;
    int distance;
};

// Only cells that the head can reach, however long the body takes to clear away.
std::vector<BonusPlace> placesForBonus(const Round& round) {
    const MovesTo head(round.field(), round.snake().head());
    std::vector<BonusPlace> places;
    for (const Cell cell : round.board().playableCells()) {
        if (head.from(cell) >= kNearestBonus && head.from(cell) <= kFarthestBonus &&
            round.isEmpty(cell)) {
            places.push_back({cell, head.from(cell)});
        }
    }
    return places;
}

std::string livesText(int lives) {
    return concat(lives, lives == 1 ? " life" : " lives");
}

}  // namespace

// Each life and each stage is a round. A crash costs any bonus, but what was eaten still counts.
Round StageRules::startRound(const SharedBoard& /*board*/, Seed seed,
                             std::span<const Placing> /*starts*/) {
    if (!stageSeeds_ || isStageCleared()) {
        stageNumber_ += stageSeeds_ ? 1 : 0;
        beginStage(stageSeeds_ ? *stageSeeds_ : stageSeeds_.emplace(seed));
    }
    return Round(makeBoard(stage_.layout));
}

void StageRules::beginStage(Random& seeds) {
    stage_ = makeStage(seeds);
    eaten_ = bonusesTaken_ = fewestMoves_ = 0;
    stageStart_ = moves_;
    hasCrashedInStage_ = false;
    foodRandom_ = Random(seeds.next());
    bonusRandom_ = Random(seeds.next());
    // One in each half of the stage, and time left to take the second.
    const int half = stage_.foods / 2;
    const int first = 1 + bonusRandom_.below(half - 1);
    bonusesDue_ = {half + bonusRandom_.below(half - 1), first};
}

void StageRules::afterMove(Round& round, std::span<const Outcome> outcomes) {
    const std::optional<Item>& eaten = outcomes.front().eaten;
    ++moves_;
    if (round.snake().hasCrashed()) {
        --lives_;
        hasCrashedInStage_ = true;
    } else if (eaten && eaten->kind == Item::Kind::bonus) {
        ++bonusesTaken_;
        points_.bonuses += eaten->worth;
        fewestMoves_ += bonusDistance_;
    } else if (outcomes.front().isMeal()) {
        ++eaten_;
        points_.food += foodWorth(std::max<std::int64_t>(moves_ - foodDue_, 0));
        if (isStageCleared()) {
            points_.stages += kPointsForStage;
            afterStage();
        }
    }
    ageBonus(round);
}

// Its worth falls to 1 over its last seconds.
void StageRules::ageBonus(Round& round) {
    Item* const bonus = round.find(Item::Kind::bonus);
    if (bonus == nullptr) {
        return;
    }
    const int fadingMoves = kSecondsToFade * stage_.speed;
    --bonusMovesLeft_;
    bonus->worth =
        std::min(kFullBonus, (kFullBonus * bonusMovesLeft_ + fadingMoves - 1) / fadingMoves);
    if (bonusMovesLeft_ == 0 || isRoundOver(round)) {
        round.remove(bonus->cell);
    }
}

void StageRules::layItems(Round& round, Random& /*random*/) {
    if (!round.food() && round.hasRoomForItem()) {
        layFood(round);
    }
    showWorthOfFood(round);
    if (round.moves() > 0) {
        layBonusIfDue(round);
    }
}

// If it can be worth more than a point, it shows what it would be worth on the next move.
void StageRules::showWorthOfFood(Round& round) const {
    if (Item* const food = round.find(Item::Kind::food); food != nullptr && foodWorth(0) > 1) {
        food->worth = foodWorth(std::max<std::int64_t>(moves_ + 1 - foodDue_, 0));
    }
}

void StageRules::layFood(Round& round) {
    const Cell cell = round.drawEmptyCell(foodRandom_);
    round.lay({.cell = cell, .growth = stage_.growth});
    // Food that the body shuts in is counted as far away.
    const int distance =
        std::min(MovesTo(round.field(), cell).fromHead(round.field(), round.snake().head()),
                 kStageSize.width + kStageSize.height);
    fewestMoves_ += distance;
    foodDue_ = moves_ + distance;
}

// It keeps its full worth for as long as the shortest way to it takes, and makes no snake grow.
void StageRules::layBonusIfDue(Round& round) {
    if (round.find(Item::Kind::bonus) != nullptr || bonusesDue_.empty() ||
        eaten_ < bonusesDue_.back()) {
        return;
    }
    const std::vector<BonusPlace> places = placesForBonus(round);
    if (places.empty()) {
        return;
    }
    const BonusPlace place =
        places[static_cast<std::size_t>(bonusRandom_.below(static_cast<int>(places.size())))];
    round.lay({.cell = place.cell, .kind = Item::Kind::bonus, .growth = 0, .worth = kFullBonus});
    bonusDistance_ = place.distance;
    bonusMovesLeft_ = place.distance + kSecondsToFade * stage_.speed;
    bonusesDue_.pop_back();
}

// The chosen speed scales all the stages, and the classic one leaves them as they are.
int StageRules::speedFor(int chosen) const {
    return std::max(stage_.speed * chosen / kClassicSpeed, 1);
}

Scenery StageRules::scenery(const Game& /*game*/) const {
    constexpr std::array kThemes{kMeadow, kLagoon, kDunes, kFrost, kEmbers};
    constexpr int kStagesATheme = 2;
    return {
        kThemes.at(static_cast<std::size_t>((stageNumber_ - 1) / kStagesATheme) % kThemes.size())};
}

// A mark for each, if so many fit the panel.
std::string StageRules::barText(int done, int all) {
    const int marks = std::min(all, kPanelWidth - 2);
    std::string bar(static_cast<std::size_t>(done * marks / all), '=');
    bar.resize(static_cast<std::size_t>(marks), '-');
    return concat('[', bar, ']');
}

void StageRules::fillPanel(Panel& panel, const Game& game, const Facts& facts) const {
    const std::vector<std::string> first = heading();
    panel.title.insert(
        panel.title.end(),
        {first.front(), first.back(), barText(eaten_, stage_.foods), concat("Lives: ", lives_)});
    Rules::fillPanel(panel, game, facts);
    if (const Item* const bonus = game.round().find(Item::Kind::bonus)) {
        panel.note = concat("Bonus: ", bonus->worth);
    }
}

Verdict StageRules::verdict(const Game& game, const Facts& facts) const {
    Verdict verdict = Rules::verdict(game, facts);
    if (game.isRoundOver() && !game.isOver()) {
        verdict.words = isStageCleared() ? "Stage cleared" : "Life lost";
    }
    return verdict;
}

void StageRules::fillCard(Card& card, const Game& game, const Facts& facts) const {
    if (game.isOver()) {
        card.lines.push_back(concat("In stage ", stageNumber_));
        addStanding(card, game, facts);
    } else {
        card.lines.push_back(livesText(lives_) + " left");
    }
}

std::string StageRules::summary(const Game& game) const {
    return concat("stage ", stageNumber_, ", ", livesText(lives_), ", score ", game.score());
}

std::string StageRules::scoreNote(const GameSetup& /*setup*/) const {
    return isWon() ? std::string(kNoteOfWin) : concat("stage ", stageNumber_);
}

std::string StageRules::writeStart(const Recording& recording) const {
    return concat(markLines(3, recording.start), kindLine(), "seed ",
                  recording.start.seed.value_or(0), '\n');
}

GameStart StageRules::readStart(RecordingReader& reader) const {
    const std::string_view name = reader.name();
    std::shared_ptr<const Rules> rules = tenStagesRules();
    const std::optional<Date> day = name == "daily" ? parseDate(reader.value()) : std::nullopt;
    if (const int first = countUpTo(kStageCount, reader.value()); name == "from" && first > 0) {
        rules = tenStagesRules(first);
    } else if (name == "endless" && reader.value().empty()) {
        rules = endlessRules();
    } else if (day) {
        rules = dailyRules(*day);
    } else if (name == "from" || name == "daily") {
        reader.fail(
            concat(inQuotes(reader.value()), " is no ", name == "daily" ? "date." : "stage."));
    } else if (name != "seed") {
        reader.fail("expected \"seed\" and a number, or before it endless, daily or from.");
    }
    if (reader.name() != "seed") {
        reader.next();
    }
    if (reader.name() != "seed") {
        reader.fail("expected \"seed\" and a number.");
    }
    const Seed seed = reader.number(reader.value());
    if (day && seed != seedOf(*day)) {
        reader.fail("the seed is not that of the day.");
    }
    reader.next();
    return {rules, makeBoard({}), seed, namesOf(players())};
}

std::string StageRules::endLine(const Game& game) const {
    const std::optional<Cell> food = game.round().food();
    return concat("stage ", stageNumber_, " lives ", lives_, " score ", game.score(), " head ",
                  toText(game.board().pointOf(game.snake().head())),
                  food ? " food " + toText(game.board().pointOf(*food)) : "", " moves ",
                  game.moves());
}

}  // namespace snake
