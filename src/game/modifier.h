#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "look/picture.h"

namespace snake {

// A change to the play that can be added to any kind of game, and mixed with others. Each round has
// a fresh copy. A recording holds only its name, so what a name does must never change.
class Modifier {
public:
    virtual ~Modifier() = default;
    Modifier& operator=(const Modifier&) = delete;
    Modifier& operator=(Modifier&&) = delete;

    virtual std::unique_ptr<Modifier> copy() const = 0;
    // One word, in scores and recordings.
    const std::string& name() const { return name_; }
    // A game has at most one of each family.
    virtual std::string family() const { return name(); }

    // At the start of a round and after each move that does not end it, once the rules have laid
    // their items. `round.outcomes()` says what has happened. All chance must come from `random`.
    virtual void afterMove(Round& /*round*/, Random& /*random*/) {}
    // In moves a second.
    virtual double speedFor(double speed) const { return speed; }
    virtual void addTo(Picture& /*picture*/) const {}
    // Whether a route that was safe when it was planned may stop being so, or miss its food.
    virtual bool spoilsPlans() const { return false; }

protected:
    explicit Modifier(std::string name) : name_(std::move(name)) {}
    Modifier(const Modifier&) = default;
    Modifier(Modifier&&) = default;

private:
    std::string name_;
};

// In the order in which their features list them, which is the order in which they act.
using Modifiers = std::vector<std::shared_ptr<const Modifier>>;

// Each name after a separator: "+a+b".
inline std::string namesOf(const Modifiers& modifiers, char separator) {
    std::string names;
    for (const std::shared_ptr<const Modifier>& modifier : modifiers) {
        names += separator + modifier->name();
    }
    return names;
}

inline bool anySpoilsPlans(const Modifiers& modifiers) {
    return std::ranges::any_of(modifiers, &Modifier::spoilsPlans);
}

}  // namespace snake
