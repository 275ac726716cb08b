#include "storage/settings.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/names.h"
#include "base/size_text.h"
#include "play/live_game.h"

namespace snake {
namespace {

constexpr FormatMark kSettingsMark{"snake-settings", 2};

struct NamedSpeed {
    std::string_view name;
    int speed;
};

constexpr auto kNamedSpeeds =
    std::to_array<NamedSpeed>({{"slow", 6}, {"normal", kClassicSpeed}, {"fast", 15}, {"wild", 20}});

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

std::string getLook(const Preferences& preferences) {
    return preferences.solid ? "solid" : "classic";
}

void setLook(Preferences& preferences, std::string_view value) {
    const std::string look = plainForm(value);
    if (look != "solid" && look != "classic") {
        throw UsageError("the look may be solid or classic");
    }
    preferences.solid = look == "solid";
}

std::string getSpeed(const Preferences& preferences) {
    return concat(preferences.speed.value_or(kClassicSpeed));
}

void setSpeed(Preferences& preferences, std::string_view value) {
    const int speed = parseSpeed(value);
    preferences.speed = speed == kClassicSpeed ? std::nullopt : std::optional(speed);
}

std::string getSize(const Preferences& preferences) {
    return preferences.size ? toText(*preferences.size) : "classic";
}

void setSize(Preferences& preferences, std::string_view value) {
    const std::optional<Size> size = parseSize(value);
    if (size ? !kBoardLimits.allow(*size) : plainForm(value) != "classic") {
        throw UsageError(
            concat("give classic, or a size of ", toText(kBoardLimits), ", such as 20x15"));
    }
    preferences.size = size;
}

constexpr auto kSettings = std::to_array<Setting>({
    {.name = "look",
     .switchName = "look",
     .switchValue = ":NAME",
     .help = "solid or classic; Tab changes it at any time",
     .label = "Look",
     .hint = "Solid colours, or the original's characters. Tab changes it at any time.",
     .choices = "classic solid",
     .get = getLook,
     .set = setLook},
    {.name = "speed",
     .switchName = "speed",
     .label = "Speed",
     .hint = "Moves a second, from the next game on.",
     .choices = "1 2 3 4 6 8 10 12 15 20 30 50",
     .get = getSpeed,
     .set = setSpeed},
    {.name = "size",
     .switchName = "size",
     .label = "Size",
     .hint = "Of the board, from the next game on.",
     .choices = "classic 8x8 10x10 15x15 20x15 20x20 40x20 60x25",
     .get = getSize,
     .set = setSize},
    {.name = "wrap",
     .switchName = "wrap",
     .label = "Wrap",
     .hint = "Leave by one edge and come back by the other, from the next game on.",
     .get = getYesOrNo<&Preferences::wraps>,
     .set = setYesOrNo<&Preferences::wraps>},
    {.name = "wide",
     .switchName = "wide",
     .switchValue = "[:no]",
     .help = "two columns a cell, so that the board looks square",
     .label = "Square cells",
     .hint = "Two columns for each cell of the classic look.",
     .get = getYesOrNo<&Preferences::wide>,
     .set = setYesOrNo<&Preferences::wide>},
    {.name = "lines",
     .switchName = "lines",
     .switchValue = "[:no]",
     .help = "draw the body as a joined line",
     .label = "Lines",
     .hint = "The classic look's body as a joined line.",
     .get = getYesOrNo<&Preferences::lines>,
     .set = setYesOrNo<&Preferences::lines>},
    {.name = "keys",
     .switchName = "keys",
     .switchValue = ":KEYS",
     .help = "the keys for up, left, down and right, such as zqsd",
     .label = "Keys",
     .hint = "Enter, and then your keys for up, left, down and right.",
     .choices = "",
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
    {.name = "menu",
     .switchName = "menu",
     .label = "Start in menu",
     .hint = "With no switches, Snake starts in this menu.",
     .get = getYesOrNo<&Preferences::startsInMenu>,
     .set = setYesOrNo<&Preferences::startsInMenu>},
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
    readings.emplace_back(trimmed(
        value.substr(0, std::min({value.find(" #"), value.find(" ;"), value.find(" //")}))));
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

std::string_view nameOfSpeed(int speed) {
    const auto found = std::ranges::find(kNamedSpeeds, speed, &NamedSpeed::speed);
    return found == kNamedSpeeds.end() ? "" : found->name;
}

int parseSpeed(std::string_view text) {
    const std::string plain = withoutCommas(plainForm(text));
    const NamedSpeed* const named = findIn(kNamedSpeeds, trimmed(plain));
    const int speed = named != nullptr ? named->speed : countUpTo(kTopSpeed, trimmed(plain));
    if (speed == 0) {
        throw UsageError(concat("give a whole number from 1 to ", withCommas(kTopSpeed), ", or ",
                                alternatives(namesIn(kNamedSpeeds))));
    }
    return speed;
}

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
    std::string text = kSettingsMark.line(2);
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
