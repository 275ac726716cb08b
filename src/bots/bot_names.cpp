#include "bots/bot_names.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "game/player.h"

namespace snake {
namespace {

bool fitsInName(char32_t character) {
    const char32_t plain = plainForm(character);
    return plain < 0x80 ? (plain >= 'a' && plain <= 'z') || (plain >= '0' && plain <= '9') ||
                              plain == '_' || plain == '-'
                        : isPrintable(character) && !troubleWith(character);
}

// Empty if the text has nothing that a name can hold.
std::string asName(std::string_view text) {
    std::u32string characters = charactersOf(text);
    std::ranges::replace(characters, U' ', U'_');
    std::erase_if(characters, [](char32_t each) { return !fitsInName(each); });
    characters.erase(0, characters.find_first_not_of('-'));
    // A bare number would look like a rank or one of the computer's opponents.
    if (const std::string plain = plainForm(toUtf8(characters));
        plain == kYou || parseNumber(plain)) {
        characters.insert(0, U"bot");
    }
    return toUtf8(characters.substr(0, kLongestName));
}

// The best first: the name of the script or program, its folders, and then the other words.
std::vector<std::string> possibleNames(const BotCommand& bot) {
    std::vector<std::string> words = commandWords(bot.text);
    const auto script = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
        const std::size_t dot = word.rfind('.');
        return dot != std::string::npos && !word.starts_with('-') &&
               !parseNumber(word.substr(dot + 1));
    });
    std::ranges::rotate(words, script);
    std::vector<std::string> names;
    for (const std::string& word : words) {
        std::vector<std::string> path = piecesOf(word, "/\\");
        path.back() = path.back().substr(0, path.back().rfind('.'));
        std::transform(path.rbegin(), path.rend(), std::back_inserter(names), asName);
    }
    std::erase(names, "");
    return names.empty() ? std::vector<std::string>{"bot"} : names;
}

// Most disks take capitals and small letters as the same.
std::string keyOf(const std::string& name) {
    return nameForFile(plainForm(name));
}

void numberRepeats(std::vector<std::string>& names) {
    std::multiset<std::string> wanted;
    std::ranges::transform(names, std::inserter(wanted, wanted.end()), keyOf);
    std::set<std::string> taken(wanted.begin(), wanted.end());
    for (std::string& name : names) {
        const std::u32string stem = charactersOf(name);
        const bool isRepeated = wanted.count(keyOf(name)) > 1;
        for (int number = 1; isRepeated && !taken.insert(keyOf(name)).second; ++number) {
            const std::string ending =
                concat(stem.back() >= '0' && stem.back() <= '9' ? "n" : "", number);
            name = toUtf8(stem.substr(0, kLongestName - ending.size())) + ending;
        }
    }
}

}  // namespace

bool isPlayersName(std::string_view word) {
    const std::u32string characters = charactersOf(word);
    return !word.empty() && characters.size() <= kLongestName &&
           std::ranges::all_of(characters, fitsInName);
}

std::vector<std::string> distinctNames(std::span<const BotCommand> bots,
                                       std::span<const std::string> others) {
    std::map<std::string, std::set<std::string>> commandsWith;
    for (const BotCommand& bot : bots) {
        for (const std::string& name : possibleNames(bot)) {
            commandsWith[name].insert(bot.text);
        }
    }
    std::vector<std::string> names;
    for (const BotCommand& bot : bots) {
        names.push_back(std::ranges::min(possibleNames(bot), {}, [&](const std::string& name) {
            return commandsWith[name].size();
        }));
    }
    names.insert(names.end(), others.begin(), others.end());
    numberRepeats(names);
    return names;
}

std::string nameForFile(std::string name) {
    std::ranges::replace(name, '-', '_');
    return name;
}

}  // namespace snake
