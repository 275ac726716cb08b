#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/modifier.h"
#include "shell/feature.h"

// /foods and /twist. Each twist is a Modifier in a file of its own, and a row of the table in
// twists_feature.cpp.

namespace snake {

struct TwistKind {
    std::shared_ptr<const Modifier> modifier;
    std::string_view about;
};

// In the order in which they act.
std::span<const TwistKind> allTwists();

inline constexpr int kMostFoods = 9;

// What is mixed into a game.
struct Mix {
    std::optional<int> foods{};         // without a number, as many as the kind of game has
    std::vector<std::string> twists{};  // their names

    bool has(std::string_view twist) const { return std::ranges::count(twists, twist) > 0; }
    Modifiers modifiers() const;
};

// The reverse of Mix::modifiers.
Mix mixOf(const Modifiers& modifiers);

std::shared_ptr<const Modifier> flipTwist();
std::shared_ptr<const Modifier> portalsTwist();
std::shared_ptr<const Modifier> wallsTwist();
std::shared_ptr<const Modifier> poisonTwist();
std::shared_ptr<const Modifier> runawayTwist();
std::shared_ptr<const Modifier> fasterTwist();
std::shared_ptr<const Modifier> darkTwist();

MenuRow mixRow(Menu& menu);
Feature twistsFeature();

}  // namespace snake
