// /endless: stages on random boards, with three lives and no last one. /daily is the endless game
// of one day's seed.

#include <algorithm>

#include "game/game_pages.h"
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
        return {.name = "endless",
                .start = Traits::Start::onKey,
                .ownBoards = kStageSize,
                .noteHeading = "Reached"};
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

    std::string kindLine() const override { return "endless\n"; }
};

// A day that was played only later is marked, and does not add to the days running.
bool wasPlayedOn(Date day, const Progress& progress) {
    const std::string line = progress.find("daily", toText(day));
    return !line.empty() && !line.ends_with("late");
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

class Daily final : public Endless {
public:
    explicit Daily(Date day, bool isNamed = false) : day_(day), isNamed_(isNamed) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<Daily>(*this); }
    Traits traits() const override {
        return {.name = "daily",
                .start = Traits::Start::onKey,
                .ownBoards = kStageSize,
                .isSpeedFixed = true,
                .noteHeading = "Reached",
                .progressName = "the best of the day"};
    }

    std::string label(const GameSetup& /*setup*/) const override { return "Daily " + toText(day_); }
    std::string resultLine(const Game& game) const override {
        return concat(scoreText(game.score()), ", stage ", stageNumber_, '\n');
    }

    void fillCard(Card& card, const Game& game, const Facts& facts) const override {
        Endless::fillCard(card, game, facts);
        if (!game.isOver() || facts.progress == nullptr) {
            return;
        }
        const BestTry best = bestTry(*facts.progress).value_or(BestTry());
        if (const int days = daysRunning(day_, *facts.progress); days > 1) {
            card.lines.push_back(concat(days, " days running"));
        }
        card.lines.insert(
            card.lines.end(),
            {"", "Send this to a friend:",
             std::string(trimmed(game.score() < best.score ? best.line : resultLine(game)))});
    }

    std::optional<BestTry> bestTry(const Progress& progress) const override {
        const int best = progress.count("daily", toText(day_), "best");
        return BestTry{"daily-" + toText(day_), best, scoreText(best) + '\n'};
    }

    // Whoever plays today's game gets the new day's after midnight.
    void prepareNext(GameSetup& setup, Date startDay, Date today) const override {
        if (startDay == day_ && today != day_ && !isNamed_) {
            setup = {.rules = dailyRules(today), .seed = seedOf(today)};
        }
    }

    void noteProgress(Progress& progress, const Game& game, Date startDay) const override {
        const int best = std::max(progress.count("daily", toText(day_), "best"), game.score());
        const bool isOnTime = startDay == day_ || wasPlayedOn(day_, progress);
        progress.set("daily", toText(day_), concat("best ", best, isOnTime ? "" : " late"));
    }

private:
    std::vector<std::string> heading() const override {
        return {concat("Stage ", stageNumber_), label({})};
    }
    std::string kindLine() const override { return concat("daily ", toText(day_), '\n'); }

    std::string scoreText(int score) const {
        return concat("Snake daily ", toText(day_), ": score ", score);
    }

    Date day_;
    bool isNamed_;  // by /daily:DATE
};

std::string keyOfDailyLine(std::span<const std::string_view> words) {
    const bool isValid = (words.size() == 4 || (words.size() == 5 && words[4] == "late")) &&
                         words[2] == "best" && isCount(words[3]);
    const std::optional<Date> day = isValid ? parseDate(words[1]) : std::nullopt;
    return day ? toText(*day) : "";
}

void playEndless(const Request& request, App& app) {
    playGames(request, setupFor(request, endlessRules(), app), app);
}

// The newest try of that day that was left before its end.
std::optional<KeptGame> leftTryOf(Date day, PlayerFiles& files, Features features) {
    for (const KeptGame& kept : files.keptGames()) {
        try {
            if (kept.seed == seedOf(day) && kept.setup(features).rules->traits().name == "daily") {
                return kept;
            }
        } catch (const Failure&) {
            continue;  // a damaged game is no try
        }
    }
    return std::nullopt;
}

void playDaily(const Request& request, App& app) {
    const std::optional<Date> named = request.options.get<DailyOptions>().day;
    const Date day = named.value_or(app.host().today());
    PlayerFiles files(app.host(), app.features());
    const bool hasLeftOne = !request.isFromMenu && leftTryOf(day, files, app.features());
    playGames(request,
              {.rules = std::make_shared<Daily>(day, named.has_value()),
               .seed = seedOf(day),
               .note = hasLeftOne ? "You left a try. It is in the menu." : ""},
              app);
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

// Only for those who have played before, and are not at it now.
std::string remindOfDaily(const GameSetup& setup, PlayerFiles& files, App& app) {
    const bool isNew = files.progress().find("daily", toText(app.host().today())).empty();
    return isNew && !files.scores().lists().empty() && setup.rules->traits().name != "daily"
               ? "Today's daily game waits in the menu"
               : "";
}

MenuPage dailyPage(Menu& menu) {
    MenuPage page;
    if (const std::optional<KeptGame> left =
            leftTryOf(menu.app().host().today(), filesOf(menu), menu.app().features())) {
        page.rows.push_back(rowOf(*left, menu));
        page.rows.back().label = "Go on";
    }
    page.rows.push_back(menu.starts("Start again", menu.request("daily"),
                                    "A new try. The one that you left stays in Continue."));
    return page;
}

MenuRow dailyRow(Menu& menu) {
    const Progress& progress = filesOf(menu).progress();
    const Date today = menu.app().host().today();
    const int days = daysRunning(today, progress);
    return withRecord(
        leftTryOf(today, filesOf(menu), menu.app().features())
            ? menu.opens("Daily", "Go on with the try that you left, or start again.", dailyPage)
            : menu.starts("Daily", menu.request("daily"),
                          "New boards every day, the same for everyone."),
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
            .menu = {{dailyRow, 10}, {endlessRow, 70}},
            .kinds = {endlessRules(), dailyRules({})},
            .progress = {{"daily", "a day", keyOfDailyLine}},
            .reminder = remindOfDaily};
}

}  // namespace snake
