#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

#include "console/win32/win32.h"
// This one needs windows.h first.
#include <mmsystem.h>

namespace snake {

// Plays one sound at a time, and stops it when destroyed. It has a thread, because even with
// SND_ASYNC, PlaySound waits for the sound before to stop.
class Speaker {
public:
    // A sound that has not started yet is dropped for this one.
    void play(std::string wavBytes) {
        const std::scoped_lock lock(mutex_);
        next_ = std::move(wavBytes);
        hasNext_.notify_one();
    }

private:
    std::string awaitNext(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        hasNext_.wait(lock, stop, [&] { return !next_.empty(); });
        return std::exchange(next_, "");
    }

    void playUntil(const std::stop_token& stop) {
        if (waveOutGetNumDevs() == 0) {
            // Under Wine, ALSA has just complained all over the terminal. This event redraws it.
            INPUT_RECORD resize{};
            resize.EventType = WINDOW_BUFFER_SIZE_EVENT;
            DWORD count = 0;
            WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &resize, 1, &count);
            return;
        }
        std::string playing;  // Windows reads this until the sound ends or is stopped
        while (true) {
            std::string next = awaitNext(stop);
            PlaySoundW(nullptr, nullptr, 0);
            if (stop.stop_requested()) {
                return;
            }
            playing = std::move(next);
            PlaySoundW(reinterpret_cast<const wchar_t*>(playing.data()), nullptr,
                       SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
        }
    }

    std::mutex mutex_;
    std::condition_variable_any hasNext_;
    std::string next_;
    std::jthread thread_{[this](const std::stop_token& stop) { playUntil(stop); }};
};

}  // namespace snake
