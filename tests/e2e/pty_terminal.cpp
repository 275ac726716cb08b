#include "pty_terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ios>

namespace snake::e2e {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kNap{5};

int checked(int result, const char* call) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), call);
    }
    return result;
}

winsize toWinsize(Window window) {
    winsize size{};
    size.ws_col = static_cast<unsigned short>(window.columns);
    size.ws_row = static_cast<unsigned short>(window.rows);
    return size;
}

// Starts a program in a session of its own, with the given standard streams.
pid_t spawn(Command command, const TempFolder& data, std::array<int, 3> streams) {
    const pid_t child = checked(fork(), "fork");
    if (child != 0) {
        return child;
    }
    setsid();
    ioctl(streams[0], TIOCSCTTY, 0);  // fails, as it should, when that is a file
    for (std::size_t stream = 0; stream < streams.size(); ++stream) {
        dup2(streams.at(stream), static_cast<int>(stream));
    }
    // A background job, or one under nohup, would hand down ignored signals.
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGTSTP}) {
        static_cast<void>(std::signal(number, SIG_DFL));
    }
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);

    unsetenv("NO_COLOR");
    unsetenv("COLORTERM");
    command.environment.emplace("SNAKE_DATA_DIR", data.name());
    command.environment.emplace("TERM", "xterm");
    command.environment.emplace("LC_ALL", "C.UTF-8");
    for (const auto& [name, value] : command.environment) {
        setenv(name.c_str(), value.c_str(), 1);
    }
    std::vector<char*> argv{command.program.data()};
    for (std::string& argument : command.arguments) {
        argv.push_back(argument.data());
    }
    argv.push_back(nullptr);
    execvp(argv.front(), argv.data());
    std::perror(argv.front());
    _exit(127);
}

std::optional<int> awaitExit(pid_t child, const std::function<void()>& meanwhile) {
    for (const auto deadline = Clock::now() + kPatience; Clock::now() < deadline;) {
        int status = 0;
        if (checked(waitpid(child, &status, WNOHANG), "waitpid") == child) {
            return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
        meanwhile();
        std::this_thread::sleep_for(kNap);
    }
    return std::nullopt;
}

void destroy(pid_t child) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
}

int closedPipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe2");
    close(ends[0]);
    return ends[1];
}

bool sameModes(const termios& a, const termios& b) {
    return a.c_iflag == b.c_iflag && a.c_oflag == b.c_oflag && a.c_cflag == b.c_cflag &&
           a.c_lflag == b.c_lflag && std::ranges::equal(a.c_cc, b.c_cc);
}

}  // namespace

PtyTerminal::PtyTerminal(const Command& command, Window window) : emulator_(window) {
    const winsize size = toWinsize(window);
    checked(openpty(&master_, &slave_, nullptr, nullptr, &size), "openpty");
    checked(fcntl(master_, F_SETFD, FD_CLOEXEC), "fcntl");
    checked(fcntl(slave_, F_SETFD, FD_CLOEXEC), "fcntl");
    checked(fcntl(master_, F_SETFL, O_NONBLOCK), "fcntl");
    checked(tcgetattr(slave_, &modesBefore_), "tcgetattr");
    child_ = spawn(command, data_, {slave_, slave_, slave_});
}

PtyTerminal::~PtyTerminal() {
    if (!exitCode_) {
        destroy(child_);
    }
    close(master_);
    close(slave_);
}

bool PtyTerminal::hasEnded() const {
    siginfo_t ended{};
    if (!exitCode_) {
        checked(waitid(P_PID, static_cast<id_t>(child_), &ended, WEXITED | WNOHANG | WNOWAIT),
                "waitid");
    }
    return exitCode_ || ended.si_pid != 0;
}

void PtyTerminal::type(std::string_view keys) {
    EXPECT_FALSE(hasEnded()) << "the program cannot read these keys: " << keys;
    for (const auto deadline = Clock::now() + kPatience; !keys.empty();) {
        const ssize_t written = write(master_, keys.data(), keys.size());
        if (written >= 0) {
            keys.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN && Clock::now() < deadline) {
            readOutput();  // the program may be stuck writing, and so not reading
            std::this_thread::sleep_for(kNap);
        } else {
            checked(-1, "write");
        }
    }
}

void PtyTerminal::press(Key key) {
    constexpr std::array kSequences{"[A", "[B", "[C", "[D", "[5~", "[6~", "[H", "[F", "OP"};
    type(std::string("\x1b") + kSequences.at(static_cast<std::size_t>(key)));
}

