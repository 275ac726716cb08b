#include "bench/report_text.h"

#include <array>
#include <cmath>
#include <cstdio>

namespace snake {
namespace {

std::string jsonMember(const NamedValue& field) {
    return concat(jsonString(field.first), ": ", field.second);
}

// An item may have lines of its own, which are indented too.
std::string jsonLines(std::span<const std::string> items) {
    return items.empty()
               ? ""
               : concat("\n  ", joined(piecesOf(joined(items, ",\n"), "\n"), "\n  "), '\n');
}

}  // namespace

std::string decimal(double value, int places) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*f", places, value);
    return text.data();
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() ? "" : separator).append(item);
    }
    return text;
}

std::string gamesText(Size size, const BenchResults& results) {
    return concat("Size: ", toText(size), "\nGames: ", results.games.size(), " (from seed ",
                  results.games.front().seed, ")\n");
}

std::string timeLeftText(std::chrono::duration<double> spent, double shareDone) {
    if (spent < std::chrono::seconds(2) || shareDone <= 0) {
        return "";
    }
    const double seconds = spent.count() * (1 - shareDone) / shareDone;
    // The steps are coarse, so that the figure does not flicker.
    std::string time = decimal(5 * std::max(std::ceil(seconds / 5), 1.0), 0) + " s";
    if (seconds > 90) {
        time =
            seconds > 90 * 60 ? decimal(seconds / 3600) + " h" : decimal(seconds / 60, 0) + " min";
    }
    return concat(", about ", time, " left");
}

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    // Converting there and back replaces invalid UTF-8.
    for (const char character : toUtf8(charactersOf(text))) {
        if (const auto code = static_cast<unsigned char>(character); code < ' ') {
            json += "\\u" + inHex(code, 4);
        } else {
            json.append(character == '"' || character == '\\' ? "\\" : "") += character;
        }
    }
    return json + '"';
}

std::string jsonBool(bool value) {
    return value ? "true" : "false";
}

std::string jsonStringOrNull(std::string_view text) {
    return text.empty() ? "null" : jsonString(text);
}

std::string jsonArray(std::span<const std::string> items) {
    return concat('[', joined(items, ", "), ']');
}

std::string jsonRow(const std::vector<NamedValue>& fields) {
    return concat('{', joined(textsOf(fields, jsonMember), ", "), '}');
}

std::string jsonList(std::span<const std::string> items) {
    return concat('[', jsonLines(items), ']');
}

std::string jsonObject(const std::vector<NamedValue>& fields) {
    return concat('{', jsonLines(textsOf(fields, jsonMember)), '}');
}

}  // namespace snake
