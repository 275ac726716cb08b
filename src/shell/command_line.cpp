#include "shell/command_line.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <system_error>

#include "base/failure.h"
#include "base/names.h"
#include "base/size_text.h"
#include "files/files.h"
#include "shell/file_switch.h"

namespace snake {
namespace {

// One argument, taken apart.
struct Word {
    std::string typed;
    bool isSwitch = false;
    std::string name{};
    std::optional<std::string> value{};  // byte for byte, since it may be a file name
    bool namesFile = false;              // that is there, and no switch
};

using Switches = std::vector<const Switch*>;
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

const Switch* findSwitch(std::string_view name, const Switches& all) {
    const auto found = std::ranges::find(all, name, &Switch::name);
    return found == all.end() ? nullptr : *found;
}

// The shell splits /size:10, 8 into two arguments. A path may start as a switch does.
std::vector<Word> splitWords(std::span<const std::string> arguments, const Switches& all,
                             Features features) {
    std::vector<Word> words;
    for (const std::string& argument : arguments) {
        Word word = splitWord(argument);
        word.namesFile =
            (!word.isSwitch || findSwitch(word.name, all) == nullptr) && isFile(argument);
        word.isSwitch = word.isSwitch && !word.namesFile;
        Word* const last = words.empty() || word.isSwitch ? nullptr : &words.back();
        const Switch* const before = last != nullptr ? findSwitch(last->name, all) : nullptr;
        if (before != nullptr && before->value == ":WxH" && last->value && !word.namesFile &&
            (!parseSize(*last->value) || word.name.starts_with('x'))) {
            last->typed += " " + argument;
            *last->value += " " + argument;
        } else if (before != nullptr && !before->adviceOnSpaces.empty() &&
                   (!word.namesFile || openersOf(argument, features).fit != Fit::sure)) {
            throw UsageError(
                concat(inQuotes(argument), " is not a switch. ", before->adviceOnSpaces));
        } else {
            words.push_back(std::move(word));
        }
    }
    return words;
}

// Empty if there is no good guess.
std::string guess(const Word& word, const Switches& all) {
    if (const std::optional<Size> size = parseSize(word.typed)) {
        return "/size:" + toText(*size);
    }
    std::vector<std::string_view> names;
    for (const Switch* const entry : all) {
        if (std::ranges::count(entry->valuesToSuggest, word.name) > 0) {
            return concat('/', entry->name, ':', word.name);
        }
        names.push_back(entry->name);
    }
    // Explorer hides the ending of a name.
    if (isFile(word.typed + ".txt")) {
        return printable(word.typed) + ".txt";
    }
    if (!word.isSwitch && word.typed.find('.') != std::string::npos) {
        return "";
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
    // Git Bash turns /menu into a path that ends in /menu.
    const std::string typed = plainForm(word.typed);
    const std::string meant = word.isSwitch ? word.name : typed.substr(typed.rfind('/') + 1);
    const bool wasMangled = !word.isSwitch && meant != typed;
    return spelled(wasMangled ? "--" : "/", meant);
}

[[noreturn]] void refuseUnknown(const Word& word, const Switches& all) {
    const std::string quoted = inQuotes(word.typed);
    const std::string meant = guess(word, all);
    const std::string question = meant.empty() ? "" : concat(" Did you mean ", meant, '?');
    if (std::error_code ignored;
        isThere(word.typed) && std::filesystem::is_directory(pathOf(word.typed), ignored)) {
        std::string message = quoted + " is a folder, and snake opens only a file.";
        for (const Switch* const entry : all) {
            if (!entry->adviceOnFolder.empty()) {
                message += concat(' ', entry->adviceOnFolder, " /", entry->name, ":FOLDER.");
            }
        }
        // A folder is no slip of the finger, but a switch may have lost its slash.
        throw UsageError(message + (meant == '/' + plainForm(word.typed) ? question : ""));
    }
    if (!meant.empty()) {
        throw UsageError(concat(quoted, " is not a switch.", question));
    }
    if (isThere(word.typed)) {
        throw UsageError(quoted + " is a device, and snake opens only a file.");
    }
    const bool isLikePath =
        (word.isSwitch ? word.name : word.typed).find_first_of("./\\") != std::string::npos;
    throw UsageError(
        concat(quoted, " is not a switch", isLikePath ? ", and there is no such file." : "."));
}

// Turns the name of a file into the switch that opens it. If such a switch stands there without its
// value, it is that one.
void replaceFileBySwitch(std::vector<Word>& words, const Switches& all, Features features) {
    const auto found = std::ranges::find(words, true, &Word::namesFile);
    if (found == words.end()) {
        return;
    }
    const std::string file = found->typed;
    if (const auto second = std::ranges::find(found + 1, words.end(), true, &Word::namesFile);
        second != words.end()) {
        throw UsageError(concat("snake opens one file at a time, and was given ", inQuotes(file),
                                " and ", inQuotes(second->typed), '.'));
    }
    // A bare word could also be a mistyped switch, or the name of something that is built in.
    const bool isBare = file.find_first_of("./\\") == std::string::npos;
    const Openers openers = openersOf(file, features);
    if (openers.fit == Fit::no) {
        const std::string meant = isBare ? guess(*found, all) : "";
        throw Failure(concat(inQuotes(file), " is not ", kindsOfFile(features), '.',
                             meant.empty() ? "" : concat(" Did you mean ", meant, '?')));
    }
    *found = {file, true, std::string(openers.switches.front()->name), isBare ? "./" + file : file};
    const auto unfinished = std::ranges::find_if(words, [&](const Word& word) {
        return word.isSwitch && !word.value && findSwitch(word.name, openers.switches) != nullptr;
    });
    if (unfinished != words.end()) {
        found->name = unfinished->name;
        words.erase(unfinished);
    }
}

void checkValue(const Switch& entry, const Word& word) {
    if (entry.value.empty() && word.value) {
        throw UsageError(inQuotes(word.typed) + ": " + entry.spelling() + " takes no value.");
    }
    if (word.value ? word.value->empty() : entry.value.starts_with(':')) {
        throw UsageError(inQuotes(word.typed) + " needs a value: " + entry.spelling() + ".");
    }
}

// The switches that start modes, in the order of those.
Switches allModes(Features features) {
    const auto orderOf = [](const Switch* entry) { return entry->mode.order; };
    Switches modes;
    for (const Switch* const entry : allSwitches(features)) {
        if (entry->mode.run != nullptr) {
            modes.insert(std::ranges::upper_bound(modes, orderOf(entry), {}, orderOf), entry);
        }
    }
    return modes;
}

// One switch of each name: that of the mode's own feature, or else of the first that has one.
Switches switchesFor(const Switch& mode, Features features) {
    std::map<std::string_view, const Switch*> chosen;
    for (const Feature& feature : features) {
        const bool isOwn = std::ranges::any_of(
            feature.switches, [&](const Switch& entry) { return &entry == &mode; });
        for (const Switch& entry : feature.switches) {
            if (isOwn || !chosen.contains(entry.name)) {
                chosen[entry.name] = &entry;
            }
        }
    }
    Switches switches = allSwitches(features);
    std::erase_if(switches, [&](const Switch* entry) { return chosen[entry->name] != entry; });
    return switches;
}

void checkCombination(const Switch& entry, const Switch& mode, const Switches& modes,
                      const GivenSwitches& given) {
    const auto isGiven = [&](std::string_view other) { return given.contains(other); };
    const auto need = [&](std::span<const std::string_view> others) {
        throw UsageError(concat('/', entry.name, " needs ", alternatives(others, "/"), '.'));
    };
    const auto refuse = [](std::string_view one, std::string_view other) {
        throw UsageError(concat('/', one, " makes no sense beside /", other, '.'));
    };
    if (!takes(mode, entry) && &mode != modes.back()) {
        refuse(entry.name, mode.name);
    }
    if (const std::vector needs = wordsOf(entry.needs);
        !needs.empty() && std::ranges::none_of(needs, isGiven)) {
        need(needs);
    }
    if (!takes(mode, entry)) {
        std::vector<std::string_view> takers;
        for (const Switch* const other : modes) {
            if (takes(*other, entry)) {
                takers.push_back(other->name);
            }
        }
        need(takers);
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

GivenSwitches collectSwitches(const std::vector<Word>& words, const Switches& all) {
    GivenSwitches given;
    for (const Word& word : words) {
        const Switch* const entry = word.isSwitch ? findSwitch(word.name, all) : nullptr;
        if (entry == nullptr) {
            refuseUnknown(word, all);
        }
        checkValue(*entry, word);
        const Word& first = given.emplace(entry->name, word).first->second;
        if (first.value != word.value && !mayRepeat(*entry, words)) {
            throw UsageError(inQuotes(word.typed) + " contradicts " + inQuotes(first.typed) + ".");
        }
    }
    return given;
}

void applySwitch(const Switch& entry, const Word& word, Request& request) {
    try {
        entry.apply(request, word.value.value_or(""));
    } catch (const UsageError& error) {
        throw UsageError(inQuotes(word.typed) + ": " + error.what() + ".");
    }
}

}  // namespace

Request parseCommandLine(std::span<const std::string> arguments, Features features) {
    const Switches all = allSwitches(features);
    std::vector<Word> words = splitWords(arguments, all, features);
    // Whoever asks for help gets it, whatever else they tried.
    if (const auto help = std::ranges::find_if(
            words, [](const Word& word) { return word.isSwitch && word.name == "help"; });
        help != words.end()) {
        words = {*help};
    }
    replaceFileBySwitch(words, all, features);
    const GivenSwitches given = collectSwitches(words, all);
    const Switches modes = allModes(features);
    const Switch& mode = **std::find_if(modes.begin(), modes.end() - 1, [&](const Switch* entry) {
        return given.contains(entry->name);
    });
    Request request{.mode = mode.name};
    for (const Switch* const entry : switchesFor(mode, features)) {
        if (given.contains(entry->name)) {
            checkCombination(*entry, mode, modes, given);
        }
        for (const Word& word : words) {
            if (word.name == entry->name && entry->apply) {
                applySwitch(*entry, word, request);
                if (!mayRepeat(*entry, words)) {
                    break;
                }
            }
        }
    }
    return request;
}

std::string commandLineOf(const Request& request, Features features, Shell shell) {
    const auto valueFor = [&](const Switch& entry) {
        return entry.valueIn ? entry.valueIn(request) : std::nullopt;
    };
    const Switch& mode = modeOf(request, features);
    std::string line = "snake";
    line += request.mode.empty() ? "" : switchText(mode.name, valueFor(mode).value_or(""), shell);
    const Switches switches = switchesFor(mode, features);
    for (const std::string_view word : wordsOf(mode.mode.takes)) {
        for (const Switch* const entry : switches) {
            if (const SwitchValue value = entry->goesBy(word) ? valueFor(*entry) : std::nullopt) {
                line += switchText(entry->name, *value, shell);
            }
        }
    }
    return line;
}

std::string switchText(std::string_view name, std::string_view value, Shell shell) {
    constexpr std::string_view kHarmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/:";
    const bool needsQuotes = value.find_first_not_of(kHarmless) != std::string_view::npos;
    return concat(" /", name, value.empty() ? "" : ":",
                  needsQuotes ? quotedFor(shell, value) : std::string(value));
}

std::vector<const Switch*> allSwitches(Features features) {
    Switches all;
    for (const Feature& feature : features) {
        for (const Switch& entry : feature.switches) {
            all.insert(std::ranges::upper_bound(all, entry.order, {}, &Switch::order), &entry);
        }
    }
    return all;
}

const Switch& modeOf(const Request& request, Features features) {
    const Switches modes = allModes(features);
    const Switch* const named = findSwitch(request.mode, modes);
    return named != nullptr ? *named : *modes.back();
}

bool takes(const Switch& mode, const Switch& other) {
    return other.name == mode.name ||
           std::ranges::any_of(wordsOf(mode.mode.takes),
                               [&](std::string_view word) { return other.goesBy(word); });
}

std::uint64_t numberBetween(std::uint64_t least, std::uint64_t most, std::string_view value) {
    const std::optional<std::uint64_t> number =
        parseNumber(trimmed(withoutCommas(plainForm(value))));
    if (!number || *number < least || *number > most) {
        throw UsageError("give a whole number from " + withCommas(least) + " to " +
                         withCommas(most) + ", in digits only");
    }
    return *number;
}

Size sizeFrom(std::string_view value, std::string_view example) {
    const std::optional<Size> size = parseSize(value);
    if (!size) {
        throw UsageError(concat("give a width and a height, such as ", example));
    }
    return *size;
}

}  // namespace snake
