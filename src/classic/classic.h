#pragma once

#include <memory>

#include "game/rules.h"

namespace snake {

// One snake eats one food after another. The score is its length.
std::shared_ptr<const Rules> classicRules();

Feature classicFeature();

}  // namespace snake
