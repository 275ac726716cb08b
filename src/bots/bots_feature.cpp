// /bot: a program of the player's own steers.

#include "bots/bot.h"
#include "bots/bot_folder.h"
#include "classic/classic.h"
#include "game/play.h"

namespace snake {
namespace {

void watchBot(const Request& request, App& app) {
    playGames(request, setupFor(request, classicRules(), app), app,
              [&](const GameSetup& /*setup*/) {
                  return botPlayers(request.options.get<BotOptions>(), app.host());
              });
}

void addBot(Request& request, std::string_view value) {
    commandWords(std::string(value));  // which checks it
    request.options.get<BotOptions>().commands.emplace_back(value);
}

SwitchValue botIn(const Request& request) {
    const std::vector<std::string>& commands = request.options.get<BotOptions>().commands;
    return commands.empty() ? std::nullopt : SwitchValue(commands.front());
}

MenuPage botsPage(Menu& menu) {
    MenuPage page;
    const BotFolder folder = addFolderRow(menu, page);
    for (const std::string& command : folder.commands) {
        Request request = menu.request("bot");
        request.options.get<BotOptions>().commands = {command};
        page.rows.push_back(menu.starts(printable(nameOf(pathOf(command).filename())), request,
                                        "Watch this bot play alone."));
    }
    for (const SkippedFile& file : folder.skipped) {
        page.rows.push_back(
            dimmedIf(capitalised(file.reason) + '.', {printable(file.name)}, "skipped"));
    }
    return page;
}

MenuRow botsRow(Menu& menu) {
    return menu.opens("A bot", "A program of your own steers. docs/bots.md shows how to write one.",
                      botsPage);
}

}  // namespace

Feature botsFeature() {
    return {.switches = {{.name = "bot",
                          .value = ":COMMAND",
                          .topic = Topic::make,
                          .help = "let a program of your own steer: /bot:alice.py",
                          .order = 240,
                          .mode = {watchBot, concat("patient", kBoardSwitches, kLookSwitches), 150},
                          .apply = addBot,
                          .valueIn = botIn,
                          .repeatsBeside = "duel arena tournament",
                          .adviceOnSpaces =
                              "Put the bot's whole command in quotes: /bot:\"python bot.py\"."},
                         withFlag(&BotOptions::isPatient,
                                  {.name = "patient",
                                   .topic = Topic::make,
                                   .help = "with /bot: no time limit for its answers, to debug it",
                                   .order = 260,
                                   .needs = "bot tournament"}),
                         withFlag(&BotOptions::isSecond,
                                  {.name = "second",
                                   .topic = Topic::make,
                                   .help = "with /bot and /duel:WHO: the bot has the second snake",
                                   .order = 265,
                                   .needs = "duel"})},
            .menu = {{botsRow, 10, kWatchPage}}};
}

}  // namespace snake
