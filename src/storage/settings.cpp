#include "storage/settings.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/names.h"

namespace snake {
namespace {

constexpr FormatMark kSettingsMark{"snake-settings", 1};

template <bool Preferences::* Member>
std::string getYesOrNo(const Preferences& preferences) {
    return preferences.*Member ? "yes" : "no";
}

template <bool Preferences::* Member>
void setYesOrNo(Preferences& preferences, std::string_view value) {
    const std::string answer = plainForm(value);
    const auto isAmong = [&](std::string_view words) {
        return std::ranges::count(wordsOf(words), answer) > 0;
    };
    const bool isYes = isAmong("yes y true on 1");
    if (!isYes && !isAmong("no n false off 0")) {
        throw UsageError("give yes or no");
    }
    preferences.*Member = isYes;
}

std::string getKeys(const Preferences& preferences) {
    return toUtf8(preferences.keys);
}

void setKeys(Preferences& preferences, std::string_view value) {
    SteeringKeys keys = charactersOf(value);
    std::ranges::transform(keys, keys.begin(), lowerCase);
    if (keys.size() != 4 || std::set(keys.begin(), keys.end()).size() != 4 ||
        !std::ranges::all_of(keys, isPrintable)) {
        throw UsageError(
            "give four different characters, for up, left, down and right, such as zqsd");
    }
    preferences.keys = keys;
}

constexpr auto kSettings = std::to_array<Setting>({
    {.name = "wide",
     .switchName = "wide",
     .switchValue = "[:no]",
     .help = "two columns a cell, so that the board looks square",
     .label = "Square cells",
     .hint = "Two columns for each cell.",
     .get = getYesOrNo<&Preferences::wide>,
     .set = setYesOrNo<&Preferences::wide>},
    {.name = "lines",
     .switchName = "lines",
     .switchValue = "[:no]",
     .help = "draw the body as a joined line",
     .label = "Lines",
     .hint = "The body as a joined line, with a head that points.",
     .get = getYesOrNo<&Preferences::lines>,
     .set = setYesOrNo<&Preferences::lines>},
    {.name = "keys",
     .switchName = "keys",
     .switchValue = ":KEYS",
     .help = "the keys for up, left, down and right, such as zqsd",
     .label = "Keys",
     .hint = "Enter, and then your keys for up, left, down and right.",
     .get = getKeys,
     .set = setKeys},
    {.name = "colour",
     .switchName = "mono",
     .switchValue = "[:no]",
     .help = "no colour; so does the NO_COLOR variable",
     .label = "Colour",
     .hint = "Colour, or the console's own alone.",
     .get = getYesOrNo<&Preferences::colour>,
     .set = setYesOrNo<&Preferences::colour>,
     .isSwitchOpposite = true},
});

bool isSpace(char32_t character) {
    return plainForm(character) == ' ';
}

// The ways to read what follows a setting's name, the most literal first. A key may be any
// character, so = and # count as a sign and a comment only if they cannot be part of the value.
std::vector<std::string> readingsOf(std::u32string_view rest) {
    const std::u32string_view literal = rest.substr(std::min<std::size_t>(rest.size(), 1));
    std::vector<std::string> readings;
    if (const std::size_t open = rest.find('"'), close = rest.rfind('"'); close > open) {
        readings.push_back(toUtf8(rest.substr(open + 1, close - open - 1)));
    }
    if (literal.find_first_of(U" \t") == std::u32string_view::npos) {
        readings.push_back(toUtf8(literal));
    }
    const std::string spaced = withPlainSpaces(toUtf8(rest));
    std::string_view value = trimmed(spaced);
    readings.emplace_back(value);
    if (value.starts_with('=') || value.starts_with(':')) {
        value.remove_prefix(1);
    }
    const std::string_view word = takeWord(value);
    if (value.empty() || value.find_first_of("#;/") == 0) {
        readings.emplace_back(word);
    }
    return readings;
}

// Gives the cause if the line cannot be read.
std::string readSetting(Preferences& preferences, const std::string& name,
                        std::u32string_view rest) {
    const Setting* const setting = findIn(kSettings, name == "color" ? "colour" : name);
    if (setting == nullptr) {
        return concat(inQuotes(name), " is not ", alternatives(namesIn(kSettings)));
    }
    std::string cause;
    for (const std::string& value : readingsOf(rest)) {
        try {
            setting->set(preferences, value);
            return "";
        } catch (const UsageError& error) {
            cause = concat("for ", setting->name, ", ", error.what());
        }
    }
    return cause;
}

}  // namespace

std::string Setting::valueFromSwitch(std::string_view typed) const {
    if (!isYesOrNo()) {
        return std::string(typed);
    }
    const std::string answer = plainForm(typed);
    if (!answer.empty() && answer != "yes" && answer != "no") {
        throw UsageError("give no value, or :no to turn it off");
    }
    return (answer == "no") == isSwitchOpposite ? "yes" : "no";
}

std::string Setting::switchFor(const Preferences& preferences) const {
    const std::string value = get(preferences);
    if (!isYesOrNo()) {
        return concat('/', switchName, ':', value);
    }
    return concat('/', switchName, (value == "no") == isSwitchOpposite ? "" : ":no");
}

std::span<const Setting> allSettings() {
    return kSettings;
}

Parsed<Preferences> parseSettings(std::string_view bytes) {
    Parsed<Preferences> parsed;
    LineReader lines(bytes);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::u32string text = charactersOf(*line);
        const auto start = std::ranges::find_if_not(text, isSpace);
        const auto end = std::find_if(start, text.end(), [](char32_t each) {
            return isSpace(each) || plainForm(each) == '=' || plainForm(each) == ':';
        });
        const std::string name = plainForm(toUtf8(std::u32string(start, end)));
        const std::u32string rest(end, text.end());
        std::string cause;
        if (name == kSettingsMark.name) {
            cause = kSettingsMark.isVersion(readingsOf(rest).back(), lines)
                        ? ""
                        : "its version is not a number";
        } else if (start != text.end() && name.find_first_of("#;/") != 0) {
            cause = readSetting(parsed.contents, name, rest);
        }
        if (!cause.empty()) {
            parsed.noteBadLine(lines, cause);
        }
    }
    return parsed;
}

std::string toText(const Preferences& preferences) {
    std::string text = kSettingsMark.line(1);
    for (const Setting& setting : kSettings) {
        // Quotes keep a space of any kind that is one of the keys.
        const std::string value = setting.get(preferences);
        const std::string_view quote =
            std::ranges::any_of(charactersOf(value), isSpace) ? "\"" : "";
        text += concat(setting.name, ' ', quote, value, quote, '\n');
    }
    return text;
}

SharedFile<Preferences> openSettings(const DataFolder& folder) {
    return {folder, {DataFolder::File::settings, std::size_t{1} << 20U, parseSettings, toText}};
}

}  // namespace snake
