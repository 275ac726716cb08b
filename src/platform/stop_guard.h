#pragma once

namespace snake {

// While one of these exists, Ctrl+C, a request to end and a closing window do not kill the program.
// They set a flag that stays set, so that it can save its work and clean up first.
class StopGuard {
public:
    StopGuard();
    StopGuard(const StopGuard&) = delete;
    StopGuard& operator=(const StopGuard&) = delete;
    ~StopGuard();  // NOLINT(performance-trivially-destructible): each back end defines it

    static bool isRaised();
};

}  // namespace snake
