#include "bots/bot_command.h"

#include <algorithm>
#include <cstddef>

#include "files/files.h"

namespace snake {
namespace {

constexpr std::string_view kPythonAdvice = "Python may be called python, python3 or py.";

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

bool isBatchFile(const std::string& name) {
    return plainForm(name).ends_with(".bat") || plainForm(name).ends_with(".cmd");
}

// Of "C:\Eng 1\bot.exe --fast", Windows would run C:\Eng.exe.
bool startsWithSplitPath(const std::vector<std::string>& words) {
    const auto isRestOfPath = [](const std::string& word) {
        return (plainForm(word).ends_with(".exe") || isBatchFile(word)) && !word.starts_with('-') &&
               !isThere(word);
    };
    return words.front().find_first_of("/\\") != std::string::npos && !isFile(words.front()) &&
           std::any_of(words.begin() + 1, words.end(), isRestOfPath);
}

std::string adviceOnLineEnds(const std::string& program) {
    const std::string start = startOfFile(program);
    return start.starts_with("#!") && start.substr(0, start.find('\n')).ends_with('\r')
               ? "Its #! line ends in CRLF, so its interpreter is not found. Save it with LF."
               : "";
}

// Windows adds only .exe to a name, where cmd tries these endings too.
std::string adviceOnBatchFiles(const Host& host, const std::string& program) {
    for (const std::string& folder : piecesOf(".;" + host.variable("PATH"), ";")) {
        for (const std::string& name : {program + ".cmd", program + ".bat"}) {
            if (isFile(nameOf(pathOf(folder) / pathOf(name)))) {
                return concat("A batch file needs its ending: ", inQuotes(name), '.');
            }
        }
    }
    return "";
}

std::string adviceOnStarting(const Host& host, const std::string& program) {
    const bool isWindows = host.shell() == Shell::cmd;
    if (std::string advice =
            isWindows ? adviceOnBatchFiles(host, program) : adviceOnLineEnds(program);
        !advice.empty()) {
        return advice;
    }
    if (program == "python" || program == "python3" || program == "py") {
        return std::string(kPythonAdvice);
    }
    if (!isFile(program)) {
        return "";
    }
    return concat("Put a script's interpreter first, as in \"python bot.py\"",
                  isWindows ? "." : ", and ./ before a program in this folder.");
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

std::vector<std::string> commandWords(const std::string& text) {
    return isFile(text) ? std::vector{text} : splitCommand(text);
}

// cmd and PowerShell escape a double quote differently, but both pass on a single one.
std::string botSwitch(const std::string& text, Shell shell) {
    if (shell != Shell::cmd || text.find('"') == std::string::npos ||
        text.find('\'') != std::string::npos) {
        return "/bot:" + quotedFor(shell, text);
    }
    std::string respelled;
    for (const std::string& word : commandWords(text)) {
        const bool isPlain = !word.empty() && word.find_first_of(" \t") == std::string::npos;
        respelled += concat(isPlain ? word : concat('\'', word, '\''), ' ');
    }
    return "/bot:" + quotedFor(shell, trimmed(respelled));
}

std::string adviceOnExit(const std::string& text, std::int64_t code) {
    // Where Python is missing, Windows has a python.exe that only gives this code.
    if (code == 9009) {
        return concat("On Windows that code means a program that is not installed. ",
                      kPythonAdvice);
    }
    // As from #!/usr/bin/env.
    return code == 127 ? adviceOnLineEnds(commandWords(text).front()) : "";
}

std::string adviceOnNonsense(const std::string& text) {
    return concat("An answer is a line of w, a, s and d. Print anything else to standard error.",
                  isBatchFile(commandWords(text).front())
                      ? " A batch file prints its own commands unless it starts with @echo off."
                      : "");
}

std::unique_ptr<ChildProcess> startCommand(Host& host, const std::string& text) {
    const std::vector<std::string> words = commandWords(text);
    if (startsWithSplitPath(words)) {
        throw Failure(concat(
            "cannot start the bot ", inQuotes(text),
            ": there is no such file. Before arguments, put a path with spaces in single quotes."));
    }
    try {
        return host.startProcess(words);
    } catch (const Failure& failure) {
        const std::string_view reason = trimmed(failure.what());
        const std::string advice = adviceOnStarting(host, words.front());
        throw Failure(concat("cannot start the bot ", inQuotes(words.front()), ": ", reason,
                             reason.ends_with('.') ? "" : ".", advice.empty() ? "" : " ", advice));
    }
}

}  // namespace snake
