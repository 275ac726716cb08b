#include "console/posix/signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <mutex>
#include <optional>

#include "console/host.h"

namespace snake {
namespace {

// Global, because signal handlers need it.
struct SignalState {
    std::array<int, 2> pipe{-1, -1};
    std::atomic<bool> isStopRaised = false;
    std::mutex guardMutex;
    int guards = 0;
    std::optional<SignalHandlers> stopHandlers;
} signals;

void raiseStop(int signal) {
    signals.isStopRaised = true;
    forwardSignal(signal);
}

}  // namespace

SignalHandlers::~SignalHandlers() {
    for (const auto& [signal, action] : formerActions_) {
        sigaction(signal, &action, nullptr);
    }
}

void SignalHandlers::add(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    // A stop must interrupt a call that blocks, such as opening a pipe that nobody reads.
    action.sa_flags = handler == raiseStop ? 0 : SA_RESTART;
    sigaction(signal, &action, &formerActions_.emplace_back(signal, action).second);
}

void forwardSignal(int signal) {
    const int savedErrno = errno;
    const auto byte = static_cast<unsigned char>(signal);
    // A full pipe will wake the event loop anyway.
    [[maybe_unused]] const ssize_t written = write(signals.pipe[1], &byte, 1);
    errno = savedErrno;
}

int signalDescriptor() {
    static const bool isMade = pipe2(signals.pipe.data(), O_NONBLOCK | O_CLOEXEC) == 0;
    return isMade ? signals.pipe[0] : -1;
}

std::optional<int> takeSignal() {
    unsigned char byte = 0;
    return read(signalDescriptor(), &byte, 1) == 1 ? std::optional<int>(byte) : std::nullopt;
}

StopGuard::StopGuard() {
    const std::scoped_lock lock(signals.guardMutex);
    if (signals.guards++ > 0) {
        return;
    }
    SignalHandlers& handlers = signals.stopHandlers.emplace();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        sigaction(signal, nullptr, &before);
        // Under nohup, the program must survive a hang-up.
        if (signal != SIGHUP || before.sa_handler != SIG_IGN) {
            handlers.add(signal, raiseStop);
        }
    }
}

StopGuard::~StopGuard() {
    const std::scoped_lock lock(signals.guardMutex);
    if (--signals.guards == 0) {
        signals.stopHandlers.reset();
    }
}

bool StopGuard::isRaised() {
    return signals.isStopRaised;
}

}  // namespace snake
