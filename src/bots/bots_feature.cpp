// /bot: a program of the player's own steers.

#include "bots/bot.h"
#include "classic/classic.h"
#include "game/play.h"

namespace snake {
namespace {

void watchBot(const Request& request, App& app) {
    const BotCommand& bot = request.options.get<BotOptions>().bots.front();
    playGames(request, setupFor(request, classicRules(), app), app,
              [&](const GameSetup& /*setup*/) { return std::vector{botPlayer(app.host(), bot)}; });
}

void addBot(Request& request, std::string_view value) {
    splitCommand(value);  // which checks it
    request.options.get<BotOptions>().bots.push_back({std::string(value)});
}

void setPatient(Request& request, std::string_view /*value*/) {
    for (BotCommand& bot : request.options.get<BotOptions>().bots) {
        bot.isTimed = false;
    }
}

}  // namespace

Feature botsFeature() {
    return {.switches = {{.name = "bot",
                          .value = ":COMMAND",
                          .topic = Topic::make,
                          .help = "let a program of your own steer: /bot:\"python bot.py\"",
                          .order = 240,
                          .mode = {watchBot, concat("patient", kBoardSwitches, kLookSwitches), 150},
                          .apply = addBot,
                          .repeatsBeside = "duel tournament",
                          .adviceOnSpaces =
                              "Put the bot's whole command in quotes: /bot:\"python bot.py\"."},
                         {.name = "patient",
                          .topic = Topic::make,
                          .help = "with /bot: no time limit for its answers, to debug it",
                          .order = 260,
                          .apply = setPatient,
                          .needs = "bot"}}};
}

}  // namespace snake
