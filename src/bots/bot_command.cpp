#include "bots/bot_command.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <system_error>

#include "base/names.h"
#include "files/files.h"

namespace snake {
namespace {

constexpr std::string_view kPythonAdvice = "Python may be called python, python3 or py.";

struct Interpreter {
    std::string_view name;  // the ending of its scripts
    std::string_view language;
    std::string_view onWindows;
    std::string_view onLinux;
};

// Python's installer for Windows puts py on the PATH, but python only if it is asked to.
constexpr std::array kInterpreters{Interpreter{".py", "Python", "py", "python3"},
                                   Interpreter{".js", "Node.js", "node", "node"}};

std::string endingOf(const std::string& file) {
    return plainForm(nameOf(pathOf(file).extension()));
}

bool isMarkedExecutable(const std::string& file) {
    using std::filesystem::perms;
    std::error_code ignored;
    return (std::filesystem::status(pathOf(file), ignored).permissions() & perms::owner_exec) !=
           perms::none;
}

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

// Null unless the file is a script that needs one. On Linux, one that can be run by its #! line
// has chosen its own.
const Interpreter* interpreterFor(const std::string& file, Shell shell) {
    const Interpreter* const usual = findIn(kInterpreters, endingOf(file));
    if (usual == nullptr || !isFile(file)) {
        return nullptr;
    }
    const bool runsItself = shell == Shell::posix && isMarkedExecutable(file) &&
                            startOfFile(file).starts_with("#!") && adviceOnLineEnds(file).empty();
    return runsItself ? nullptr : usual;
}

bool isScript(const std::string& file) {
    return findIn(kInterpreters, endingOf(file)) != nullptr && isFile(file);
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
    if (!isFile(program) || isScript(program)) {
        return "";
    }
    return concat("Put a script's interpreter first, as in \"ruby bot.rb\"",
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
    std::vector<std::string> words = commandWords(text);
    if (startsWithSplitPath(words)) {
        throw Failure(concat(
            "cannot start the bot ", inQuotes(text),
            ": there is no such file. Before arguments, put a path with spaces in single quotes."));
    }
    const std::string file = words.front();
    // A bare name would be sought on the PATH, or be taken for an option if it starts with a dash.
    if (isScript(file) && !pathOf(file).has_parent_path()) {
        words.front() = "./" + file;
    }
    const Interpreter* const interpreter = interpreterFor(file, host.shell());
    if (interpreter != nullptr) {
        words.emplace(words.begin(),
                      host.shell() == Shell::cmd ? interpreter->onWindows : interpreter->onLinux);
    }
    try {
        return host.startProcess(words);
    } catch (const Failure& failure) {
        const std::string reason = withFullStop(failure.what());
        if (interpreter != nullptr) {
            throw Failure(concat("cannot start ", words.front(), " for the bot ", inQuotes(file),
                                 ": ", reason, " Install ", interpreter->language,
                                 ", or give /bot its program and then the file."));
        }
        const std::string advice = adviceOnStarting(host, file);
        throw Failure(concat("cannot start the bot ", inQuotes(file), ": ", reason,
                             advice.empty() ? "" : " ", advice));
    }
}

std::string withFullStop(std::string_view reason) {
    return concat(trimmed(reason), trimmed(reason).ends_with('.') ? "" : ".");
}

std::string whyNoBot(const std::string& file, Shell shell) {
    if (isHidden(file)) {
        return "it is hidden";
    }
    if (!isFile(file)) {
        std::error_code ignored;
        return is_directory(pathOf(file), ignored) ? "it is a folder" : "it is no plain file";
    }
    if (isScript(file)) {
        return "";
    }
    // A disk from Windows shows every file as executable, so on Linux its start counts too.
    const std::string start = shell == Shell::cmd ? "" : startOfFile(file);
    const bool isProgram = shell == Shell::cmd
                               ? endingOf(file) == ".exe" || isBatchFile(file)
                               : start.starts_with("#!") || start.starts_with("\177ELF");
    if (!isProgram) {
        return concat("it is no program, and no ", alternatives(namesIn(kInterpreters)), " file");
    }
    if (plainForm(nameOf(pathOf(file).stem())) == "snake") {
        return "it has the name of the game itself";
    }
    return shell == Shell::cmd || isMarkedExecutable(file) ? "" : "it is not marked as executable";
}

}  // namespace snake
