#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <gsl/narrow>
#include <gsl/util>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/failure.h"
#include "console/child_process.h"
#include "console/win32/win32.h"

namespace snake {
namespace {

// A pipe to or from a child. An anonymous pipe cannot be waited on with a time limit, so this is a
// named one. Our end is overlapped: a read or write is started, and an event tells when it is done.
class ChildPipe {
public:
    enum class Flow : std::uint8_t { toChild, fromChild };

    explicit ChildPipe(Flow flow) {
        requireSuccess(static_cast<bool>(event_));
        operation_.hEvent = event();

        static std::atomic<unsigned> count = 0;
        const std::wstring name =
            toWide(concat(R"(\\.\pipe\snake-)", GetCurrentProcessId(), '-', count++));
        const bool weWrite = flow == Flow::toChild;
        const DWORD access = weWrite ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
        constexpr DWORD kSize = ChildProcess::kPipeSize;
        ours_ = fileHandle(CreateNamedPipeW(
            name.c_str(), access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_REJECT_REMOTE_CLIENTS, 1, kSize, kSize, 0, nullptr));
        requireSuccess(ours() != nullptr);

        // Some runtimes ask for a pipe's state or set it, as they may with an anonymous one.
        const DWORD rights =
            weWrite ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
        SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
        theirs_ = fileHandle(
            CreateFileW(name.c_str(), rights, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
        requireSuccess(theirs() != nullptr);
    }

    ChildPipe(const ChildPipe&) = delete;
    ChildPipe& operator=(const ChildPipe&) = delete;
    ~ChildPipe() { closeOurs(); }

    HANDLE theirs() const { return theirs_.get(); }
    void closeTheirs() { theirs_.reset(); }
    void closeOurs() {
        if (isBusy_) {
            DWORD count = 0;
            CancelIoEx(ours(), &operation_);
            GetOverlappedResult(ours(), &operation_, &count, TRUE);
            isBusy_ = false;
        }
        ours_.reset();
    }

    bool isClosed() const { return !ours_; }

    void startWriting(std::string text) {
        if (!isClosed()) {
            buffer_ = std::move(text);
            const auto size = gsl::narrow<DWORD>(buffer_.size());
            noteStart(WriteFile(ours(), buffer_.data(), size, nullptr, &operation_));
            finish();
        }
    }

    void startReading() {
        if (!isClosed() && !isBusy_) {
            constexpr DWORD kSize = ChildProcess::kPipeSize;
            buffer_.resize(kSize);
            noteStart(ReadFile(ours(), buffer_.data(), kSize, nullptr, &operation_));
        }
    }

    // From the start of a read or write until it is finished.
    bool isBusy() const { return isBusy_; }
    HANDLE event() const { return event_.get(); }
    // If the read or write is done, gives its bytes. The pipe closes if the child's end has.
    std::string_view finish() {
        if (!isBusy_ || !HasOverlappedIoCompleted(&operation_)) {
            return {};
        }
        isBusy_ = false;
        DWORD count = 0;
        if (GetOverlappedResult(ours(), &operation_, &count, FALSE) == FALSE) {
            closeOurs();
        }
        return {buffer_.data(), count};
    }

private:
    HANDLE ours() const { return ours_.get(); }
    void noteStart(BOOL isDone) {
        isBusy_ = isDone != FALSE || GetLastError() == ERROR_IO_PENDING;
        if (!isBusy_) {
            closeOurs();
        }
    }

    Handle event_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    Handle ours_;
    Handle theirs_;
    OVERLAPPED operation_{};
    std::string buffer_;  // used by Windows while the pipe is busy
    bool isBusy_ = false;
};

// A Windows program gets one line, and splits it itself. There a backslash is special only in a run
// that ends at a quote. cmd, which runs batch files, has more special characters and its own
// escapes.
std::string asArgument(const std::string& word, bool isForCmd) {
    const char* const special = isForCmd ? " \t\"&|<>^()%!,;=" : " \t\"";
    if (!word.empty() && word.find_first_of(special) == std::string::npos) {
        return word;
    }
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char character : word) {
        if (character == '"') {
            text.append(backslashes, '\\') += isForCmd ? '"' : '\\';
        } else if (character == '%' && isForCmd) {
            // cmd expands %NAME% even in quotes. This empty part of %cd% breaks up the name.
            text += "%%cd:~,";
        }
        text += character;
        backslashes = character == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

// The whole path, with backslashes. Empty if there is no such file.
std::string findProgram(const std::string& name) {
    constexpr DWORD kLongestPath = 32'768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(
        SearchPathW(nullptr, toWide(name).c_str(), L".exe", kLongestPath, path.data(), nullptr));
    return fromWide(path);
}

std::wstring commandLineOf(std::span<const std::string> words) {
    const std::string path = findProgram(words.front());
    const bool isBatch = plainForm(path).ends_with(".bat") || plainForm(path).ends_with(".cmd");
    std::string line = asArgument(isBatch ? path : words.front(), isBatch);
    for (const std::string& word : words.subspan(1)) {
        line += ' ' + asArgument(word, isBatch);
    }
    if (!isBatch) {
        return toWide(line);
    }
    if (line.find_first_of("\r\n") != std::string::npos) {
        throw Failure("A batch file cannot be given an argument with a line end");
    }
    // Left to itself, CreateProcess would give cmd the line without the outer quotes that /s takes.
    std::wstring system(MAX_PATH, L'\0');
    system.resize(GetSystemDirectoryW(system.data(), MAX_PATH));
    return system + LR"(\cmd.exe /d /e:on /v:off /s /c ")" + toWide(line) + L'"';
}

// For the codes with which Windows ends a program that it could not load.
const char* causeOf(DWORD exitCode) {
    switch (exitCode) {
        case 0xC0000135:
            return ": a DLL that it needs was not found";
        case 0xC0000139:
            return ": a DLL that it needs is of the wrong version";
        case 0xC000007B:
            return ": a DLL that it needs is damaged, or for another kind of processor";
        default:
            return "";
    }
}

// The process joins the job before it runs, and inherits no handle but its three streams.
Handle startInJob(std::wstring line, const Handle& job, std::array<HANDLE, 3> streams) {
    // Windows kills all that is in the job when its last handle closes, however our process ends.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    requireSuccess(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                           sizeof limits) != FALSE);

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    requireSuccess(InitializeProcThreadAttributeList(list, 1, 0, &size) != FALSE);
    const auto freeList = gsl::finally([&] { DeleteProcThreadAttributeList(list); });
    requireSuccess(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                             static_cast<void*>(streams.data()), sizeof streams,
                                             nullptr, nullptr) != FALSE);

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    startup.lpAttributeList = list;
    PROCESS_INFORMATION started{};
    // With a hidden console of its own, it can neither take our keys nor write on our screen.
    const BOOL isStarted =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                       nullptr, &startup.StartupInfo, &started);
    // Windows' message for this has a %1 to fill in. Wine starts a Linux program, but gives it
    // no pipes and returns no handle.
    if (isStarted != FALSE ? started.hProcess == nullptr : GetLastError() == ERROR_BAD_EXE_FORMAT) {
        throw Failure("It is not a Windows program");
    }
    requireSuccess(isStarted != FALSE);
    // A packaged program, as from the Store, takes no job at its creation and may refuse one now.
    // It plays all the same, and ~Win32Process ends it.
    AssignProcessToJobObject(job.get(), started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

// Under Wine, a child starts the conhost.exe of its hidden console, which inherits its pipes. This
// closes that copy of one, so that we notice when the child closes its own. False if too early.
bool closeInWinesConhost(const Handle& job, HANDLE pipe) {
    // A JOBOBJECT_BASIC_PROCESS_ID_LIST with room for the first two processes.
    struct {
        DWORD assigned, listed;
        ULONG_PTR child, conhost;
    } ids{};
    QueryInformationJobObject(job.get(), JobObjectBasicProcessIdList, &ids, sizeof ids, nullptr);
    const Handle conhost(OpenProcess(PROCESS_ALL_ACCESS, FALSE, static_cast<DWORD>(ids.conhost)));
    std::wstring name(MAX_PATH, L'\0');
    DWORD size = MAX_PATH;
    if (QueryFullProcessImageNameW(conhost.get(), 0, name.data(), &size) == FALSE ||
        !name.substr(0, size).ends_with(L"\\conhost.exe")) {
        return false;
    }
    HANDLE copy = nullptr;
    DuplicateHandle(conhost.get(), pipe, GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS | DUPLICATE_CLOSE_SOURCE);
    CloseHandle(copy);
    return true;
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
    Win32Process(const Win32Process&) = delete;
    Win32Process& operator=(const Win32Process&) = delete;
    ~Win32Process() override { TerminateProcess(process_.get(), 1); }

    void send(std::string text) override { input_.startWriting(std::move(text)); }
    bool isSending() const override { return input_.isBusy(); }
    void closeInput() override { input_.closeOurs(); }

    Received receive(Clock::duration timeout) override {
        const bool wasOpen = !hasClosedOutput();
        output_.startReading();
        errors_.startReading();
        if (wasOpen && hasClosedOutput()) {
            timeout = {};  // the output has just closed, so there is no need to wait
        }
        sleepOnPipes(
            gsl::narrow_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count()));
        input_.finish();
        isOutputShared_ = isOutputShared_ && !closeInWinesConhost(job_, childsOutput_);
        return {std::string(output_.finish()), std::string(errors_.finish())};
    }

    // A read that was waiting holds only the child's first write, so another takes the rest.
    std::string receiveErrors() override {
        std::string errors(errors_.finish());
        errors_.startReading();
        return errors.append(errors_.finish());
    }

    bool hasClosedOutput() const override { return output_.isClosed(); }

    std::optional<Exit> ending() override {
        DWORD code = 0;
        if (WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0 ||
            GetExitCodeProcess(process_.get(), &code) == FALSE) {
            return std::nullopt;
        }
        // The code of a crash is known by its hexadecimal form, such as 0xC0000005.
        const std::string number = code > 0xFFFF ? "0x" + inHex(code, 1) : concat(code);
        return Exit{"exited with code " + number + causeOf(code), code};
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
    HANDLE childsOutput_ = output_.theirs();
    bool isOutputShared_ = isWine();
    Handle job_{CreateJobObjectW(nullptr, nullptr)};
    Handle process_;
};

}  // namespace

std::unique_ptr<ChildProcess> startSystemProcess(std::span<const std::string> words) {
    // The child inherits this. If it lacks a DLL, it then exits, and waits in no dialog box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    return std::make_unique<Win32Process>(words);
}

}  // namespace snake
