#pragma once

#include <vector>

#include "duel/duel_rules.h"

namespace snake {

struct DuelOptions {
    bool isAsked = false;
    std::vector<const OpponentKind*> opponents{};
};

// For the value of /duel. Throws a UsageError if it names more than `most`.
void addOpponents(Request& request, std::string_view value, std::size_t most);

// The bots and then the opponents, under names that differ.
std::vector<Player> namedPlayers(const Request& request, Host& host);
// The two of a duel: people first, if fewer than two programs are named. Throws a UsageError if
// there are too many.
std::vector<Player> duelPlayers(const Request& request, Host& host);

Feature duelFeature();

}  // namespace snake
