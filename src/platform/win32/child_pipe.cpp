#include "platform/win32/child_pipe.h"

#include <atomic>
#include <gsl/narrow>
#include <string>
#include <string_view>
#include <utility>

#include "platform/child_process.h"

namespace snake {

ChildPipe::ChildPipe(Flow flow) {
    requireSuccess(static_cast<bool>(event_));
    operation_.hEvent = event();

    static std::atomic<unsigned> count = 0;
    const std::wstring name =
        toWide(concat(R"(\\.\pipe\snake-)", GetCurrentProcessId(), '-', count++));
    const bool weWrite = flow == Flow::toChild;
    const DWORD access = weWrite ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    constexpr DWORD kSize = ChildProcess::kPipeSize;
    ours_.emplace(CreateNamedPipeW(name.c_str(),
                                   access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                   PIPE_REJECT_REMOTE_CLIENTS, 1, kSize, kSize, 0, nullptr));
    requireSuccess(ours() != nullptr);

    // Some runtimes ask for a pipe's state or set it, as they may with an anonymous one.
    const DWORD rights =
        weWrite ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    theirs_.emplace(CreateFileW(name.c_str(), rights, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
    requireSuccess(theirs() != nullptr);
}

void ChildPipe::closeOurs() {
    if (isBusy_) {
        DWORD count = 0;
        CancelIoEx(ours(), &operation_);
        GetOverlappedResult(ours(), &operation_, &count, TRUE);
        isBusy_ = false;
    }
    ours_.reset();
}

void ChildPipe::startWriting(std::string text) {
    if (!isClosed()) {
        buffer_ = std::move(text);
        const auto size = gsl::narrow<DWORD>(buffer_.size());
        noteStart(WriteFile(ours(), buffer_.data(), size, nullptr, &operation_));
        finish();
    }
}

void ChildPipe::startReading() {
    if (!isClosed() && !isBusy_) {
        constexpr DWORD kSize = ChildProcess::kPipeSize;
        buffer_.resize(kSize);
        noteStart(ReadFile(ours(), buffer_.data(), kSize, nullptr, &operation_));
    }
}

void ChildPipe::noteStart(BOOL isDone) {
    isBusy_ = isDone != FALSE || GetLastError() == ERROR_IO_PENDING;
    if (!isBusy_) {
        closeOurs();
    }
}

std::string_view ChildPipe::finish() {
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

}  // namespace snake
