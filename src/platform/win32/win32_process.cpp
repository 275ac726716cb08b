#include <array>
#include <chrono>
#include <cstddef>
#include <gsl/util>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/failure.h"
#include "platform/child_process.h"
#include "platform/win32/child_pipe.h"

namespace snake {
namespace {

// A Windows program gets one line, and splits it itself. There a backslash is special only in a run
// that ends at a quote.
std::string asArgument(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) {
        return word;
    }
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char character : word) {
        text.append(character == '"' ? backslashes + 1 : 0, '\\') += character;
        backslashes = character == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

std::wstring commandLineOf(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) {
        line.append(line.empty() ? "" : " ").append(asArgument(word));
    }
    return toWide(line);
}

// Windows kills all that is in the job when its last handle closes, however our process ends.
void setKillOnClose(const Handle& job) {
    requireSuccess(static_cast<bool>(job));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    requireSuccess(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                           sizeof limits) != FALSE);
}

// The process is in the job from its first moment, and inherits no handle but its three streams.
Handle startInJob(std::wstring line, const Handle& job, std::array<HANDLE, 3> streams) {
    setKillOnClose(job);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> storage(size);
    auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    requireSuccess(InitializeProcThreadAttributeList(list, 2, 0, &size) != FALSE);
    const auto freeList = gsl::finally([&] { DeleteProcThreadAttributeList(list); });
    const auto add = [&](DWORD_PTR attribute, std::span<HANDLE> handles) {
        requireSuccess(UpdateProcThreadAttribute(list, 0, attribute,
                                                 static_cast<void*>(handles.data()),
                                                 handles.size_bytes(), nullptr, nullptr) != FALSE);
    };
    std::array jobs{job.get()};
    add(PROC_THREAD_ATTRIBUTE_JOB_LIST, jobs);
    add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams);

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    startup.lpAttributeList = list;
    PROCESS_INFORMATION started{};
    // With a hidden console of its own, it can neither take our keys nor write on our screen.
    const BOOL isStarted = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                                          CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                                          nullptr, &startup.StartupInfo, &started);
    // Windows' message for this has a %1 to fill in. Wine starts a Linux program, but gives it
    // no pipes and returns no handle.
    if (isStarted != FALSE ? started.hProcess == nullptr : GetLastError() == ERROR_BAD_EXE_FORMAT) {
        throw Failure("It is not a Windows program");
    }
    requireSuccess(isStarted != FALSE);
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

class Win32Process final : public ChildProcess {
public:
    explicit Win32Process(std::span<const std::string> words)
        : process_(startInJob(commandLineOf(words), job_,
                              {input_.theirs(), output_.theirs(), errors_.theirs()})) {
        for (ChildPipe* pipe : {&input_, &output_, &errors_}) {
            pipe->closeTheirs();
        }
    }

    void send(std::string text) override { input_.startWriting(std::move(text)); }
    bool isSending() const override { return input_.isBusy(); }
    void closeInput() override { input_.closeOurs(); }

    Received receive(Clock::duration timeout) override {
        const bool wasOpen = !hasClosedOutput();
        output_.startReading();
        errors_.startReading();
        if (wasOpen && hasClosedOutput()) {
            timeout = {};  // something has happened already
        }
        sleepOnPipes(
            gsl::narrow_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count()));
        input_.finish();
        return {std::string(output_.finish()), std::string(errors_.finish())};
    }

    bool hasClosedOutput() const override { return output_.isClosed(); }

    std::optional<std::string> ending() override {
        DWORD code = 0;
        if (WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0 ||
            GetExitCodeProcess(process_.get(), &code) == FALSE) {
            return std::nullopt;
        }
        // The code of a crash is known by its hexadecimal form, such as 0xC0000005.
        return code > 0xFFFF ? concat("exited with code 0x", inHex(code, 1))
                             : concat("exited with code ", code);
    }

private:
    void sleepOnPipes(DWORD milliseconds) const {
        std::vector<HANDLE> events;
        for (const ChildPipe* pipe : {&output_, &errors_, &input_}) {
            if (pipe->isBusy()) {
                events.push_back(pipe->event());
            }
        }
        if (events.empty()) {
            events.push_back(process_.get());
        }
        WaitForMultipleObjects(gsl::narrow_cast<DWORD>(events.size()), events.data(), FALSE,
                               milliseconds);
    }

    ChildPipe input_{ChildPipe::Flow::toChild};
    ChildPipe output_{ChildPipe::Flow::fromChild};
    ChildPipe errors_{ChildPipe::Flow::fromChild};
    Handle job_{CreateJobObjectW(nullptr, nullptr)};
    Handle process_;
};

}  // namespace

std::unique_ptr<ChildProcess> startSystemProcess(std::span<const std::string> words) {
    return std::make_unique<Win32Process>(words);
}

}  // namespace snake
