// What the reports of a bench and a tournament are written with.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace snake {

using NamedValue = std::pair<std::string_view, std::string>;

std::string decimal(double value, int places = 1);
std::string joined(std::span<const std::string> items, std::string_view separator);
// To follow a progress bar. Empty while it is too early to tell.
std::string timeLeftText(std::chrono::duration<double> spent, double shareDone);

std::string jsonString(std::string_view text);
// An empty text is null.
std::string jsonStringOrNull(std::string_view text);
// These two are one line.
std::string jsonArray(std::span<const std::string> items);
std::string jsonRow(const std::vector<NamedValue>& fields);
// These two have a line for each item. `indent` is that of the line on which they start.
std::string jsonList(std::span<const std::string> items, const std::string& indent);
std::string jsonObject(const std::vector<NamedValue>& fields, const std::string& indent);

}  // namespace snake
