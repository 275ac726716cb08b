// /duel: its switch, its players and its pages in the menu.
#include "duel/duel_feature.h"

#include <algorithm>

#include "bots/bot.h"
#include "game/game_pages.h"
#include "game/play.h"
#include "levels/levels_feature.h"

namespace snake {
namespace {

std::shared_ptr<const Rules> rulesFor(const Request& request) {
    const Rivals& opponents = request.options.get<DuelOptions>().opponents;
    return std::make_shared<DuelRules>(opponents.empty() ? nullptr : opponents.back());
}

void playDuel(const Request& request, App& app) {
    playGames(request, setupFor(request, rulesFor(request), app), app,
              [&](const GameSetup& /*setup*/) { return duelPlayers(request, app.host()); });
}

SwitchValue opponentIn(const Request& request) {
    const Rivals& opponents = request.options.get<DuelOptions>().opponents;
    return std::string(opponents.empty() ? "" : opponents.back()->name);
}

bool isTally(std::span<const std::string_view> words) {
    return words.size() == 6 && words[2] == "won" && isCount(words[3]) && words[4] == "lost" &&
           isCount(words[5]);
}

std::string keyOfOpponentLine(std::span<const std::string_view> words) {
    const std::uint64_t level =
        isTally(words) && isCount(words[1]) ? parseNumber(words[1]).value_or(0) : 0;
    return level > 0 ? concat(level) : "";
}

std::string keyOfArenaLine(std::span<const std::string_view> words) {
    Rivals rivals;
    for (const std::string& level : piecesOf(isTally(words) ? words[1] : "", ",")) {
        rivals.push_back(findOpponent(level));
    }
    return rivals.size() < kMostSnakes ? levelsOf(rivals) : "";
}

std::string listLines(const Progress& progress, std::string_view line, const std::string& heading) {
    std::string rows;
    for (const std::string& levels : progress.keys(line)) {
        rows += concat(rightAligned(levels, line == "arena" ? 10 : 7),
                       rightAligned(concat(progress.count(line, levels, "won")), 9),
                       rightAligned(concat(progress.count(line, levels, "lost")), 9), '\n');
    }
    return rows.empty() ? "" : concat(heading, "      Won     Lost\n", rows);
}

std::string listMatches(const Progress& progress) {
    const std::string duels = listLines(progress, "opponent", "Duels\n  Level");
    const std::string arenas = listLines(progress, "arena", "Arena\n    Levels");
    return concat(duels, duels.empty() || arenas.empty() ? "" : "\n", arenas);
}

// The highest, or 0.
int levelBeaten(const Progress& progress) {
    int highest = 0;
    for (const OpponentKind& kind : allOpponents()) {
        highest = progress.count("opponent", concat(kind.level), "won") > 0 ? kind.level : highest;
    }
    return highest;
}

// With `onLevel`, each rival leads on to the levels.
MenuPage rivalsPage(Menu& menu, bool onLevel) {
    const Progress& progress = filesOf(menu).progress();
    const int next = levelBeaten(progress) + 1;
    MenuPage page{.firstRow = std::min(next, static_cast<int>(allOpponents().size()))};
    const auto add = [&](const std::string& label, const DuelOptions& options,
                         const std::string& hint) {
        Request request = menu.request("duel");
        request.options.get<DuelOptions>() = options;
        const auto levels = [request](Menu& same) -> MenuPage {
            return {levelRows(same, request, rulesFor(request), "Duel on")};
        };
        page.rows.push_back(onLevel ? menu.opens(label, hint, levels)
                                    : menu.starts(label, request, hint));
    };
    add("A friend", {},
        concat("One has ", steeringName(menu.app().settings().keys),
               ", and the other the arrows."));
    for (const OpponentKind& kind : allOpponents()) {
        const std::string level = concat(kind.level);
        add(concat(rightAligned(level, 2), ' ', kind.nickname), {.opponents = {&kind}},
            std::string(kind.about));
        page.rows.back().record = concat(matchesText(progress, "opponent", level),
                                         kind.level == next ? "next to beat" : "");
    }
    if (!onLevel) {
        page.rows.push_back(menu.opens("On a level", "Duel among walls.",
                                       [](Menu& same) { return rivalsPage(same, true); }));
    }
    return page;
}

MenuRow duelRow(Menu& menu) {
    const int beaten = levelBeaten(filesOf(menu).progress());
    return withRecord(menu.opens("Duel", "Two snakes: against the computer or a friend.",
                                 [](Menu& same) { return rivalsPage(same, false); }),
                      beaten > 0 ? concat(beaten, " of 10 beaten") : "");
}

MenuRow arenaRow(Menu& menu) {
    return menu.opens("Arena", "Up to four snakes, and three foods.", arenaPage);
}

}  // namespace

std::string matchesText(const Progress& progress, std::string_view line, const std::string& key) {
    return progress.find(line, key).empty()
               ? ""
               : concat("won ", progress.count(line, key, "won"), ", lost ",
                        progress.count(line, key, "lost"), "  ");
}

void addOpponents(Request& request, std::string_view value, std::size_t most) {
    auto& [isAsked, opponents] = request.options.get<DuelOptions>();
    isAsked = true;
    std::string names = plainForm(value);
    std::ranges::replace(names, ',', ' ');
    for (const std::string_view name : wordsOf(names)) {
        if (findOpponent(name) == nullptr || opponents.size() == most) {
            throw UsageError("give " + opponentNames() +
                             ", two of them with a comma, or no value to play a friend");
        }
        opponents.push_back(findOpponent(name));
    }
}

std::vector<Player> opponentPlayers(const Rivals& opponents) {
    std::vector<Player> players(opponents.size());
    std::ranges::transform(opponents, players.begin(),
                           [](const OpponentKind* kind) { return opponentPlayer(*kind); });
    return players;
}

std::vector<Player> duelPlayers(const Request& request, Host& host) {
    const auto& options = request.options.get<BotOptions>();
    const std::vector<Player> bots = botPlayers(options, host);
    std::vector<Player> players = opponentPlayers(request.options.get<DuelOptions>().opponents);
    if (bots.size() + players.size() > 2) {
        throw UsageError(bots.size() > 1
                             ? "a duel has two snakes. For more players, use /tournament or /arena."
                             : "/duel with two opponents leaves no snake for /bot.");
    }
    if (options.isSecond && (bots.size() != 1 || players.size() != 1)) {
        throw UsageError("/second needs one /bot and one opponent, as in /duel:easy.");
    }
    players.insert(options.isSecond ? players.end() : players.begin(), bots.begin(), bots.end());
    if (players.size() == 1) {
        players.insert(players.begin(), {std::string(kYou)});
    }
    return players.empty() ? DuelRules().players() : players;
}

Feature duelFeature() {
    return {
        .switches = {{.name = "duel",
                      .value = "[:WHO]",
                      .help = "two snakes: against a friend, or opponent 1 to 10",
                      .order = 160,
                      .mode = {playDuel,
                               concat("bot patient second", kBoardSwitches, kLookSwitches), 140},
                      .apply = [](Request& request,
                                  std::string_view value) { addOpponents(request, value, 2); },
                      .valueIn = opponentIn,
                      .valuesToSuggest = namesIn(namedOpponents())},
                     arenaSwitch()},
        .menu = {{duelRow, 20}, {arenaRow, 30}},
        .kinds = {std::make_shared<DuelRules>(), std::make_shared<DuelRules>(Rivals{nullptr})},
        .help = {{Topic::names,
                  concat(
                      "Opponents: ", opponentNames(),
                      ", or a name from the menu.\n  Two, as in /duel:7,3, play each other.\n")}},
        .progress = {{"opponent", "an opponent", keyOfOpponentLine},
                     {"arena", "an arena", keyOfArenaLine, 2}},
        .listProgress = listMatches};
}

}  // namespace snake
