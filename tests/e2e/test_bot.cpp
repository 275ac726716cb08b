// A bot for the end-to-end tests. Its first argument says how it behaves, or misbehaves.

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <span>
#include <thread>
#include <vector>

#include "files/files.h"
#include "patience.h"
#include "support/tour_bot.h"

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace snake {
namespace {

using Arguments = std::vector<std::filesystem::path>;

// Longer than a test waits, or a bot that was never stopped would pass for one that was. It has an
// end so that a failing test leaves nothing behind.
constexpr std::chrono::seconds kLifetime = 2 * e2e::kPatience;
constexpr std::chrono::milliseconds kNap{10};

void hang() {
    std::this_thread::sleep_for(kLifetime);
}

void waitForCue(const std::filesystem::path& folder) {
    for (auto naps = kLifetime / kNap; naps > 0 && !exists(folder / "cue"); --naps) {
        std::this_thread::sleep_for(kNap);
    }
}

void play(const std::function<void(const std::string&)>& answer) {
    for (std::string question; std::getline(std::cin, question);) {
        answer(question);
    }
}

void answerWell(const std::string& question) {
    std::cout << tourAnswer(question) << '\n' << std::flush;
}

void flood(std::ostream& stream, const std::string& piece) {
    std::string text;
    while (text.size() < 10'000) {
        text += piece;
    }
    while (stream << text << std::flush) {
    }
}

// Shows that it is alive by making a file grow.
void beat(const std::filesystem::path& file) {
    static_cast<void>(std::signal(SIGTERM, SIG_IGN));
    for (auto naps = kLifetime / kNap; naps > 0; --naps) {
        std::ofstream(file, std::ios::app) << '.';
        std::this_thread::sleep_for(kNap);
    }
}

void beatWithChild(const Arguments& arguments) {
#ifdef _WIN32
    const std::wstring file = L'"' + arguments.at(2).wstring() + L'"';
    _wspawnl(_P_NOWAIT, arguments[0].c_str(), L"child", L"beat", file.c_str(), nullptr);
#else
    if (fork() == 0) {
        beat(arguments.at(2));
        return;
    }
#endif
    beat(arguments.at(3));
}

void writeOnConsole() {
#ifdef _WIN32
    std::ofstream("CONOUT$") << "spoiled";
#else
    std::ofstream("/dev/tty") << "spoiled";
    for (int descriptor = 3; descriptor < 100; ++descriptor) {
        if (fcntl(descriptor, F_GETFD) >= 0) {
            std::cout << "inherited " << descriptor << '\n';
        }
    }
#endif
}

void closeOutputAndStay() {
    std::fclose(stdout);
    hang();
}

void exitAfterOneMove() {
    std::string question;
    std::getline(std::cin, question);
    answerWell(question);
    std::cerr << "Traceback\n\x1B[2Jlast words\n";
    std::exit(3);
}

void logQuestions(const std::filesystem::path& file) {
    std::ofstream log(file, std::ios::binary);
    play([&](const std::string& question) {
        log << question << '\n';
        answerWell(question);
    });
    log << "end of input\n";
}

void saveSlowlyAtEnd(const std::filesystem::path& file) {
    play(answerWell);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    std::ofstream(file) << "saved";
}

// Exits at once if another bot has the folder.
void playAlone(const std::filesystem::path& folder) {
    if (std::filesystem::create_directory(folder)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        std::filesystem::remove(folder);
        play(answerWell);
    }
}

void tellPythonEncoding() {
#ifdef _WIN32
    std::array<char, 32> text{};
    GetEnvironmentVariableA("PYTHONIOENCODING", text.data(), DWORD{32});
    const char* const encoding = text.data();
#else
    const char* const encoding = std::getenv("PYTHONIOENCODING");
#endif
    std::cerr << '<' << (encoding == nullptr ? "" : encoding) << '>';
}

void answerAfterNotes(const std::string& question) {
    std::cerr << std::string(200'000, 'n');
    answerWell(question);
}

// It answers the cue with a new file, for Windows cannot remove one that the test still has open.
void writeNotesOnCue(const std::filesystem::path& folder) {
    waitForCue(folder);
    std::cerr << "first note\n";
    std::cerr << "second note\n";
    std::ofstream(folder / "done") << '.';
    hang();
}

// Only its first answer is flushed. It reads without std::cin, which would flush for it.
void answerWithoutFlush() {
    std::string first;
    std::getline(std::cin, first);
    answerWell(first);
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
        std::fputs(byte == '\n' ? "d\n" : "", stdout);
    }
}

int behave(const Arguments& arguments) {
    const std::map<std::string, std::function<void()>> behaviours{
        {"tour", [] { play(answerWell); }},
        {"crlf", [] { play([](auto& line) { std::cout << tourAnswer(line) << "\r\n"; }); }},
        {"log", [&] { logQuestions(arguments.at(2)); }},
        {"save", [&] { saveSlowlyAtEnd(arguments.at(2)); }},
        {"alone", [&] { playAlone(arguments.at(2)); }},
        {"encoding", tellPythonEncoding},
        {"stub", [] { std::exit(9009); }},
        {"chatty", [] { play(answerAfterNotes); }},
        {"cued", [&] { waitForCue(arguments.at(2)), play(answerWell); }},
        {"notes", [&] { writeNotesOnCue(arguments.at(2)); }},
        {"straight", [] { play([](auto&) { std::cout << "d\n"; }); }},
        {"echo", [] { play([](auto& line) { std::cout << line << '\n'; }); }},
        {"exit", exitAfterOneMove},
        {"abort", [] { std::abort(); }},
        {"close", closeOutputAndStay},
        {"unflushed", answerWithoutFlush},
        {"deaf", [] { flood(std::cout, "d\n"); }},
        {"endless", [] { flood(std::cout, "d"); }},
        {"noisy", [] { flood(std::cerr, "\x1B[2Jnoise\n"); }},
        {"console", [] { writeOnConsole(), play(answerWell); }},
        {"stay", [] { play(answerWell), hang(); }},
        {"beat", [&] { beat(arguments.at(2)); }},
        {"family", [&] { beatWithChild(arguments); }},
        {"arguments",
         [&] {
             for (const std::filesystem::path& word : std::span(arguments).subspan(2)) {
                 std::cerr << '<' << nameOf(word) << '>';
             }
         }},
    };
    behaviours.at(nameOf(arguments.at(1)))();
    return 0;
}

}  // namespace
}  // namespace snake

#ifdef _WIN32
int wmain(int count, wchar_t** values) {  // NOLINT(bugprone-exception-escape)
#else
int main(int count, char** values) {  // NOLINT(bugprone-exception-escape)
#endif
    return snake::behave({values, values + count});
}
