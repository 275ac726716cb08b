#include "bots/bot_names.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string_view>

#include "base/text.h"

namespace snake {
namespace {

constexpr std::size_t kLongestBotName = 8;  // as in a recording
constexpr std::string_view kNameDigits = "0123456789";

// Empty if the text has no letter or digit that a recording can hold.
std::string asName(std::string_view text) {
    std::string name = plainForm(text);
    std::erase_if(name, [](char each) {
        return (each < 'a' || each > 'z') && kNameDigits.find(each) == std::string_view::npos;
    });
    // A bare number would look like a rank or one of the computer's opponents.
    if (name == "you" ||
        (!name.empty() && name.find_first_not_of(kNameDigits) == std::string::npos)) {
        name.insert(0, "bot");
    }
    if (name.size() > kLongestBotName) {
        // The number at the end of student12 says more than the letters before it.
        const std::size_t digits =
            std::min(name.size() - 1 - name.find_last_not_of(kNameDigits), kLongestBotName - 1);
        name.erase(kLongestBotName - digits, name.size() - kLongestBotName);
    }
    return name;
}

// The best first: the script's or program's own name, its folders, and then the other words.
std::vector<std::string> possibleNames(const BotCommand& bot) {
    std::vector<std::string> words = commandWords(bot.text);
    const auto script = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
        const std::size_t dot = word.rfind('.');
        return dot != std::string::npos && !word.starts_with('-') &&
               word.find_first_not_of(kNameDigits, dot + 1) != std::string::npos;
    });
    if (script != words.end()) {
        std::ranges::rotate(words, script);
    }
    std::vector<std::string> names;
    for (const std::string& word : words) {
        std::vector<std::string> path = piecesOf(word, "/\\");
        std::ranges::reverse(path);
        for (const std::string& part : path) {
            const bool isNumber = part.find_first_not_of("0123456789.") == std::string::npos;
            const std::string stem = isNumber ? part : part.substr(0, part.rfind('.'));
            names.push_back(asName(stem));
            for (const std::string& piece : piecesOf(stem, " _-.=")) {
                names.push_back(asName(piece));
            }
        }
    }
    std::erase(names, "");
    return names.empty() ? std::vector<std::string>{"bot"} : names;
}

void numberRepeats(std::vector<std::string>& names) {
    const std::multiset<std::string> wanted(names.begin(), names.end());
    std::set<std::string> taken(names.begin(), names.end());
    for (std::string& name : names) {
        if (wanted.count(name) == 1) {
            continue;
        }
        const std::string stem = name;
        const bool endsInDigit = kNameDigits.find(stem.back()) != std::string_view::npos;
        for (int number = 1; !taken.insert(name).second; ++number) {
            const std::string ending = concat(endsInDigit ? "n" : "", number);
            name = stem.substr(0, kLongestBotName - ending.size()) + ending;
        }
    }
}

}  // namespace

std::vector<std::string> distinctNames(std::span<const BotCommand> bots,
                                       std::span<const std::string> others) {
    std::vector<std::vector<std::string>> choices;
    std::map<std::string, std::set<std::string>> commandsWith;
    for (const BotCommand& bot : bots) {
        for (const std::string& name : choices.emplace_back(possibleNames(bot))) {
            commandsWith[name].insert(bot.text);
        }
    }
    std::vector<std::string> names;
    names.reserve(bots.size() + others.size());
    for (const std::vector<std::string>& possible : choices) {
        names.push_back(std::ranges::min(
            possible, {}, [&](const std::string& name) { return commandsWith[name].size(); }));
    }
    names.insert(names.end(), others.begin(), others.end());
    numberRepeats(names);
    return names;
}

}  // namespace snake
