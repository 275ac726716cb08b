// What the reports of a bench and a tournament are written with.
#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bench/bench.h"

namespace snake {

using NamedValue = std::pair<std::string_view, std::string>;

std::string decimal(double value, int places = 1);
std::string joined(std::span<const std::string> items, std::string_view separator);
// The lines that say which games were played.
std::string gamesText(Size size, const BenchResults& results);

std::vector<std::string> textsOf(const auto& items, auto textOf) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), textOf);
    return texts;
}

// To follow a progress bar. Empty while it is too early to tell.
std::string timeLeftText(std::chrono::duration<double> spent, double shareDone);

std::string jsonString(std::string_view text);
std::string jsonBool(bool value);
// An empty text is null.
std::string jsonStringOrNull(std::string_view text);
// These two are one line.
std::string jsonArray(std::span<const std::string> items);
std::string jsonRow(const std::vector<NamedValue>& fields);
// These two have a line for each item.
std::string jsonList(std::span<const std::string> items);
std::string jsonObject(const std::vector<NamedValue>& fields);

}  // namespace snake
