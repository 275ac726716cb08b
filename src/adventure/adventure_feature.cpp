// /adventure: its switch, its row in the menu, and its lines of progress.

#include "adventure/adventure.h"
#include "game/game_pages.h"
#include "game/play.h"
#include "stages/stars.h"

namespace snake {
namespace {

struct AdventureOptions {
    std::optional<int> stage{};  // without one, the map comes first
};

Progress readProgress(App& app) {
    return PlayerFiles(app.host(), app.features()).progress();
}

Ending playFrom(int stage, const Request& request, App& app) {
    GameSetup setup = adventureSetup(stage);
    setup.seed = request.seed;
    setup.speed = request.speed;
    return playGames(request, setup, app);
}

void playAdventure(const Request& request, App& app) {
    app.currentSettings().suggestLook(true);
    if (const std::optional<int> stage = request.options.get<AdventureOptions>().stage) {
        requireReached(*stage, nextAdventureStage(readProgress(app)));
        playFrom(*stage, request, app);
        return;
    }
    // Whoever leaves a stage comes back to the map.
    while (const std::optional<int> stage = chooseOnMap(readProgress(app), app)) {
        if (playFrom(*stage, request, app) != Ending::quit) {
            return;
        }
        app.takeOutput();  // the map shows the stars
    }
}

std::string howFar(const Progress& progress) {
    const std::size_t cleared = progress.keys("adventure").size();
    const int stars = allAdventureStars(progress);
    return cleared == 0 ? ""
                        : concat(cleared, " of ", kAdventureStages, " cleared; ",
                                 counted(static_cast<std::uint64_t>(stars), "star"));
}

MenuRow adventureRow(Menu& menu) {
    const Progress& progress = filesOf(menu).progress();
    MenuRow row = menu.starts("Adventure", menu.request("adventure"),
                              "24 short stages in six lands. New here? Start with this.");
    row.record = howFar(progress).empty() ? "start here" : howFar(progress);
    return row;
}

std::string listAdventure(const Progress& progress) {
    return howFar(progress).empty() ? "" : concat("Adventure\n  ", howFar(progress), '\n');
}

std::string remindOfAdventure(const GameSetup& setup, PlayerFiles& files, App& /*app*/) {
    const bool isNew = setup.rules->traits().name == "classic" && howFar(files.progress()).empty();
    return isNew ? "Try the Adventure, in the menu" : "";
}

std::string keyOfAdventureLine(std::span<const std::string_view> words) {
    return keyOfStarsLine(words, kAdventureStages);
}

}  // namespace

Feature adventureFeature() {
    return {.switches = {{.name = "adventure",
                          .value = "[:N]",
                          .help = "24 stages in six lands: the map, or stage N",
                          .order = 25,
                          .mode = {playAdventure, concat("speed seed record", kLookSwitches), 55},
                          .apply = setsCount(&AdventureOptions::stage, kAdventureStages),
                          .valueIn = valueOf(&AdventureOptions::stage)}},
            .menu = {{adventureRow, 5, kFirstPage}},
            .kinds = {adventureSetup(1).rules},
            .progress = {{"adventure", "a stage of the adventure", keyOfAdventureLine, 2}},
            .listProgress = listAdventure,
            .reminder = remindOfAdventure};
}

}  // namespace snake
