#include "storage/settings_file.h"

namespace snake {
namespace {

constexpr DataFolder::File kSettings = DataFolder::File::settings;
constexpr std::size_t kLargestSettingsFile = std::size_t{1} << 20U;

std::string damageIn(const std::string& name, const ParsedPreferences& parsed) {
    return inQuotes(name) + " is damaged at line " + std::to_string(parsed.firstBadLine) + ".";
}

}  // namespace

Settings readSettings(const DataFolder& folder) {
    if (!folder.has(kSettings)) {
        return {};
    }
    try {
        const std::string name = folder.fileFor(kSettings);
        const ParsedPreferences parsed =
            parseNamed(name, readFile(name, kLargestSettingsFile), parsePreferences);
        return {parsed.preferences, parsed.firstBadLine == 0
                                        ? ""
                                        : damageIn(name, parsed) + " Its good lines are used."};
    } catch (const Failure& failure) {
        return {.warning = failure.what()};
    }
}

std::string changeSettings(const DataFolder& folder,
                           const std::function<void(Preferences&)>& change) {
    const OwnedStream lock = folder.lock(kSettings, Patience::some);
    const std::string name = folder.fileFor(kSettings);
    const std::string bytes = folder.read(kSettings, kLargestSettingsFile);
    ParsedPreferences parsed = parseNamed(name, bytes, parsePreferences);
    std::string repair;
    if (parsed.firstBadLine != 0) {
        repair = damageIn(name, parsed) + " It is kept whole as " +
                 inQuotes(folder.keepAside(kSettings, bytes)) + ".";
    }
    change(parsed.preferences);
    replaceFile(name, toText(parsed.preferences));
    return repair;
}

}  // namespace snake
