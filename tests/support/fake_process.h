#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "console/child_process.h"

namespace snake {

// What a pretended program does, and what is done to it. It has a clock of its own.
struct FakeProgram {
    // What it writes for each text that it is sent.
    std::function<std::string(const std::string&)> reply = [](const std::string&) { return ""; };
    Clock::duration thinkingTime{};
    bool canStart = true;
    bool reads = true;
    bool exitsAtEndOfInput = true;
    std::string flood{};   // written again and again
    std::string errors{};  // not yet received
    bool hasClosedOutput = false;
    std::optional<Exit> ending{};

    std::vector<std::string> words{};
    std::vector<std::string> heard{};
    bool isInputClosed = false;
    bool isDestroyed = false;
    Clock::duration time{};
    Clock::duration longestWait{};
};

class FakeProcess final : public ChildProcess {
public:
    explicit FakeProcess(FakeProgram& program) : program_(program) {}
    FakeProcess(const FakeProcess&) = delete;
    FakeProcess& operator=(const FakeProcess&) = delete;
    ~FakeProcess() override { program_.isDestroyed = true; }

    void send(std::string text) override {
        output_ += program_.reply(text);
        outputTime_ = program_.time + program_.thinkingTime;
        program_.heard.push_back(std::move(text));
    }

    bool isSending() const override { return !program_.reads; }

    void closeInput() override {
        program_.isInputClosed = true;
        if (program_.exitsAtEndOfInput && !program_.ending) {
            program_.ending = Exit{"exited with code 0", 0};
        }
    }

    Received receive(Clock::duration patience) override {
        const Clock::time_point start = now();
        Received received{program_.flood, std::exchange(program_.errors, "")};
        if (!received.output.empty() || !received.errors.empty()) {
            program_.time += std::chrono::milliseconds(1);
        } else if (!output_.empty() && outputTime_ <= program_.time + patience) {
            program_.time = std::max(program_.time, outputTime_);
            received.output = std::exchange(output_, "");
        } else {
            program_.time += patience;
        }
        program_.longestWait = std::max(program_.longestWait, now() - start);
        return received;
    }

    std::string receiveErrors() override { return std::exchange(program_.errors, ""); }
    bool hasClosedOutput() const override { return program_.hasClosedOutput && output_.empty(); }
    std::optional<Exit> ending() override { return program_.ending; }
    Clock::time_point now() override { return Clock::time_point(program_.time); }

private:
    FakeProgram& program_;
    std::string output_;
    Clock::duration outputTime_{};
};

}  // namespace snake
