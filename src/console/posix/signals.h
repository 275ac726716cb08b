#pragma once

#include <csignal>
#include <optional>
#include <utility>
#include <vector>

namespace snake {

// Signal handlers that last as long as this object.
class SignalHandlers {
public:
    SignalHandlers() = default;
    SignalHandlers(const SignalHandlers&) = delete;
    SignalHandlers& operator=(const SignalHandlers&) = delete;
    ~SignalHandlers();

    void add(int signal, void (*handler)(int));

private:
    std::vector<std::pair<int, struct sigaction>> formerActions_;
};

// A handler that only puts its signal in a pipe, which the event loop waits on.
void forwardSignal(int signal);
// Readable when there is a signal to take. The first call makes the pipe, or gives -1.
int signalDescriptor();
std::optional<int> takeSignal();

}  // namespace snake
