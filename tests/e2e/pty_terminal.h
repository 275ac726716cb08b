#pragma once

#include "terminal.h"
#include "vt_emulator.h"

#include <sys/types.h>
#include <termios.h>

#include <optional>
#include <string>

namespace snake::e2e {

// A program on a Linux pseudo-terminal. One killed by a signal has the exit code 128 + signal.
class PtyTerminal final : public Terminal {
public:
    explicit PtyTerminal(const Command& command, Window window = {});
    PtyTerminal(const PtyTerminal&) = delete;
    PtyTerminal(PtyTerminal&&) = delete;
    PtyTerminal& operator=(const PtyTerminal&) = delete;
    PtyTerminal& operator=(PtyTerminal&&) = delete;
    ~PtyTerminal() override;

    void type(std::string_view keys) override;
    void press(Key key) override;
    void resize(Window window) override;
    void interrupt() override { type("\x03"); }
    void closeWindow() override;
    Screen screen() override;
    Screen scrollback() override;
    int exitCode() override;
    testing::AssertionResult restored() override;
    // Context switches and CPU ticks.
    [[nodiscard]] long long activity() const override;

    void sendSignal(int number) const;
    // Sends SIGSTOP, and waits until the program has stopped.
    void freeze() const;
    // While it is held, the program's writes block, as on a slow connection.
    void holdOutput(bool isHeld) const;
    [[nodiscard]] bool isRaw() const override;
    // Waits until the program has read all that was typed.
    void awaitRead() const;
    // Every byte that the program has written.
    const std::string& output();

private:
    [[nodiscard]] bool hasEnded() const;
    void readOutput();

    TempFolder data_;
    VtEmulator emulator_;
    std::string output_;
    termios modesBefore_{};
    int master_ = -1;
    int slave_ = -1;  // held open so that the modes and the output outlive the program
    pid_t child_ = -1;
    std::optional<int> exitCode_;
};

// Runs a bash script in which "$@" is the command. A cap on CPU time ends a program that spins.
inline Command inShell(const std::string& script, Command command) {
    command.arguments.insert(command.arguments.begin(),
                             {"-c", "ulimit -t 20; " + script, "bash", command.program});
    command.program = "bash";
    return command;
}

}  // namespace snake::e2e
