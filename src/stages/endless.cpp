// /endless: stages on random boards, with three lives and no last one. /daily is the endless game
// of one day's seed.

#include <algorithm>

#include "game/play.h"
#include "stages/stage_rules.h"

namespace snake {
namespace {

struct DailyOptions {
    std::optional<Date> day{};  // without one, today
};

class Endless : public StageRules {
public:
    Endless() : StageRules(1, 3) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<Endless>(*this); }
    Traits traits() const override {
        return {.name = "endless", .start = Traits::Start::onKey, .ownBoards = kStageSize};
    }

private:
    Stage makeStage(Random& seeds) const override {
        return endlessStage(stageNumber_, seeds.next());
    }

    // It falls with each few moves that are wasted.
    int foodWorth(std::int64_t movesLate) const override {
        constexpr int kFullWorth = 5;
        constexpr int kMovesAPoint = 4;
        return static_cast<int>(std::max<std::int64_t>(kFullWorth - movesLate / kMovesAPoint, 1));
    }

    std::vector<std::string> heading() const override {
        return {concat("Stage ", stageNumber_), std::string(stage_.name)};
    }
    std::string kindLine() const override { return "endless\n"; }
};

// A day that was played only later is marked, and does not add to the days running.
bool wasPlayedOn(Date day, const Progress& progress) {
    const std::string line = progress.find("daily", toText(day));
    return !line.empty() && !line.ends_with("late");
}

class Daily final : public Endless {
public:
    explicit Daily(Date day) : day_(day) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<Daily>(*this); }
    Traits traits() const override {
        return {.name = "daily",
                .start = Traits::Start::onKey,
                .ownBoards = kStageSize,
                .isSpeedFixed = true};
    }

    std::string label(const GameSetup& /*setup*/) const override { return "Daily " + toText(day_); }
    std::string resultLine(const Game& game) const override {
        return concat("Snake daily ", toText(day_), ": score ", game.score(), ", stage ",
                      stageNumber_, '\n');
    }

    std::optional<int> bestTry(const Progress& progress) const override {
        return progress.count("daily", toText(day_), "best");
    }

    void noteProgress(Progress& progress, const Game& game, Date today) const override {
        const bool isOnTime = today == day_ || wasPlayedOn(day_, progress);
        progress.set("daily", toText(day_),
                     concat("best ", std::max(bestTry(progress).value_or(0), game.score()),
                            isOnTime ? "" : " late"));
    }

private:
    std::vector<std::string> heading() const override {
        return {concat("Stage ", stageNumber_), label({})};
    }
    std::string kindLine() const override { return concat("daily ", toText(day_), '\n'); }

    Date day_;
};

std::string keyOfDailyLine(std::span<const std::string_view> words) {
    const bool isValid = (words.size() == 4 || (words.size() == 5 && words[4] == "late")) &&
                         words[2] == "best" && isCount(words[3]);
    const std::optional<Date> day = isValid ? parseDate(words[1]) : std::nullopt;
    return day ? toText(*day) : "";
}

// Days in a row with a daily game, up to today or, if today's is still to come, yesterday.
int daysRunning(Date today, const Progress& progress) {
    const auto wasPlayed = [&](int daysAgo) {
        return wasPlayedOn(std::chrono::sys_days(today) - std::chrono::days(daysAgo), progress);
    };
    const int last = wasPlayed(0) ? 0 : 1;
    int count = 0;
    while (wasPlayed(last + count)) {
        ++count;
    }
    return count;
}

void playEndless(const Request& request, App& app) {
    playGames(request, setupFor(request, endlessRules(), app), app);
}

void playDaily(const Request& request, App& app) {
    const Date day = request.options.get<DailyOptions>().day.value_or(app.host().today());
    playGames(request, {.rules = dailyRules(day), .seed = seedOf(day)}, app);
}

void setDay(Request& request, std::string_view value) {
    const std::optional<Date> day = parseDate(trimmed(plainForm(value)));
    if (!value.empty() && !day) {
        throw UsageError("give a day that exists, such as /daily:2026-12-25");
    }
    request.options.get<DailyOptions>().day = day;
}

MenuRow endlessRow(Menu& menu) {
    const Request request = menu.request("endless");
    return withRecord(
        menu.starts("Endless", request, "Ever harder stages on new boards, with three lives."),
        bestText(menu, request, endlessRules()));
}

MenuRow dailyRow(Menu& menu) {
    const Progress& progress = filesOf(menu).progress();
    const Date today = menu.app().host().today();
    const int days = daysRunning(today, progress);
    return withRecord(
        menu.starts("Daily", menu.request("daily"), "New boards every day, the same for everyone."),
        concat(progress.find("daily", toText(today)).empty()
                   ? "new today"
                   : concat("best today ", progress.count("daily", toText(today), "best")),
               days > 0 ? concat("; ", days, days == 1 ? " day" : " days", " running") : ""));
}

}  // namespace

std::shared_ptr<const Rules> endlessRules() {
    return std::make_shared<Endless>();
}

std::shared_ptr<const Rules> dailyRules(Date day) {
    return std::make_shared<Daily>(day);
}

Feature endlessFeature() {
    return {.switches = {{.name = "endless",
                          .help = "ever harder stages on new boards, with three lives",
                          .order = 60,
                          .mode = {playEndless, concat("speed seed record", kLookSwitches), 70}},
                         {.name = "daily",
                          .value = "[:DATE]",
                          .help = "today's endless game, the same for everyone",
                          .order = 70,
                          .mode = {playDaily, concat("record", kLookSwitches), 80},
                          .apply = setDay}},
            .menu = {{endlessRow, 30}, {dailyRow, 40}},
            .kinds = {endlessRules(), dailyRules({})},
            .progress = {{"daily", "a day", keyOfDailyLine}}};
}

}  // namespace snake
