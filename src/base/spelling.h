#pragma once

#include <span>
#include <string>
#include <string_view>

namespace snake {

// The word that was most likely meant. Empty if none is near enough to be a typo.
std::string_view nearWord(std::string_view typed, std::span<const std::string_view> words);

// "a, b or c", with a prefix before each.
std::string alternatives(std::span<const std::string_view> words, std::string_view prefix = "");

}  // namespace snake
