// /auto: the computer plays, and a person watches.
#include "autopilot/autopilot.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <utility>

#include "autopilot/cycle_pilot.h"
#include "autopilot/planner/street_map.h"
#include "classic/classic.h"
#include "game/play.h"
#include "levels/levels_feature.h"
#include "levels/tour/obstacle.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

constexpr std::string_view kPreparing = "Seeking a tour";

struct PilotOptions {
    const PilotKind* pilot = nullptr;  // without one, the best
};

class PilotSteerer final : public Steerer {
public:
    PilotSteerer(const Game& game, std::unique_ptr<Pilot> pilot)
        : game_(game), pilot_(std::move(pilot)) {}

    Answer ask(Duration /*longestWait*/) override {
        if (isCircling()) {
            return Fault{Fault::Cause::stalled};
        }
        if (const std::optional<Direction> move = pilot_->chooseMove(game_.round())) {
            return *move;
        }
        return Fault{Fault::Cause::trapped};
    }

    // The route comes first, for a pilot may lay new streets as it plans.
    Plan plan() override {
        Plan plan{pilot_->plannedRoute(game_.round())};
        if (const StreetMap* const streets = pilot_->streets()) {
            plan.exits = [streets](Cell cell) {
                const auto [first, second] = (*streets)[cell].exits;
                return std::array{first.to, second.to};
            };
            plan.tour = [this, streets, route = plan.route] { return tourAfter(route, *streets); };
        }
        return plan;
    }

private:
    // It holds the snake as that will lie at the end of its route, so one serves a whole route.
    const CellArray<Cell>& tourAfter(const std::vector<Cell>& route, const StreetMap& streets) {
        const std::int64_t end = game_.moves() + std::ssize(route);
        if (std::exchange(tourStart_, end) != end) {
            const std::deque<Cell>& body = game_.snake().body();
            std::vector<Cell> path(body.rbegin(), body.rend());
            path.insert(path.end(), route.begin(), route.end());
            tour_ = streets.tourAlong(std::span(path).last(std::min(path.size(), body.size() + 1)));
        }
        return tour_;
    }

    // A pilot with no memory that is back in an earlier position, with the same food, will go round
    // for ever. Keeping the position at each power of two finds that without a history (Brent's
    // method).
    bool isCircling() {
        const Snake& snake = game_.snake();
        if (game_.movesSinceMeal() < snake.length() || pilot_->hasMemory()) {
            earlierBody_.clear();
            return false;
        }
        if (snake.body() == earlierBody_) {
            return true;
        }
        if (std::has_single_bit(static_cast<std::uint64_t>(game_.movesSinceMeal()))) {
            earlierBody_ = snake.body();
        }
        return false;
    }

    const Game& game_;
    std::unique_ptr<Pilot> pilot_;
    std::deque<Cell> earlierBody_;
    CellArray<Cell> tour_;
    std::int64_t tourStart_ = -1;  // the move on which the route before it ends
};

bool needsPortals(const Board& board) {
    return !board.portals().empty() && findNeedOfPortals(Floor(board, Floor::Edges::asOnTheBoard));
}

bool isDrawnLevel(const GameSetup& setup) {
    return setup.walls && !setup.takesSize();
}

// Why only a pilot that plays anything can play this game. Empty if all can.
std::string obstacleToPlans(const GameSetup& setup) {
    std::vector<std::string> names;
    for (const std::shared_ptr<const Modifier>& modifier : setup.modifiers) {
        if (modifier->spoilsPlans()) {
            names.push_back(modifier->name());
        }
    }
    if (!names.empty()) {
        return "no plan holds with " +
               alternatives(std::vector<std::string_view>(names.begin(), names.end()));
    }
    return isDrawnLevel(setup) && needsPortals(Board(setup.layoutFor(0)))
               ? "some food can be had only through portals"
               : "";
}

// With several foods, a snake that starts across its tour may have to eat all the way to its tail.
bool mayLoseAtStart(const PreparedPilot& prepared, const GameSetup& setup) {
    const Game game = setup.newGame(0);
    if (game.round().items().size() == 1) {
        return false;
    }
    // A level that differs with the seed cannot be tried first, but every tour takes a corner.
    if (!isDrawnLevel(setup)) {
        return game.board().layout().tail != Point{1, 1};
    }
    return !CyclePilot(game.board(), *prepared.circuit).joinsAmongFoods(Round(game.start().board));
}

void watchPilot(const Request& request, App& app) {
    playGames(request, setupFor(request, classicRules(), app), app, [&](const GameSetup& setup) {
        return std::vector{pilotPlayer(request, setup, app)};
    });
}

