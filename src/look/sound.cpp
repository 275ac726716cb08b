#include "look/sound.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace snake {
namespace {

constexpr int kSamplesASecond = 22'050;
constexpr double kLoudness = 5000;  // of 32,767

struct Note {
    int semitones;  // above the C of 523 Hz
    int milliseconds;
};

std::vector<Note> notesOf(Sound sound) {
    // The notes of a pentatonic scale sound well in any order.
    constexpr std::array kScale{0, 2, 4, 7, 9, 12, 14, 16};
    switch (sound.kind) {
        case Sound::Kind::meal:
            return {{kScale.at(std::min(static_cast<std::size_t>(sound.streak), kScale.size() - 1)),
                     90}};
        case Sound::Kind::bonus:
            return {{12, 50}, {16, 50}, {19, 120}};
        case Sound::Kind::poison:
            return {{-5, 70}, {-6, 140}};
        case Sound::Kind::crash:
            return {{-12, 90}, {-15, 90}, {-19, 240}};
        default:
            return {{0, 100}, {4, 100}, {7, 100}, {12, 350}};
    }
}

// The lowest byte first.
void addNumber(std::string& bytes, std::size_t number, int length) {
    for (; length > 0; --length, number >>= 8U) {
        bytes += static_cast<char>(number & 0xFFU);
    }
}

// Each note swells quickly and dies away, so that none begins or ends with a click.
std::string samplesOf(Sound sound) {
    constexpr double kSamplesToSwell = 60;
    std::string bytes;
    for (const auto [semitones, milliseconds] : notesOf(sound)) {
        const double hertz = 523.25 * std::pow(2.0, semitones / 12.0);
        const int count = kSamplesASecond * milliseconds / 1000;
        for (int at = 0; at < count; ++at) {
            const double angle = 2 * std::numbers::pi * hertz * at / kSamplesASecond;
            const double level = std::min(at / kSamplesToSwell, 1.0) * (count - at) / count;
            const double wave = std::sin(angle) + std::sin(3 * angle) / 4;
            addNumber(bytes, static_cast<std::uint16_t>(std::lround(kLoudness * level * wave)), 2);
        }
    }
    return bytes;
}

}  // namespace

std::string wavOf(Sound sound) {
    constexpr std::size_t kHeaderAfterSize = 36;
    const std::string samples = samplesOf(sound);
    std::string bytes = "RIFF";
    addNumber(bytes, kHeaderAfterSize + samples.size(), 4);
    bytes += "WAVEfmt ";
    addNumber(bytes, 16, 4);  // the bytes of the six numbers below
    addNumber(bytes, 1, 2);   // plain samples
    addNumber(bytes, 1, 2);   // one channel
    addNumber(bytes, kSamplesASecond, 4);
    addNumber(bytes, std::size_t{2} * kSamplesASecond, 4);  // bytes a second
    addNumber(bytes, 2, 2);                                 // bytes a sample
    addNumber(bytes, 16, 2);                                // bits a sample
    bytes += "data";
    addNumber(bytes, samples.size(), 4);
    return bytes + samples;
}

}  // namespace snake
