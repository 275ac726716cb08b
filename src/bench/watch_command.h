#pragma once

#include <string>

#include "bench/bench.h"
#include "shell/app.h"

namespace snake {

// The command that shows one game of a bench or a tournament. A pairing counts the request's bots
// first, and then its opponents. In a duel, the game is the first round.
std::string watchCommand(const Pairing& pairing, const Bench& bench, const Request& request,
                         const App& app);

}  // namespace snake
