#pragma once

#include "terminal.h"

#include <windows.h>

#include <memory>
#include <span>
#include <string>

namespace snake::e2e {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// A program in a Windows console that has no window. The tests share that console with the
// program, so only one of these may exist at a time.
class HiddenConsole final : public Terminal {
public:
    explicit HiddenConsole(const Command& command, Window window = {});
    HiddenConsole(const HiddenConsole&) = delete;
    HiddenConsole(HiddenConsole&&) = delete;
    HiddenConsole& operator=(const HiddenConsole&) = delete;
    HiddenConsole& operator=(HiddenConsole&&) = delete;
    ~HiddenConsole() override;

    void type(std::string_view keys) override;
    void press(Key key) override;
    void resize(Window window) override;
    void interrupt() override;
    void closeWindow() override;
    Screen screen() override;
    Screen scrollback() override;
    int exitCode() override;
    testing::AssertionResult restored() override;
    // CPU time.
    [[nodiscard]] long long activity() const override;

    // Presses and releases a key that the layout in use turns into `character`.
    void press(WORD virtualKey, wchar_t character);
    void send(std::span<const INPUT_RECORD> records);
    [[nodiscard]] DWORD unreadRecords() const;

private:
    [[nodiscard]] bool hasEnded() const;
    [[nodiscard]] std::string settings() const;

    TempFolder data_;
    Handle input_;
    Handle process_;
    std::string settingsBefore_;
};

// Runs this test program again in a hidden console, relays its output and returns its exit code.
int rerunInHiddenConsole(const std::string& extraArgument);

}  // namespace snake::e2e
