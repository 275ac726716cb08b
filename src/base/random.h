#pragma once

#include <cstdint>
#include <gsl/assert>

namespace snake {

using Seed = std::uint64_t;

// SplitMix64 (Steele, Lea and Flood) with Lemire's bounded draw. The standard distributions differ
// between libraries, and a seed must give the same game everywhere and in every version.
class Random {
public:
    explicit Random(Seed seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    // Each of 0 .. bound-1 is exactly as likely.
    int below(int bound) {
        Expects(bound > 0);
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t scaled = (next() >> 32U) * range;
            const auto remainder = static_cast<std::uint32_t>(scaled);
            // The first test avoids the division in nearly every draw.
            if (remainder >= range || remainder >= (0U - range) % range) {
                return static_cast<int>(scaled >> 32U);
            }
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace snake
