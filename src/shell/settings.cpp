#include "shell/settings.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/names.h"
#include "base/size_text.h"

namespace snake {
namespace {

// Version 3 is written only for the sound.
constexpr FormatMark kSettingsMark{"snake-settings", 3};

struct NamedSpeed {
    std::string_view name;
    int speed;
};

constexpr auto kNamedSpeeds =
    std::to_array<NamedSpeed>({{"slow", 6}, {"normal", kClassicSpeed}, {"fast", 15}, {"wild", 20}});

template <bool Settings::* Member>
std::string getYesOrNo(const Settings& settings) {
    return settings.*Member ? "yes" : "no";
}

template <bool Settings::* Member>
void setYesOrNo(Settings& settings, std::string_view value) {
    const std::string answer = plainForm(value);
    const auto isAmong = [&](std::string_view words) {
        return std::ranges::count(wordsOf(words), answer) > 0;
    };
    const bool isYes = isAmong("yes y true on 1");
    if (!isYes && !isAmong("no n false off 0")) {
        throw UsageError("give yes or no");
    }
    settings.*Member = isYes;
}

std::string getKeys(const Settings& settings) {
    return toUtf8(settings.keys);
}

void setKeys(Settings& settings, std::string_view value) {
    SteeringKeys keys = charactersOf(value);
    std::ranges::transform(keys, keys.begin(), lowerCase);
    if (keys.size() != 4 || std::set(keys.begin(), keys.end()).size() != 4 ||
        !std::ranges::all_of(keys, isPrintable)) {
        throw UsageError(
            "give four different characters, for up, left, down and right, such as zqsd");
    }
    settings.keys = keys;
}

std::string getLook(const Settings& settings) {
    return settings.solid ? "solid" : "classic";
}

void setLook(Settings& settings, std::string_view value) {
    const std::string look = plainForm(value);
    if (look != "solid" && look != "classic") {
        throw UsageError("the look may be solid or classic");
    }
    settings.chooseLook(look == "solid");
}

std::string getSpeed(const Settings& settings) {
    return concat(settings.speed.value_or(kClassicSpeed));
}

void setSpeed(Settings& settings, std::string_view value) {
    const int speed = parseSpeed(value);
    settings.speed = speed == kClassicSpeed ? std::nullopt : std::optional(speed);
}

std::string getSize(const Settings& settings) {
    return settings.size ? toText(*settings.size) : "classic";
}

void setSize(Settings& settings, std::string_view value) {
    const std::optional<Size> size = parseSize(value);
    if (size ? !kBoardLimits.allow(*size) : plainForm(value) != "classic") {
        throw UsageError(
            concat("give classic, or a size of ", toText(kBoardLimits), ", such as 20x15"));
    }
    settings.size = size;
}

constexpr auto kSettings = std::to_array<Setting>({
    {.name = "look",
     .switchName = "look",
     .switchValue = ":NAME",
     .help = "solid or classic; Tab changes it at any time",
     .label = "Look",
     .hint = "Pixels in colour, or the original's characters. Tab changes it at any time.",
     .choices = "classic solid",
     .get = getLook,
     .set = setLook,
     .isWrittenIf = &Settings::isLookChosen},
    {.name = "sound",
     .switchName = "",
     .label = "Sound",
     .hint = "A tone for a meal, a bonus, a crash and a win.",
     .get = getYesOrNo<&Settings::sound>,
     .set = setYesOrNo<&Settings::sound>,
     .isWrittenIf = &Settings::sound},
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
     .get = getYesOrNo<&Settings::wraps>,
     .set = setYesOrNo<&Settings::wraps>},
    {.name = "wide",
     .switchName = "wide",
     .switchValue = "[:no]",
     .help = "two columns a cell, so that the board looks square",
     .label = "Square cells",
     .hint = "Two columns for each cell of the classic look.",
     .get = getYesOrNo<&Settings::wide>,
     .set = setYesOrNo<&Settings::wide>},
    {.name = "lines",
     .switchName = "lines",
     .switchValue = "[:no]",
     .help = "draw the body as a joined line",
     .label = "Lines",
     .hint = "The classic look's body as a joined line.",
     .get = getYesOrNo<&Settings::lines>,
     .set = setYesOrNo<&Settings::lines>},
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
     .get = getYesOrNo<&Settings::colour>,
     .set = setYesOrNo<&Settings::colour>,
     .isSwitchOpposite = true},
    {.name = "menu",
     .switchName = "menu",
     .label = "Start in menu",
     .hint = "With no switches, Snake starts in this menu.",
     .get = getYesOrNo<&Settings::startsInMenu>,
     .set = setYesOrNo<&Settings::startsInMenu>},
});

bool isSpace(char32_t character) {
    return plainForm(character) == ' ';
}

