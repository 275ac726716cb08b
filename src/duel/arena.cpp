// /arena: its switch, its players and its page in the menu.

#include <algorithm>
#include <array>
#include <iterator>

#include "bots/bot.h"
#include "duel/duel_feature.h"
#include "game/game_pages.h"
#include "game/play.h"
#include "levels/levels_feature.h"
#include "twists/twists.h"

namespace snake {
namespace {

constexpr Size kArenaSize{30, 18};
constexpr int kArenaFoods = 3;
constexpr std::string_view kFriend = "friend";
constexpr std::array<std::string_view, kMostSnakes> kMiddling{"4", "5", "6", "5"};

void setRivals(Request& request, std::string_view value) {
    auto& [isAsked, rivals] = request.options.get<ArenaOptions>();
    isAsked = true;
    for (const std::string& name : piecesOf(plainForm(value), ", ")) {
        const bool isFriend = name == kFriend && std::ranges::count(rivals, nullptr) == 0;
        if (isFriend || findOpponent(name) != nullptr) {
            rivals.push_back(findOpponent(name));
        } else if (!name.empty()) {
            throw UsageError(concat("give your rivals, with commas: ", opponentNames(),
                                    ", and one may be ", kFriend));
        }
    }
}

SwitchValue rivalsIn(const Request& request) {
    std::string names;
    for (const OpponentKind* const rival : request.options.get<ArenaOptions>().rivals) {
        names += concat(names.empty() ? "" : ",", rival != nullptr ? rival->name : kFriend);
    }
    return names;
}

void playArena(const Request& request, App& app) {
    std::vector<Player> players = arenaPlayers(request, app.host());
    GameSetup setup = arenaSetup(request, players, app);
    // A person must see the whole board, and /wide takes two columns for a cell.
    for (Size board = kArenaSize;
         !request.size && players.front().isPerson() && setup.accepts(board); --board.width) {
        if (windowFor(board, app.loop().style()).fitsIn(app.loop().window())) {
            setup.size = board;
            break;
        }
    }
    playGames(request, setup, app, [&](const GameSetup& /*setup*/) { return players; });
}

// What the page remembers: the level of each rival. Level 0 is the friend for the first, and nobody
// for the last.
struct Seats {
    std::array<std::size_t, kMostSnakes - 1> levels{4, 5, 6};
};

MenuRow seatRow(std::size_t seat, std::size_t& level) {
    const auto adjust = [seat, &level](int change) {
        const std::size_t lowest = seat == 1 ? 1 : 0;
        level = lowest + cycled(level - lowest, change, allOpponents().size() + 1 - lowest);
    };
    const std::string label = concat("Snake ", seat + 2);
    if (level == 0) {
        return settingRow(label, seat == 0 ? "A friend" : "Nobody",
                          "Left and Right choose a rival.", adjust);
    }
    const OpponentKind& kind = allOpponents()[level - 1];
    return settingRow(label, concat(level, ' ', kind.nickname), std::string(kind.about), adjust);
}

}  // namespace

std::vector<Player> arenaPlayers(const Request& request, Host& host, bool takesPerson) {
    const auto& bots = request.options.get<BotOptions>();
    Rivals opponents = request.options.get<ArenaOptions>().rivals;
    const bool hasFriend = std::erase(opponents, nullptr) > 0;
    const bool isFilled = opponents.empty() || !takesPerson;
    std::vector<Player> players;
    if (hasFriend) {
        players.assign(2, {std::string(kPerson)});
    } else if (takesPerson && bots.commands.size() + opponents.size() < kMostSnakes) {
        players.push_back({std::string(kYou)});
    }
    const std::size_t taken = players.size() + bots.commands.size() + opponents.size();
    if (taken > kMostSnakes) {
        throw UsageError(concat("the arena has four snakes, and this makes ", taken, " players."));
    }
    for (const std::string_view name :
         std::span(kMiddling).first(isFilled ? kMostSnakes - taken : 0)) {
        opponents.push_back(findOpponent(name));
    }
    const std::vector<Player> computers = opponentPlayers(opponents);
    std::ranges::move(botPlayers(bots, host, computers), std::back_inserter(players));
    players.insert(players.end(), computers.begin(), computers.end());
    return players;
}

GameSetup arenaSetup(const Request& request, std::span<const Player> players, App& app) {
    Rivals rivals;
    for (const Player& player : players.subspan(1)) {
        rivals.push_back(player.isProcess ? nullptr : findOpponent(player.name));
    }
    Request withFoods = request;
    std::optional<int>& foods = withFoods.options.get<Mix>().foods;
    foods = foods.value_or(kArenaFoods);
    GameSetup setup = setupFor(withFoods, std::make_shared<DuelRules>(rivals), app);
    setup.fitTo(kArenaSize);
    return setup;
}

Switch arenaSwitch() {
    return {.name = "arena",
            .value = "[:WHO,...]",
            .help = "up to four snakes: against opponents, a friend and bots",
            .order = 162,
            .mode = {playArena, concat("bot patient", kBoardSwitches, kLookSwitches), 135},
            .apply = setRivals,
            .valueIn = rivalsIn,
            .excludes = "auto duel",
            .adviceOnSpaces = "Put commas between rivals, and no spaces: /arena:friend,5,7."};
}

MenuPage arenaPage(Menu& menu) {
    Request request = menu.request("arena");
    Rivals& rivals = request.options.get<ArenaOptions>().rivals;
    MenuPage page;
    for (std::size_t& level : menu.options().get<Seats>().levels) {
        if (level > 0 || rivals.empty()) {
            rivals.push_back(findOpponent(concat(level)));
        }
        page.rows.push_back(seatRow(page.rows.size(), level));
    }
    page.rows.insert(page.rows.begin(),
                     withRecord(menu.starts("Play", request, "The last one alive takes the round."),
                                matchesText(filesOf(menu).progress(), "arena", levelsOf(rivals))));
    const auto rules = std::make_shared<DuelRules>(rivals);
    page.rows.push_back(menu.opens("On a level", "The same rivals among walls.", [=](Menu& same) {
        return MenuPage{levelRows(same, request, rules, "Play")};
    }));
    return page;
}

}  // namespace snake
