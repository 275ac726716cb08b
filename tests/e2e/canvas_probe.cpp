// Shows what the console can do, until a key is pressed: its abilities, every pair of the sixteen
// shades as half blocks, and a row of true colour where there is any. It plays tones meanwhile.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include "base/text.h"
#include "console/host.h"
#include "console/presenter.h"

namespace snake {
namespace {

// A minute of a square wave, as a WAV file of 8,000 bytes a second.
std::string longTone() {
    constexpr std::uint32_t kSamples = 480'000;
    std::string wav;
    const auto add = [&](const char* tag, std::initializer_list<std::uint32_t> numbers) {
        wav += tag;
        for (const std::uint32_t number : numbers) {
            for (const unsigned shift : {0U, 8U, 16U, 24U}) {
                wav += static_cast<char>(number >> shift);
            }
        }
    };
    add("RIFF", {kSamples + 36});
    add("WAVEfmt ", {16, 0x0001'0001, 8000, 8000, 0x0008'0001});
    add("data", {kSamples});
    for (std::uint32_t sample = 0; sample < kSamples; ++sample) {
        wav += static_cast<char>(128 + (sample / 10 % 2));  // too quiet to hear
    }
    return wav;
}

Frame testCard(Console& console, const Host& host) {
    const auto [hasTrueColour, hasHalfBlocks, hasSound] = console.abilities();
    Frame frame(console.size());
    for (int paper = 0; paper < 16; ++paper) {
        for (int ink = 0; ink < 16; ++ink) {
            frame.put({ink, paper},
                      {kHalfBlock, {static_cast<Shade>(ink), static_cast<Shade>(paper)}});
        }
    }
    for (std::uint8_t x = 0; x < 16 && hasTrueColour; ++x) {
        // Each ink is the paper before it, so reverse video is used too.
        frame.put({x, 16},
                  {kHalfBlock, {Rgb{7, x, 31}, Rgb{7, static_cast<std::uint8_t>(x + 1), 31}}});
    }
    const auto word = [](bool isSo) { return isSo ? "yes" : "no"; };
    frame.write({0, 17}, concat("true colour ", word(hasTrueColour), ", half blocks ",
                                word(hasHalfBlocks), ", sound ", word(host.hasSound()), '.'));
    return frame;
}

}  // namespace
}  // namespace snake

int main() {  // NOLINT(bugprone-exception-escape)
    const auto host = snake::openHost();
    const auto console = host->openConsole();
    const std::string tone = snake::longTone();
    for (int count = 0; count < 20; ++count) {
        host->play(tone);
    }
    do {
        snake::Presenter().present(*console, snake::testCard(*console, *host), true);
    } while (std::ranges::all_of(console->wait(std::nullopt), [](snake::Event event) {
        return event.kind == snake::Event::Kind::resized;
    }));
}
