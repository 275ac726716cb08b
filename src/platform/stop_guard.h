#pragma once

namespace snake {

// While one of these lives, Ctrl+C, a request to end and a closing window do not kill the program.
// They raise a flag for good, and so it can save its work and clear up first.
class StopGuard {
public:
    StopGuard();
    StopGuard(const StopGuard&) = delete;
    StopGuard& operator=(const StopGuard&) = delete;
    ~StopGuard();  // NOLINT(performance-trivially-destructible): each back end defines it

    static bool isRaised();
};

}  // namespace snake
