// For the tables of pilots, opponents, algorithms and so on, whose rows each have a `name`.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace snake {

template <typename Table>
std::vector<std::string_view> namesIn(const Table& table) {
    std::vector<std::string_view> names(table.size());
    std::ranges::transform(table, names.begin(), &Table::value_type::name);
    return names;
}

// Null if there is none of that name.
template <typename Table>
const Table::value_type* findIn(const Table& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Table::value_type::name);
    return found == table.end() ? nullptr : &*found;
}

}  // namespace snake