// The ways to read what follows a setting's name, the most literal first. A key may be any
// character, so = and # count as a sign and a comment only if they cannot be part of the value.
std::vector<std::string> readingsOf(std::u32string_view rest) {
    const std::u32string_view literal = rest.substr(std::min<std::size_t>(rest.size(), 1));
    std::vector<std::string> readings;
    const std::size_t open = rest.find('"');
    if (plainForm(toUtf8(rest.substr(0, open))).find_first_not_of(" \t=:") == std::string::npos) {
        // The value may hold a quote, and so may a note after it. No value is long.
        const std::u32string_view quoted = rest.substr(std::min(open, rest.size()), 40);
        for (std::size_t close = 1; close < quoted.size(); ++close) {
            if (quoted[close] == '"') {
                readings.push_back(toUtf8(quoted.substr(1, close - 1)));
            }
        }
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
    readings.emplace_back(trimmed(value.substr(0, findEndNote(value))));
    return readings;
}

// What follows the value on a setting's line.
void keepNote(Settings& settings, std::string_view name, const std::string& rest,
              const std::string& value) {
    const std::string spaced = withPlainSpaces(rest);
    const std::size_t end = spaced.find(withPlainSpaces(value)) + withPlainSpaces(value).size();
    const std::size_t note =
        std::min(spaced.find_first_of(kNoteMarks, end), findEndNote(spaced, end));
    if (note != std::string::npos) {
        settings.notes[name] = ' ' + std::string(trimmed(spaced.substr(note)));
    }
}

// Gives the cause if the line cannot be read.
std::string readSetting(Settings& settings, const std::string& name, std::u32string_view rest) {
    const Setting* const setting = findIn(kSettings, name == "color" ? "colour" : name);
    if (setting == nullptr) {
        return concat(inQuotes(name), " is not ", alternatives(namesIn(kSettings)));
    }
    std::string cause;
    for (const std::string& value : readingsOf(rest)) {
        try {
            setting->set(settings, value);
            keepNote(settings, setting->name, toUtf8(rest), value);
            return "";
        } catch (const UsageError& error) {
            cause = concat("for ", setting->name, ", ", error.what());
        }
    }
    return cause;
}

SharedFile<Settings> openSettings(const DataFolder& folder) {
    return {folder,
            {DataFolder::File::settings, std::size_t{1} << 20U, parseSettings,
             [](const Settings& settings) { return toText(settings); }, "", true}};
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

std::string Setting::valueForSwitch(const Settings& settings) const {
    if (!isYesOrNo()) {
        return get(settings);
    }
    return (get(settings) == "no") == isSwitchOpposite ? "" : "no";
}

std::span<const Setting> allSettings() {
    return kSettings;
}

Parsed<Settings> parseSettings(std::string_view bytes) {
    Parsed<Settings> parsed;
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
            const std::string version = readingsOf(rest).back();
            cause = kSettingsMark.isVersion(version, lines) ? "" : "its version is not a number";
            keepNote(parsed.contents, kSettingsMark.name, toUtf8(rest), version);
        } else if (start != text.end() && name.find_first_of(kNoteMarks) != 0) {
            cause = readSetting(parsed.contents, name, rest);
        }
        if (!cause.empty()) {
            parsed.noteBadLine(lines, cause);
        }
    }
    return parsed;
}

std::string toText(const Settings& settings) {
    const auto noteOn = [&](std::string_view name) {
        return settings.notes.contains(name) ? settings.notes.at(name) : "";
    };
    std::string text =
        kSettingsMark.line(settings.sound || settings.notes.contains("sound") ? 3 : 2);
    text.insert(text.size() - 1, noteOn(kSettingsMark.name));
    for (const Setting& setting : kSettings) {
        if (setting.isWrittenIf != nullptr && !(settings.*setting.isWrittenIf) &&
            noteOn(setting.name).empty()) {
            continue;
        }
        // Quotes keep a space of any kind that is one of the keys.
        const std::string value = setting.get(settings);
        const std::string_view quote =
            std::ranges::any_of(charactersOf(value), isSpace) ? "\"" : "";
        text += concat(setting.name, ' ', quote, value, quote, noteOn(setting.name), '\n');
    }
    return text;
}

CurrentSettings::CurrentSettings(Host& host)
    : file_(openSettings(DataFolder(host))),
      settings_(file_.contents()),
      trouble_(file_.failure()),
      saving_(host) {
    settings_.colour = settings_.colour && host.variable("NO_COLOR").empty();
}

void CurrentSettings::change(const std::function<void(Settings&)>& apply) {
    apply(settings_);
    saving_.add([this, apply] { file_.change(apply); });
    saving_.addWithRetries([this] { return file_.tryAgain(); });
    hasChanged_ = true;
}

std::string CurrentSettings::finishSaving() {
    saving_.wait();
    if (!std::exchange(hasChanged_, false)) {
        return "";
    }
    file_.finish();
    if (!file_.isSaved()) {
        return "the setting is not remembered: " + file_.failure();
    }
    trouble_ = file_.damage().empty() ? trouble_ : file_.damage();
    return file_.takeDamage();
}

std::string CurrentSettings::repairFile() {
    saving_.wait();
    file_.finish();
    return file_.damage().empty() ? trouble_ : file_.damage();
}

}  // namespace snake
