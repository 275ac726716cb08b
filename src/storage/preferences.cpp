#include "storage/preferences.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/line_reader.h"
#include "base/text.h"
#include "storage/format_mark.h"

namespace snake {
namespace {

constexpr FormatMark kSettingsMark{"snake-settings", 1,
                                   "these settings are from a newer version of snake."};

constexpr auto kYesOrNoSettings = std::to_array<std::pair<std::string_view, bool Preferences::*>>(
    {{"wide", &Preferences::wide},
     {"lines", &Preferences::lines},
     {"colour", &Preferences::colour}});

bool readPreference(Preferences& preferences, std::string_view name, std::string_view value) {
    const std::string answer = plainForm(value);
    for (const auto& [setting, member] : kYesOrNoSettings) {
        if (setting == name && (answer == "yes" || answer == "no")) {
            preferences.*member = answer == "yes";
            return true;
        }
    }
    // Quotes keep a space that is one of the keys.
    if (charactersOf(value).size() == 6 && value.starts_with('"') && value.ends_with('"')) {
        value = value.substr(1, value.size() - 2);
    }
    try {
        preferences.keys = name == "keys" ? parseSteeringKeys(value) : preferences.keys;
        return name == "keys";
    } catch (const UsageError&) {
        return false;
    }
}

}  // namespace

SteeringKeys parseSteeringKeys(std::string_view text) {
    SteeringKeys keys = charactersOf(withPlainSpaces(text));
    std::ranges::transform(keys, keys.begin(), lowerCase);
    if (keys.size() != 4 || std::set(keys.begin(), keys.end()).size() != 4 ||
        !std::ranges::all_of(keys, isPrintable)) {
        throw UsageError(
            "give four different characters, for up, left, down and right, such as zqsd");
    }
    return keys;
}

ParsedPreferences parsePreferences(std::string_view bytes) {
    ParsedPreferences parsed;
    LineReader lines(bytes);
    while (const std::optional<LineReader::Setting> setting = lines.nextSetting()) {
        const auto& [name, value] = *setting;
        const bool isGood = name == kSettingsMark.name
                                ? kSettingsMark.isVersion(value, lines)
                                : name.empty() || readPreference(parsed.preferences, name, value);
        if (!isGood && parsed.firstBadLine == 0) {
            parsed.firstBadLine = lines.number();
        }
    }
    return parsed;
}

std::string toText(const Preferences& preferences) {
    const std::string keys = toUtf8(preferences.keys);
    std::string text = kSettingsMark.line();
    text += "keys " + (keys.find(' ') == std::string::npos ? keys : '"' + keys + '"') + '\n';
    for (const auto& [setting, member] : kYesOrNoSettings) {
        text.append(setting).append(preferences.*member ? " yes\n" : " no\n");
    }
    return text;
}

}  // namespace snake
