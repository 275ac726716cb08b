#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace snake {

using Date = std::chrono::year_month_day;

// 2026-12-25
inline std::string toText(Date date) {
    const auto digits = [](unsigned number, std::size_t count) {
        return concat(10'000 + number).substr(5 - count);
    };
    return concat(digits(static_cast<unsigned>(int{date.year()}), 4), '-',
                  digits(unsigned{date.month()}, 2), '-', digits(unsigned{date.day()}, 2));
}

// Nothing unless it has that form, and the day exists. Zeros in front of a month or day may go.
inline std::optional<Date> parseDate(std::string_view text) {
    const std::size_t dash = text.rfind('-');
    if (text.find('-') != 4 || dash == 4) {
        return std::nullopt;
    }
    const int year = countUpTo(9999, text.substr(0, 4));
    const Date date = std::chrono::year(year) / countUpTo(12, text.substr(5, dash - 5)) /
                      countUpTo(31, text.substr(dash + 1));
    return year > 0 && date.ok() ? std::optional(date) : std::nullopt;
}

}  // namespace snake
