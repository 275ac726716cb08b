#include "bot/bot_command.h"

#include "storage/files.h"

namespace snake {
namespace {

std::string takeCommandWord(std::string_view& text) {
    std::string word;
    // Within a word a single quote is an apostrophe, as in C:\Users\O'Neil.
    for (bool isFirst = true; !trimmed(text.substr(0, 1)).empty(); isFirst = false) {
        const char character = text.front();
        text.remove_prefix(1);
        if (character == '"' || (character == '\'' && isFirst)) {
            const std::size_t end = text.find(character);
            if (end == std::string_view::npos) {
                throw UsageError("a quote in the command is not closed");
            }
            word += text.substr(0, end);
            text.remove_prefix(end + 1);
        } else {
            word += character;
        }
    }
    return word;
}

std::string adviceOnStarting(const std::string& program) {
    if (program == "python" || program == "python3" || program == "py") {
        return " Python may be called python, python3 or py.";
    }
    return isFile(program) ? " Put a script's interpreter first, as in \"python bot.py\", and ./ "
                             "before a program in this folder."
                           : "";
}

}  // namespace

std::vector<std::string> splitCommand(std::string_view text) {
    std::vector<std::string> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        words.push_back(takeCommandWord(text));
    }
    if (words.empty() || words.front().empty()) {
        throw UsageError("give a command, such as /bot:\"python bot.py\"");
    }
    return words;
}

std::unique_ptr<ChildProcess> startCommand(Host& host, const std::string& text) {
    // The shell has taken the quotes from /bot:"C:\My bots\bot.exe".
    const std::vector<std::string> words = isFile(text) ? std::vector{text} : splitCommand(text);
    try {
        return host.startProcess(words);
    } catch (const Failure& failure) {
        const std::string_view reason = trimmed(failure.what());
        throw Failure("cannot start the bot " + inQuotes(words.front()) + ": " +
                      std::string(reason) + (reason.ends_with('.') ? "" : ".") +
                      adviceOnStarting(words.front()));
    }
}

}  // namespace snake
