// Looking up, listing and suggesting names. A table is a list of rows, most often with a `name`.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

template <typename Table>
std::vector<std::string_view> namesIn(const Table& table) {
    std::vector<std::string_view> names(table.size());
    std::ranges::transform(table, names.begin(), &Table::value_type::name);
    return names;
}

// The first row whose `field` has that value, or null.
template <typename Table, typename Value, typename Member>
auto* findIn(Table& table, const Value& value, Member field) {
    const auto found = std::ranges::find(table, value, field);
    return found == table.end() ? nullptr : &*found;
}

template <typename Table>
const Table::value_type* findIn(const Table& table, std::string_view name) {
    return findIn(table, name, &Table::value_type::name);
}

// The word that was most likely meant. Empty if none is near enough to be a typo.
std::string_view nearWord(std::string_view typed, std::span<const std::string_view> words);

// "a, b or c", with a prefix before each.
std::string alternatives(std::span<const std::string_view> words, std::string_view prefix = "");

}  // namespace snake
