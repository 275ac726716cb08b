// What host.h and system_files.h ask of Windows.
#include <io.h>
#include <share.h>

#include <array>
#include <bit>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <gsl/narrow>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "console/host.h"
#include "console/system_files.h"
#include "console/win32/win32.h"
// This one needs windows.h first.
#include <mmsystem.h>

namespace snake {
namespace {

HANDLE handleOf(Stream stream) {
    return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool writeToFile(HANDLE file, std::string_view bytes) {
    while (!bytes.empty()) {
        DWORD written = 0;
        if (WriteFile(file, bytes.data(), gsl::narrow<DWORD>(bytes.size()), &written, nullptr) ==
                FALSE ||
            written == 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

std::optional<std::string> readConsoleLine(HANDLE keyboard) {
    constexpr wchar_t kCtrlZ = 0x1A;
    std::wstring line;
    while (!line.ends_with(L'\n')) {
        std::array<wchar_t, 256> part{};
        DWORD count = 0;
        if (ReadConsoleW(keyboard, part.data(), DWORD{256}, &count, nullptr) == FALSE ||
            count == 0 || part[0] == kCtrlZ) {
            return std::nullopt;
        }
        line.append(part.data(), count);
    }
    line.pop_back();
    return fromWide(line).substr(0, Host::kLongestLine + 1);
}

std::optional<std::string> readFileLine(HANDLE file) {
    std::string line;
    char byte = 0;
    DWORD count = 0;
    while (line.size() <= Host::kLongestLine &&
           ReadFile(file, &byte, 1, &count, nullptr) != FALSE && count == 1 && byte != '\n') {
        line += byte;
    }
    if (line.empty() && byte != '\n') {
        return std::nullopt;
    }
    // cmd's `echo` writes to a pipe in the console's output code page.
    const bool isUtf8 = toUtf8(charactersOf(line)) == line;
    return isUtf8 || line.size() > Host::kLongestLine
               ? line
               : fromWide(toWide(line, GetConsoleOutputCP()));
}

// Plays one sound at a time, and stops it when destroyed. It has a thread, because even with
// SND_ASYNC, PlaySound waits for the sound before to stop.
class Speaker {
public:
    // A sound that has not started yet is dropped for this one.
    void play(std::string wavBytes) {
        const std::scoped_lock lock(mutex_);
        next_ = std::move(wavBytes);
        hasNext_.notify_one();
    }

private:
    std::string awaitNext(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        hasNext_.wait(lock, stop, [&] { return !next_.empty(); });
        return std::exchange(next_, "");
    }

    void playUntil(const std::stop_token& stop) {
        if (waveOutGetNumDevs() == 0) {
            // Under Wine, ALSA has just complained all over the terminal. This event redraws it.
            INPUT_RECORD resize{};
            resize.EventType = WINDOW_BUFFER_SIZE_EVENT;
            DWORD count = 0;
            WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &resize, 1, &count);
            return;
        }
        std::string playing;  // Windows reads this until the sound ends or is stopped
        while (true) {
            std::string next = awaitNext(stop);
            PlaySoundW(nullptr, nullptr, 0);
            if (stop.stop_requested()) {
                return;
            }
            playing = std::move(next);
            PlaySoundW(reinterpret_cast<const wchar_t*>(playing.data()), nullptr,
                       SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
        }
    }

    std::mutex mutex_;
    std::condition_variable_any hasNext_;
    std::string next_;
    std::jthread thread_{[this](const std::stop_token& stop) { playUntil(stop); }};
};

class Win32Host final : public Host {
public:
    // For child processes, whose standard error is read as UTF-8. Python would use the ANSI code
    // page.
    Win32Host() {
        if (GetEnvironmentVariableW(L"PYTHONIOENCODING", nullptr, 0) == 0) {
            SetEnvironmentVariableW(L"PYTHONIOENCODING", L"utf-8");
        }
    }

    bool write(Stream stream, std::string_view text) override {
        const bool written = isConsole(stream) ? writeToConsole(handleOf(stream), toWide(text))
                                               : writeToFile(handleOf(stream), text);
        lastError_ = GetLastError();
        return written;
    }

    std::string lastError() const override { return errorText(lastError_); }

    bool isConsole(Stream stream) const override { return isConsoleHandle(handleOf(stream)); }

    std::optional<std::string> readLine() override {
        HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
        return inputIsConsole() ? readConsoleLine(input) : readFileLine(input);
    }

    bool inputIsConsole() const override { return isConsoleHandle(GetStdHandle(STD_INPUT_HANDLE)); }

    std::string variable(const std::string& name) const override {
        constexpr DWORD kLongestValue = 32'768;
        std::wstring value(kLongestValue, L'\0');
        value.resize(GetEnvironmentVariableW(toWide(name).c_str(), value.data(), kLongestValue));
        return fromWide(value);
    }

    std::string dataFolder() const override {
        const std::string data = variable("LOCALAPPDATA");
        return data.empty() ? "" : data + "\\Snake";
    }

    std::chrono::local_seconds localTime() const override {
        SYSTEMTIME local{};
        GetLocalTime(&local);
        const std::chrono::local_days day(std::chrono::year(local.wYear) / int{local.wMonth} /
                                          int{local.wDay});
        return day + std::chrono::hours(local.wHour) + std::chrono::minutes(local.wMinute) +
               std::chrono::seconds(local.wSecond);
    }

    Shell shell() const override { return Shell::cmd; }

    // Windows' std::clock measures elapsed time, not CPU time.
    double cpuSeconds() const override {
        FILETIME created{};
        FILETIME ended{};
        FILETIME kernel{};
        FILETIME user{};
        GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
        constexpr double kTicksASecond = 1e7;
        return static_cast<double>(std::bit_cast<std::uint64_t>(kernel) +
                                   std::bit_cast<std::uint64_t>(user)) /
               kTicksASecond;
    }

    bool hasSound() const override { return true; }
    void play(std::string wavBytes) override {
        (speaker_ ? *speaker_ : speaker_.emplace()).play(std::move(wavBytes));
    }

    // Alone on the console means started by a double click, not from a shell.
    void holdWindow() override {
        std::array<DWORD, 2> processes{};
        HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
        if (isWindowClosing() || GetConsoleProcessList(processes.data(), 2) != 1 ||
            !inputIsConsole() || !isConsole(Stream::output) || !isConsole(Stream::error)) {
            return;
        }
        write(Stream::error, "Press a key to close.\n");
        Event event;
        while ((event.kind == Event::Kind::none || event.kind == Event::Kind::resized) &&
               WaitForSingleObject(keyboard, INFINITE) == WAIT_OBJECT_0) {
            event = takeInput(keyboard);
        }
    }

private:
    DWORD lastError_ = 0;
    std::optional<Speaker> speaker_;  // made for the first sound, so that silence costs no thread
};

}  // namespace

int usableCores() {
    DWORD_PTR ours = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
    // There is no mask for a process that spans several groups of 64 cores.
    return ours != 0 ? std::popcount(ours)
                     : static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

std::unique_ptr<Host> openHost() {
    return std::make_unique<Win32Host>();
}

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return _wfsopen(path.c_str(), toWide(mode).c_str(), _SH_DENYNO);
}

// The full path of every device, and of a pipe, is \\.\NAME.
bool isDevice(const std::filesystem::path& path) {
    std::wstring whole(MAX_PATH, L'\0');
    GetFullPathNameW(path.c_str(), MAX_PATH, whole.data(), nullptr);
    return whole.starts_with(LR"(\\.\)");
}

bool isReadOnly(const std::filesystem::path& path) {
    const Handle file = fileHandle(CreateFileW(
        path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
        nullptr, OPEN_EXISTING, 0, nullptr));
    return !file && GetLastError() != ERROR_SHARING_VIOLATION;
}

bool syncStream(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool tryToLock(std::FILE* file) {
    OVERLAPPED fromStart{};
    return LockFileEx(std::bit_cast<HANDLE>(_get_osfhandle(_fileno(file))),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &fromStart) != FALSE ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

}  // namespace snake
