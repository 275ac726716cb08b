#include "app/who_steers.h"

#include "base/failure.h"

namespace snake {

// Any seed will do, for the only level that follows it is the maze, and every maze has a tour.
const PilotKind& pilotFor(const Options& options, const GameSetup& setup) {
    if (!options.pilot->needsTour) {
        return *options.pilot;
    }
    const PilotKind* named = options.pilotIsNamed ? options.pilot : nullptr;
    return *preparePilot(named, Board(setup.layoutFor(0))).kind;
}

Both<Steerer> steerersFor(const Options& options) {
    const auto [first, second] = options.duel.value_or(Both<const OpponentKind*>{});
    Both<Steerer> steerers{{{first}, {second}}};
    if (options.bot) {
        if (first != nullptr) {
            throw UsageError("/duel with two opponents leaves no snake for /bot.");
        }
        steerers[second == nullptr ? kSecond : kFirst].bot = &*options.bot;
    }
    if (options.bench && steerers[kFirst].isPerson()) {
        throw UsageError(
            "nobody can steer under /bench. Give /duel:WHO with /bot, or two opponents, such as "
            "/duel:hard,normal.");
    }
    return steerers;
}

}  // namespace snake
