#include <cstddef>
#include <string_view>
#include <vector>

#include "bench/reports.h"
#include "bots/bot.h"
#include "duel/duel_feature.h"
#include "levels/levels_feature.h"
#include "maze/maze_switches.h"
#include "shell/command_line.h"

namespace snake {
namespace {

std::string playerSwitches(const Pairing& pairing, const Bench& bench, const Request& request,
                           Shell shell) {
    const auto& options = request.options.get<BotOptions>();
    std::string bots;
    std::string opponents;
    const std::size_t snakes = bench.setup.rules->traits().snakes;
    for (Side side = kFirst; side < snakes; ++side) {
        const std::size_t place = bench.isTournament ? pairing.players[side] : side;
        if (place < options.commands.size()) {
            bots += ' ' + botSwitch(options.commands[place], shell);
            bots += opponents.empty() ? "" : " /second";
        } else if (bench.players.size() == 1) {
            return " /auto:" + bench.players.front().name;
        } else {
            // A tournament may have numbered its name.
            const auto& kinds = request.options.get<DuelOptions>().opponents;
            opponents += opponents.empty() ? ':' : ',';
            opponents += bench.isTournament ? kinds.at(place - options.commands.size())->name
                                            : std::string_view(bench.players[place].name);
        }
    }
    return concat(snakes == 1 ? "" : concat(" /", bench.setup.rules->traits().name), opponents,
                  bots, options.isPatient && !bots.empty() ? " /patient" : "");
}

}  // namespace

// With the size spelled out, for a watched game would fit the board to the window.
std::string watchCommand(const Pairing& pairing, const Bench& bench, const Request& request,
                         const App& app) {
    const Shell shell = app.host().shell();
    const GameSetup& setup = bench.setup;
    const std::string level = setup.walls && !setup.walls->file.empty()
                                  ? setup.walls->file
                                  : request.options.get<LevelOptions>().name;
    std::string mix;
    for (const Switch* const entry : allSwitches(app.features())) {
        if (const SwitchValue value =
                entry->goesBy("mix") ? entry->valueIn(request) : std::nullopt) {
            mix += switchText(entry->name, *value, shell);
        }
    }
    return concat("snake", playerSwitches(pairing, bench, request, shell),
                  setup.walls ? " /level:" + quotedFor(shell, level) : "",
                  algorithmSwitch(algorithmIn(request.options)),
                  setup.takesSize() ? " /size:" + toText(setup.size.value_or(kClassicSize)) : "",
                  setup.wraps ? " /wrap" : "", mix, " /seed:", pairing.seed);
}

}  // namespace snake
