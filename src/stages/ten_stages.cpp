// /stages: ten drawn stages, with five lives and up to three stars for each.

#include <algorithm>
#include <array>

#include "game/game_pages.h"
#include "game/play.h"
#include "stages/stage_rules.h"
#include "stages/stars.h"

namespace snake {
namespace {

constexpr int kLives = 5;
constexpr int kPointsForLifeLeft = 20;

struct StagesOptions {
    std::optional<int> firstStage{};
};

std::string tally(std::string_view what, std::string_view value) {
    constexpr int kTallyWidth = 18;
    return concat(fitted(what, kTallyWidth - columnsOf(value)), value);
}

class TenStages final : public StageRules {
public:
    explicit TenStages(int firstStage) : StageRules(firstStage, kLives), firstStage_(firstStage) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<TenStages>(*this); }
    Traits traits() const override {
        return {.name = "stages",
                .start = Traits::Start::onKey,
                .ownBoards = kStageSize,
                .isScored = firstStage_ == 1,
                .scoreFitsBoard = true,
                .noteHeading = "Reached",
                .progressName = "the stars"};
    }

    void fillCard(Card& card, const Game& game, const Facts& facts) const override {
        if (isWon()) {
            card.lines = {R"(  .-=======-.  )",
                          R"( (|  * * *  |) )",
                          R"(   \  ***@ /   )",
                          R"(    '-. .-'    )",
                          R"(    [_____]    )",
                          firstStage_ == 1 ? "All ten stages cleared" : "The last stage cleared",
                          "",
                          tally("Food", concat(points_.food)),
                          tally("Bonuses", concat(points_.bonuses)),
                          tally("Stages", concat(points_.stages)),
                          tally("Lives left", concat(points_.lives))};
            addStanding(card, game, facts);
        } else if (isStageCleared()) {
            const int stars = stars_.back();
            card.stars = stars;
            if (!isFlawless()) {
                card.lines.emplace_back("One more star: lose no life");
            }
            if (!isQuick()) {
                card.lines.push_back(
                    concat("One more star: save ",
                           counted(static_cast<std::uint64_t>(movesTooMany()), "move")));
            }
            if (stars == kMostStars) {
                card.lines.emplace_back("Quick, and no life lost");
            }
        } else {
            StageRules::fillCard(card, game, facts);
        }
    }

    void noteProgress(Progress& progress, const Game& /*game*/, Date /*startDay*/) const override {
        for (int stage = firstStage_; const int stars : stars_) {
            noteStars(progress, "stage", stage++, stars);
        }
    }

private:
    Stage makeStage(Random& /*seeds*/) const override { return drawnStage(stageNumber_); }
    bool isWon() const override { return isStageCleared() && stageNumber_ == kStageCount; }

    void afterStage() override {
        stars_.push_back(1 + int{isFlawless()} + int{isQuick()});
        points_.lives = isWon() ? lives_ * kPointsForLifeLeft : 0;
    }

    std::vector<std::string> heading() const override {
        return {concat("Stage ", stageNumber_, " of ", kStageCount), std::string(stage_.name)};
    }
    std::string kindLine() const override {
        return firstStage_ > 1 ? concat("from ", firstStage_, '\n') : "";
    }

    int firstStage_;
    std::vector<int> stars_;  // for each stage that this game has cleared
};

std::string keyOfStageLine(std::span<const std::string_view> words) {
    return keyOfStarsLine(words, kStageCount);
}

// 0 until a stage is cleared. Version 1.1 kept no stars, but its scores say how far each game came.
int starsOf(int stage, const PlayerFiles& files) {
    int stars = starsIn(files.progress(), "stage", stage);
    for (const auto& [list, scores] : files.scores().lists()) {
        for (const Score& score : scores) {
            const int reached = countUpTo(kStageCount, score.note.substr(score.note.find(' ') + 1));
            const bool hasCleared = reached > stage || score.note == StageRules::kNoteOfWin;
            stars = std::max(stars, int{list.rules == "stages" && hasCleared});
        }
    }
    return stars;
}

// The last that has stars, or 0.
int stagesCleared(const PlayerFiles& files) {
    int stage = kStageCount;
    while (stage > 0 && starsOf(stage, files) == 0) {
        --stage;
    }
    return stage;
}

void playStages(const Request& request, App& app) {
    const int first = request.options.get<StagesOptions>().firstStage.value_or(1);
    if (first > 1) {
        requireReached(first, stagesCleared(PlayerFiles(app.host(), app.features())) + 1);
    }
    playGames(request, setupFor(request, tenStagesRules(first), app), app);
}

MenuPage stagesPage(Menu& menu) {
    const int reached = stagesCleared(filesOf(menu)) + 1;
    MenuPage page;
    for (int number = 1; number <= kStageCount; ++number) {
        Request request = menu.request("stages");
        request.options.get<StagesOptions>().firstStage =
            number > 1 ? std::optional(number) : std::nullopt;
        MenuRow row = menu.starts(
            concat(rightAligned(concat(number), 2), ' ', drawnStage(number).name), request,
            number == 1 ? "All ten stages, with five lives. Clear one, lose no life and be quick "
                          "for three stars."
                        : "Start here, for stars. The game enters no best scores.");
        row.record = starsText(starsOf(number, filesOf(menu)));
        row.preview = [number] { return GameSetup{tenStagesRules(number)}.newGame(1).preview(); };
        page.rows.push_back(dimmedIf(
            number > reached ? concat("Clear stage ", number - 1, " first.") : "", row, "locked"));
    }
    return page;
}

MenuRow stagesRow(Menu& menu) {
    const int cleared = stagesCleared(filesOf(menu));
    const std::string best = bestText(menu, menu.request("stages"), tenStagesRules());
    return withRecord(
        menu.opens("Stages", "Ten stages of rising difficulty, with five lives.", stagesPage),
        concat(cleared > 0 ? concat(cleared, " of 10 cleared") : "",
               cleared > 0 && !best.empty() ? "; " : "", best));
}

}  // namespace

std::shared_ptr<const Rules> tenStagesRules(int firstStage) {
    return std::make_shared<TenStages>(firstStage);
}

Feature tenStagesFeature() {
    return {.switches = {{.name = "stages",
                          .value = "[:N]",
                          .help = "ten stages with five lives; from N, if you have reached it",
                          .order = 50,
                          .mode = {playStages, concat("speed seed record", kLookSwitches), 60},
                          .apply = setsCount(&StagesOptions::firstStage, kStageCount),
                          .valueIn = valueOf(&StagesOptions::firstStage)}},
            .menu = {{stagesRow, 60}},
            .kinds = {tenStagesRules()},
            .progress = {{"stage", "a stage", keyOfStageLine}}};
}

}  // namespace snake
