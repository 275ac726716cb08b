#pragma once

#include <vector>

#include "duel/duel_rules.h"
#include "game/game_setup.h"
#include "shell/menu/menu.h"

namespace snake {

struct DuelOptions {
    bool isAsked = false;
    Rivals opponents{};
};

// For the value of /duel. Throws a UsageError if it names more than `most`.
void addOpponents(Request& request, std::string_view value, std::size_t most);

std::vector<Player> opponentPlayers(const Rivals& opponents);
// The two of a duel: people first, if fewer than two programs are named. Throws a UsageError if
// there are too many.
std::vector<Player> duelPlayers(const Request& request, Host& host);

// "won 2, lost 1  ", for a row of the menu. Empty if the progress has no such line.
std::string matchesText(const Progress& progress, std::string_view line, const std::string& key);

Feature duelFeature();

// These are in arena.cpp.
struct ArenaOptions {
    bool isAsked = false;
    Rivals rivals{};  // as named, and null for the friend
};

// Who has each snake: the people, the bots and then the opponents. Middling opponents take the
// snakes that are left if no opponent is named, or if there is to be no person. Throws a UsageError
// if there are too many.
std::vector<Player> arenaPlayers(const Request& request, Host& host, bool takesPerson = true);
GameSetup arenaSetup(const Request& request, std::span<const Player> players, App& app);
Switch arenaSwitch();
MenuPage arenaPage(Menu& menu);

}  // namespace snake
