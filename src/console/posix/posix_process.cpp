#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <gsl/util>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "base/failure.h"
#include "base/text.h"
#include "console/child_process.h"
#include "console/posix/descriptor.h"

namespace snake {
namespace {

void requireNoError(int error) {
    if (error != 0) {
        throw Failure(std::generic_category().message(error));
    }
}

// A pipe to or from a child. Our end never blocks, and either end can be closed early.
struct ChildPipe {
    enum class Flow : std::uint8_t { toChild, fromChild };

    explicit ChildPipe(Flow flow) {
        std::array<int, 2> ends{};
        requireNoError(pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno);
        ours.reset(flow == Flow::toChild ? ends[1] : ends[0]);
        theirs.reset(flow == Flow::toChild ? ends[0] : ends[1]);
        fcntl(ours.get(), F_SETFL, O_NONBLOCK);
    }

    Descriptor ours;  // -1 once closed, which poll ignores
    Descriptor theirs;
};

// A program in a session of its own, so without a terminal, and the process group that it leads.
class ProcessGroup {
public:
    // `streams` become its descriptors from 0 up, and it gets no others.
    ProcessGroup(std::vector<std::string> words, std::initializer_list<int> streams) {
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        const auto freeFiles = gsl::finally([&] { posix_spawn_file_actions_destroy(&files); });
        int count = 0;
        for (const int stream : streams) {
            requireNoError(posix_spawn_file_actions_adddup2(&files, stream, count++));
        }
        requireNoError(posix_spawn_file_actions_addclosefrom_np(&files, count));

        posix_spawnattr_t settings;
        posix_spawnattr_init(&settings);
        const auto freeSettings = gsl::finally([&] { posix_spawnattr_destroy(&settings); });
        sigset_t all;
        sigfillset(&all);
        posix_spawnattr_setsigdefault(&settings, &all);  // it would inherit those that we ignore
        posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](auto& word) { return word.data(); });
        requireNoError(
            posix_spawnp(&leader_, arguments[0], &files, &settings, arguments.data(), environ));
    }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    // The leader is reaped only here, so that no other process can get its id before the kill.
    ~ProcessGroup() {
        kill(-leader_, SIGKILL);
        while (waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    pid_t leader() const { return leader_; }

private:
    pid_t leader_ = 0;
};

// A killed game runs no destructor, but its pipes close. This reads a group's number from one,
// waits for it to close, and kills the group.
constexpr const char* kGuardScript = R"(read group && { read end; kill -s KILL -- "-$group"; })";

class PosixProcess final : public ChildProcess {
public:
    explicit PosixProcess(std::span<const std::string> words)
        : guard_({"/bin/sh", "-c", kGuardScript}, {guardInput_.theirs.get()}),
          child_({words.begin(), words.end()},
                 {input_.theirs.get(), output_.theirs.get(), errors_.theirs.get()}) {
        writeAll(guardInput_.ours.get(), concat(child_.leader(), '\n'));
        for (ChildPipe* pipe : {&guardInput_, &input_, &output_, &errors_}) {
            pipe->theirs.reset();
        }
    }

    void send(std::string text) override {
        sending_ = std::move(text);
        unsent_ = sending_;
        sendMore();
    }

    bool isSending() const override { return !unsent_.empty(); }

    void closeInput() override {
        input_.ours.reset();
        unsent_ = {};
    }

    Received receive(Clock::duration timeout) override {
        std::array<pollfd, 3> pipes{{{isSending() ? input_.ours.get() : -1, POLLOUT, 0},
                                     {output_.ours.get(), POLLIN, 0},
                                     {errors_.ours.get(), POLLIN, 0}}};
        const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(timeout);
        poll(pipes.data(), pipes.size(), gsl::narrow_cast<int>(milliseconds.count()));
        if (pipes[0].revents != 0) {
            sendMore();
        }
        return {pipes[1].revents != 0 ? take(output_) : "",
                pipes[2].revents != 0 ? take(errors_) : ""};
    }

    std::string receiveErrors() override { return take(errors_); }
    bool hasClosedOutput() const override { return output_.ours.get() < 0; }

    std::optional<Exit> ending() override {
        siginfo_t end{};
        waitid(P_PID, static_cast<id_t>(child_.leader()), &end, WEXITED | WNOHANG | WNOWAIT);
        if (end.si_pid == 0) {
            return std::nullopt;
        }
        const int status = end.si_status;
        return end.si_code == CLD_EXITED
                   ? Exit{concat("exited with code ", status), status}
                   : Exit{concat("was ended by signal ", status, " (", strsignal(status), ')'), -1};
    }

private:
    void sendMore() {
        const ssize_t count = write(input_.ours.get(), unsent_.data(), unsent_.size());
        if (count >= 0) {
            unsent_.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EAGAIN) {
            closeInput();  // the child has closed its end
        }
    }

    std::string take(ChildPipe& pipe) {
        const ssize_t count = read(pipe.ours.get(), buffer_.data(), buffer_.size());
        if (count == 0) {
            pipe.ours.reset();
        }
        return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }

    ChildPipe input_{ChildPipe::Flow::toChild};
    ChildPipe output_{ChildPipe::Flow::fromChild};
    ChildPipe errors_{ChildPipe::Flow::fromChild};
    ChildPipe guardInput_{ChildPipe::Flow::toChild};
    ProcessGroup guard_;
    ProcessGroup child_;
    std::string sending_;
    std::string_view unsent_;
    std::array<char, kPipeSize> buffer_{};
};

}  // namespace

std::unique_ptr<ChildProcess> startSystemProcess(std::span<const std::string> words) {
    // If whoever started us ignored this signal, the exit codes of children would be lost.
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    return std::make_unique<PosixProcess>(words);
}

}  // namespace snake