void setPilot(Request& request, std::string_view value) {
    const PilotKind* const pilot = findIn(allPilots(), plainForm(value));
    if (pilot == nullptr && !value.empty()) {
        throw UsageError("the pilot may be " + alternatives(namesIn(allPilots())));
    }
    request.options.get<PilotOptions>().pilot = pilot;
}

SwitchValue pilotIn(const Request& request) {
    const PilotKind* const pilot = request.options.get<PilotOptions>().pilot;
    return std::string(pilot != nullptr ? pilot->name : "");
}

MenuPage pilotsPage(Menu& menu) {
    MenuPage page;
    for (const PilotKind& kind : allPilots()) {
        Request request = menu.request("auto");
        request.options.get<PilotOptions>().pilot = &kind;
        page.rows.push_back(menu.starts(std::string(kind.name), request, std::string(kind.about)));
    }
    return page;
}

MenuPage watchPage(Menu& menu) {
    const bool hasLastGame =
        DataFolder(menu.app().host()).has(DataFolder::File::lastGame) || menu.isOverPlay();
    const auto levels = [](Menu& same) -> MenuPage {
        return {levelRows(same, same.request("auto"), classicRules(), "Watch the computer play")};
    };
    return {{menu.starts("The computer", menu.request("auto"),
                         "It fills the whole board, and never loses."),
             menu.opens("On a level", "The computer plays among walls.", levels),
             dimmedIf(hasLastGame ? "" : "There is no last game to replay yet.",
                      menu.starts("Your last game", {.mode = "replay"},
                                  "Watch it again, and go back and on in it.")),
             menu.opens("Pilots", "Other ways in which the computer can play.", pilotsPage)}};
}

MenuRow watchRow(Menu& menu) {
    return menu.opensShared(kWatchPage, "The computer, your last game, or your bots.", watchPage);
}

}  // namespace

Player pilotPlayer(const PilotKind& kind, const GameSetup& setup, const OnProgress& progress) {
    const std::string obstacle = obstacleToPlans(setup);
    if (!obstacle.empty() && !kind.playsAnything) {
        throw UsageError(concat(kind.name, " cannot play this game: ", obstacle, ". ",
                                allPilots().back().name, " can, with no guarantee."));
    }
    // A drawn level is searched once, for all its games. Every other board has a tour, so a pilot
    // is as sure there as on the smallest.
    const bool isDrawn = isDrawnLevel(setup);
    const PreparedPilot prepared =
        preparePilot(kind, Board(isDrawn ? setup.layoutFor(0) : Layout{.size = {4, 4}}),
                     isDrawn ? progress : OnProgress());
    const auto newSteerer = [&kind, prepared, isDrawn](const Game& game, Side /*side*/,
                                                       const OnProgress& showProgress) {
        const Board& board = game.board();
        return std::make_unique<PilotSteerer>(
            game, (isDrawn ? prepared : preparePilot(kind, board, showProgress)).make(board));
    };
    std::string doubt = obstacle;
    if (!prepared.isSure && &kind == &allPilots().front()) {
        doubt = "no tour of this level was found";
    } else if (prepared.isSure && setup.walls && mayLoseAtStart(prepared, setup)) {
        doubt = "among several foods it may not get onto its tour";
    }
    return {.name = std::string(kind.name),
            .newSteerer = newSteerer,
            .mayLose = !prepared.isSure || !doubt.empty(),
            .whyMayLose = doubt,
            .shows = "plan",
            .waitText = kPreparing};
}

Player pilotPlayer(const Request& request, const GameSetup& setup, App& app) {
    const PilotKind* const named = request.options.get<PilotOptions>().pilot;
    ProgressBar bar(app, std::string(kPreparing));
    const PilotKind& best =
        obstacleToPlans(setup).empty() ? allPilots().front() : allPilots().back();
    return pilotPlayer(named != nullptr ? *named : best, setup, bar.reporter());
}

Feature autopilotFeature() {
    return {
        .switches = {{.name = "auto",
                      .value = "[:PILOT]",
                      .topic = Topic::watch,
                      .help = "watch the computer play, by default with the best pilot",
                      .order = 150,
                      .mode = {watchPilot, concat(kBoardSwitches, kLookSwitches), 160},
                      .apply = setPilot,
                      .valueIn = pilotIn,
                      .valuesToSuggest = namesIn(allPilots())}},
        .menu = {{watchRow, 80, kFirstPage}},
        .help = {{Topic::names, concat("Pilots: ", alternatives(namesIn(allPilots())), ".\n")},
                 {Topic::end,
                  "When you watch: n makes one step, Enter hurries to the end, and v shows a\n"
                  "pilot's plan or a bot's notes. In a replay, Left, Right, PgUp, PgDn, Home and\n"
                  "End go back and on.\n\n"}}};
}

}  // namespace snake
