#include "app/switches/options.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "app/switches/switches.h"
#include "base/failure.h"
#include "base/names.h"
#include "base/size_text.h"
#include "base/text.h"
#include "levels/built_in_levels.h"

namespace snake {
namespace {

// One argument, taken apart.
struct Word {
    std::string typed;
    bool isSwitch = false;
    std::string name{};
    std::optional<std::string> value{};  // byte for byte, since it may be a file name
};

using GivenSwitches = std::map<std::string_view, Word>;

Word splitWord(const std::string& argument) {
    Word word{argument};
    std::size_t end = argument.size();
    for (const std::string_view separator : {":", "=", "\uFF1A", "\uFF1D"}) {
        if (const std::size_t at = argument.find(separator); at < end) {
            end = at;
            word.value = argument.substr(at + separator.size());
        }
    }
    const std::string name = plainForm(argument.substr(0, end));
    word.name = name.substr(std::min(name.find_first_not_of("/-"), name.size()));
    word.isSwitch = word.name != name;
    if (word.name == "?" || word.name == "h") {
        word.name = "help";
    }
    return word;
}

// The shell splits /size:10, 8 into two arguments.
std::vector<Word> splitWords(std::span<const std::string> arguments) {
    std::vector<Word> words;
    for (const std::string& argument : arguments) {
        Word word = splitWord(argument);
        Word* const last = words.empty() ? nullptr : &words.back();
        if (!word.isSwitch && last != nullptr && (last->name == "size" || last->name == "to") &&
            last->value && (!parseSize(*last->value) || word.name.starts_with('x'))) {
            last->typed += " " + argument;
            *last->value += " " + argument;
        } else if (!word.isSwitch && last != nullptr && last->name == "bot") {
            throw UsageError(
                inQuotes(argument) +
                " is not a switch. Put the bot's whole command in quotes: /bot:\"python bot.py\".");
        } else if (!word.isSwitch && last != nullptr && last->name == "title") {
            throw UsageError(
                inQuotes(argument) +
                " is not a switch. Put the whole title in quotes: /title:\"Class 3\".");
        } else {
            words.push_back(std::move(word));
        }
    }
    return words;
}

// Empty if there is no good guess.
std::string guess(const Word& word, std::span<const std::string_view> names) {
    if (const std::optional<Size> size = parseSize(word.typed)) {
        return "/size:" + toText(*size);
    }
    if (!word.isSwitch && findIn(allPilots(), word.name) != nullptr) {
        return "/auto:" + word.name;
    }
    if (findIn(allOpponents(), word.name) != nullptr) {
        return "/duel:" + word.name;
    }
    if (std::ranges::count(levelNames(), word.name) > 0 && word.name != kMazeLevel) {
        return "/level:" + word.name;
    }
    if (!word.isSwitch && word.typed.find('.') != std::string::npos) {
        return "/replay:FILE or /level:FILE";
    }
    const auto spelled = [&](const std::string& prefix, const std::string& name) {
        const std::string meant(nearWord(name, names));
        return meant.empty() ? meant : prefix + meant;
    };
    const std::size_t slash = word.name.find('/');
    if (word.isSwitch && slash != std::string::npos) {
        const std::string first = spelled("/", word.name.substr(0, slash));
        const std::string second = spelled("/", word.name.substr(slash + 1));
        return first.empty() || second.empty() ? "" : first + " " + second;
    }
    // Git Bash turns /maze into a path that ends in /maze.
    const std::string typed = plainForm(word.typed);
    const std::string meant = word.isSwitch ? word.name : typed.substr(typed.rfind('/') + 1);
    const bool wasMangled = !word.isSwitch && meant != typed;
    return spelled(wasMangled ? "--" : "/", meant);
}

const Switch& switchFor(const Word& word) {
    std::vector<std::string_view> names;
    for (const Switch& entry : allSwitches()) {
        if (word.isSwitch && entry.name == word.name) {
            return entry;
        }
        names.push_back(entry.name);
    }
    const std::string meant = guess(word, names);
    throw UsageError(inQuotes(word.typed) + " is not a switch." +
                     (meant.empty() ? "" : " Did you mean " + meant + "?"));
}

void checkValue(const Switch& entry, const Word& word) {
    if (entry.value.empty() && word.value) {
        throw UsageError(inQuotes(word.typed) + ": " + entry.spelling() + " takes no value.");
    }
    if (word.value ? word.value->empty() : entry.value.starts_with(':')) {
        throw UsageError(inQuotes(word.typed) + " needs a value: " + entry.spelling() + ".");
    }
}

// That of the first mode in the table whose switch is given.
const ModeRow& modeFor(const GivenSwitches& given) {
    const auto found = std::ranges::find_if(
        allModes(), [&](const ModeRow& row) { return given.contains(row.name); });
    return found == allModes().end() ? allModes().back() : *found;
}

void checkCombination(const Switch& entry, const ModeRow& mode, const GivenSwitches& given) {
    const auto isGiven = [&](std::string_view other) { return given.contains(other); };
    const auto need = [&](std::span<const std::string_view> others) {
        throw UsageError(concat('/', entry.name, " needs ", alternatives(others, "/"), '.'));
    };
    const auto refuse = [](std::string_view one, std::string_view other) {
        throw UsageError(concat('/', one, " makes no sense beside /", other, '.'));
    };
    if (!entry.isTakenBy(mode.mode) && mode.mode != Mode::classic) {
        refuse(entry.name, mode.name);
    }
    if (const std::vector needs = wordsOf(entry.needs);
        !needs.empty() && std::ranges::none_of(needs, isGiven)) {
        need(needs);
    }
    if (!entry.isTakenBy(mode.mode)) {
        need(entry.modeNames());
    }
    for (const std::string_view other : wordsOf(entry.excludes)) {
        if (isGiven(other)) {
            refuse(other, entry.name);
        }
    }
}

bool mayRepeat(const Switch& entry, const std::vector<Word>& words) {
    return std::ranges::any_of(wordsOf(entry.repeatsBeside), [&](std::string_view other) {
        return std::ranges::count(words, other, &Word::name) > 0;
    });
}

GivenSwitches collectSwitches(const std::vector<Word>& words) {
    GivenSwitches given;
    for (const Word& word : words) {
        const Switch& entry = switchFor(word);
        checkValue(entry, word);
        const Word& first = given.emplace(entry.name, word).first->second;
        if (first.value != word.value && !mayRepeat(entry, words)) {
            throw UsageError(inQuotes(word.typed) + " contradicts " + inQuotes(first.typed) + ".");
        }
    }
    return given;
}

void applySwitch(const Switch& entry, const Word& word, Options& options) {
    try {
        if (entry.apply) {
            entry.apply(options, word.value.value_or(""));
        }
        if (options.mode != Mode::maze) {
            options.setup.check();
        }
    } catch (const UsageError& error) {
        throw UsageError(inQuotes(word.typed) + ": " + error.what() + ".");
    }
}

}  // namespace

bool Options::isPersonsGame() const {
    const bool isPersonsDuel = mode == Mode::duel && bots.size() + opponents.size() < 2;
    return isPersonsDuel || std::ranges::count(std::array{Mode::classic, Mode::menu, Mode::resume,
                                                          Mode::stages, Mode::endless},
                                               mode) > 0;
}

Preferences Options::overridden(Preferences preferences) const {
    // What suits a pilot, a replay or a maze may be nothing that a person could play.
    if (isPersonsGame()) {
        preferences.speed = setup.speed ? setup.speed : preferences.speed;
        preferences.size = setup.size ? setup.size : preferences.size;
        preferences.wraps = setup.wraps || (preferences.wraps && !isWrapOff);
    }
    for (const auto& [setting, value] : overrides) {
        setting->set(preferences, value);
    }
    return preferences;
}

Options parseOptions(std::span<const std::string> arguments) {
    const std::vector<Word> words = splitWords(arguments);
    // Whoever asks for help gets it, whatever else they tried.
    if (std::ranges::any_of(
            words, [](const Word& word) { return word.isSwitch && word.name == "help"; })) {
        return {.mode = Mode::help};
    }
    const GivenSwitches given = collectSwitches(words);
    const ModeRow& mode = modeFor(given);
    Options options{.mode = mode.mode};
    for (const Switch& entry : allSwitches()) {
        const auto found = given.find(entry.name);
        if (found == given.end()) {
            continue;
        }
        checkCombination(entry, mode, given);
        if (!mayRepeat(entry, words)) {
            applySwitch(entry, found->second, options);
            continue;
        }
        for (const Word& word : words) {
            if (word.name == entry.name) {
                applySwitch(entry, word, options);
            }
        }
    }
    return options;
}

}  // namespace snake