void PtyTerminal::resize(Window window) {
    readOutput();
    emulator_.resize(window);
    const winsize size = toWinsize(window);
    checked(ioctl(master_, TIOCSWINSZ, &size), "TIOCSWINSZ");
}

Screen PtyTerminal::screen() {
    readOutput();
    return emulator_.screen();
}

Screen PtyTerminal::scrollback() {
    readOutput();
    return emulator_.scrollback();
}

int PtyTerminal::exitCode() {
    if (!exitCode_) {
        exitCode_ = awaitExit(child_, [this] { readOutput(); });
    }
    return exitCode_.value_or(kStillRunning);
}

testing::AssertionResult PtyTerminal::restored() {
    readOutput();
    termios modes{};
    checked(tcgetattr(slave_, &modes), "tcgetattr");
    std::string faults;
    faults += sameModes(modes, modesBefore_) ? "" : " modes;";
    faults += emulator_.onAlternateScreen() ? " alternate screen;" : "";
    faults += emulator_.cursorVisible() ? "" : " cursor;";
    faults += emulator_.reportsMouse() ? " mouse;" : "";
    faults += emulator_.wrapsLines() ? "" : " line wrap;";
    faults += emulator_.plainText() ? "" : " colour;";
    return testing::AssertionResult(faults.empty()) << "left changed:" << faults;
}

void PtyTerminal::sendSignal(int number) const {
    checked(kill(child_, number), "kill");
}

void PtyTerminal::freeze() const {
    sendSignal(SIGSTOP);
    siginfo_t unused{};
    checked(waitid(P_PID, static_cast<id_t>(child_), &unused, WSTOPPED | WEXITED | WNOWAIT),
            "waitid");
}

void PtyTerminal::holdOutput(bool isHeld) const {
    checked(tcflow(slave_, isHeld ? TCOOFF : TCOON), "tcflow");
}

void PtyTerminal::closeWindow() {
    close(std::exchange(master_, -1));
}

void PtyTerminal::awaitRead() const {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    // Unlike FIONREAD, poll first passes on what the kernel still holds back.
    pollfd unread{slave_, POLLIN, 0};
    while (poll(&unread, 1, 0) > 0 && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

bool PtyTerminal::isRaw() const {
    termios modes{};
    checked(tcgetattr(slave_, &modes), "tcgetattr");
    return (modes.c_lflag & ICANON) == 0;
}

const std::string& PtyTerminal::output() {
    readOutput();
    return output_;
}

long long PtyTerminal::activity() const {
    const std::string folder = "/proc/" + std::to_string(child_);
    long long total = 0;
    std::ifstream status(folder + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.find("ctxt_switches:") != std::string::npos) {
            total += std::stoll(line.substr(line.find(':') + 1));
        }
    }
    std::ifstream stat(folder + "/stat");
    stat.exceptions(std::ios::failbit);
    std::string field;
    for (int number = 1; number <= 15; ++number) {
        stat >> field;
        total += number >= 14 ? std::stoll(field) : 0;  // utime and stime
    }
    return total;
}

void PtyTerminal::readOutput() {
    std::array<char, 4096> buffer{};
    // Bounded, so that a program that never stops writing cannot hold a test past its patience.
    for (int reads = 0; reads < 256; ++reads) {
        const ssize_t count = read(master_, buffer.data(), buffer.size());
        if (count <= 0) {
            return;
        }
        const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
        output_ += bytes;
        emulator_.feed(bytes);
    }
}

std::unique_ptr<Terminal> start(const Command& command, Window window) {
    return std::make_unique<PtyTerminal>(command, window);
}

Outcome runWithoutConsole(const Command& command, const std::string& input, Output output) {
    const TempFolder data;
    const TempFolder files;
    files.write("in", input);
    const auto openFile = [&](const char* name) {
        return checked(open(files.pathOf(name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                       "open");
    };
    const std::array streams{
        openFile("in"), output == Output::file ? openFile("out") : closedPipe(), openFile("err")};
    const pid_t child = spawn(command, data, streams);
    std::ranges::for_each(streams, close);
    const std::optional<int> code = awaitExit(child, [] {});
    if (!code) {
        destroy(child);
    }
    return {code.value_or(kStillRunning), files.read("out"), files.read("err")};
}

}  // namespace snake::e2e
