#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "platform/win32/handle.h"

namespace snake {

// A pipe to or from a child. An anonymous pipe cannot be waited on with a time limit, so this is a
// named one. Our end is overlapped: a read or write is started, and an event tells when it is done.
class ChildPipe {
public:
    enum class Flow : std::uint8_t { toChild, fromChild };

    explicit ChildPipe(Flow flow);
    ChildPipe(const ChildPipe&) = delete;
    ChildPipe& operator=(const ChildPipe&) = delete;
    ~ChildPipe() { closeOurs(); }

    HANDLE theirs() const { return theirs_ ? theirs_->get() : nullptr; }
    void closeTheirs() { theirs_.reset(); }
    void closeOurs();
    bool isClosed() const { return !ours_; }

    void startWriting(std::string text);
    void startReading();
    // From the start of a read or write until it is finished.
    bool isBusy() const { return isBusy_; }
    HANDLE event() const { return event_.get(); }
    // If the read or write is done, gives its bytes. The pipe closes if the child's end has.
    std::string_view finish();

private:
    HANDLE ours() const { return ours_ ? ours_->get() : nullptr; }
    void noteStart(BOOL isDone);

    Handle event_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    std::optional<Handle> ours_;
    std::optional<Handle> theirs_;
    OVERLAPPED operation_{};
    std::string buffer_;  // used by Windows while the pipe is busy
    bool isBusy_ = false;
};

}  // namespace snake
