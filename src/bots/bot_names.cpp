#include "bots/bot_names.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "bots/bot_command.h"
#include "console/frame.h"
#include "game/player.h"

namespace snake {
namespace {

// Accents, joiners and variation selectors. Alone they cannot be seen, but they change a letter.
bool shapesLetter(char32_t character) {
    return (character >= 0x0300 && character <= 0x036F) || character == 0x200C ||
           character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F);
}

bool fitsInName(char32_t character) {
    const char32_t plain = plainForm(character);
    return plain < 0x80
               ? (plain >= 'a' && plain <= 'z') || (plain >= '0' && plain <= '9') || plain == '_' ||
                     plain == '-'
               : shapesLetter(character) || (isPrintable(character) && !troubleWith(character));
}

// A letter is not parted from its marks.
std::string cutTo(std::size_t length, const std::u32string& name) {
    while (length > 1 && length < name.size() && columnsOf(name[length]) == 0) {
        --length;
    }
    return toUtf8(name.substr(0, length));
}

// Empty if the text has nothing that a name can hold.
std::string asName(std::string_view text) {
    std::u32string characters = charactersOf(text);
    std::ranges::replace(characters, U' ', U'_');
    std::erase_if(characters, [](char32_t each) { return !fitsInName(each); });
    characters.erase(characters.begin(), std::ranges::find_if(characters, [](char32_t each) {
                         return each != '-' && columnsOf(each) > 0;
                     }));
    // A bare number would look like a rank or one of the computer's opponents.
    if (const std::string plain = plainForm(toUtf8(characters));
        plain == kYou || parseNumber(plain)) {
        characters.insert(0, U"bot");
    }
    return cutTo(kLongestName, characters);
}

// The best first: the name of the script or program, its folders, and then the other words.
std::vector<std::string> possibleNames(const std::string& command) {
    std::vector<std::string> words = commandWords(command);
    const auto script = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
        const std::size_t dot = word.rfind('.');
        return dot != std::string::npos && !word.starts_with('-') &&
               !parseNumber(word.substr(dot + 1));
    });
    std::ranges::rotate(words, script);
    std::erase(words, "");
    std::vector<std::string> names;
    for (const std::string& word : words) {
        std::vector<std::string> path = piecesOf(word, "/\\");
        path.back() = path.back().substr(0, path.back().rfind('.'));
        std::ranges::reverse(path);
        std::ranges::transform(path, std::back_inserter(names), asName);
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
            name = cutTo(kLongestName - ending.size(), stem) + ending;
        }
    }
}

}  // namespace

bool isPlayersName(std::string_view word) {
    const std::u32string characters = charactersOf(word);
    return columnsOf(word) > 0 && characters.size() <= kLongestName &&
           std::ranges::all_of(characters, fitsInName);
}

std::vector<std::string> distinctNames(std::span<const std::string> commands,
                                       std::span<const std::string> others) {
    std::map<std::string, std::set<std::string>> commandsWith;
    for (const std::string& command : commands) {
        for (const std::string& name : possibleNames(command)) {
            commandsWith[name].insert(command);
        }
    }
    std::vector<std::string> names;
    for (const std::string& command : commands) {
        names.push_back(std::ranges::min(possibleNames(command), {}, [&](const std::string& name) {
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
