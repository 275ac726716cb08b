#pragma once

#include <span>
#include <string>
#include <vector>

#include "bots/bot_command.h"

namespace snake {

// A name for each bot, from the part of its command that sets it apart, and then the names of the
// other players. No two are the same, and a recording can hold each.
std::vector<std::string> distinctNames(std::span<const BotCommand> bots,
                                       std::span<const std::string> others = {});

}  // namespace snake
