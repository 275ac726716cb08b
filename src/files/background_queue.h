#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include "console/host.h"

namespace snake {

// Does jobs one after another in the background, so that a slow disk makes no move late. Declare it
// after what its jobs use, for it waits for them when it is destroyed.
class BackgroundQueue {
public:
    explicit BackgroundQueue(Host& host) : host_(host) {}
    BackgroundQueue(const BackgroundQueue&) = delete;
    BackgroundQueue& operator=(const BackgroundQueue&) = delete;
    ~BackgroundQueue() {
        endRetries();
        if (last_.valid()) {
            last_.wait();
        }
    }

    void add(std::function<void()> job) {
        endRetries();
        last_ = host_.runInBackground([before = last_, job = std::move(job)]() mutable {
            // An earlier job's exception is passed on, but does not cancel this one.
            const std::shared_future<void> earlier = std::exchange(before, {});
            if (earlier.valid()) {
                earlier.wait();
            }
            job();
            if (earlier.valid()) {
                earlier.get();
            }
        });
    }

    // A job that is tried again and again until it succeeds, or the queue is next used.
    void addWithRetries(std::function<bool()> attempt) {
        add([this, attempt = std::move(attempt), generation = generation_ + 1,
             owner = std::this_thread::get_id()] {
            constexpr std::chrono::milliseconds kLongestPause{5000};
            std::chrono::milliseconds pause{20};
            // A host with no threads must not keep the owner waiting.
            while (!attempt() && std::this_thread::get_id() != owner) {
                std::unique_lock lock(mutex_);
                if (wasUsed_.wait_for(lock, pause, [&] { return generation_ != generation; })) {
                    return;
                }
                pause = std::min(2 * pause, kLongestPause);
            }
        });
    }

    // Throws what a job has thrown.
    void wait() {
        endRetries();
        if (last_.valid()) {
            std::exchange(last_, {}).get();
        }
    }

private:
    void endRetries() {
        const std::scoped_lock lock(mutex_);
        ++generation_;
        wasUsed_.notify_all();
    }

    Host& host_;
    std::shared_future<void> last_;
    std::mutex mutex_;
    std::condition_variable wasUsed_;
    // Counts the uses of the queue. Only the owner's thread changes it.
    long long generation_ = 0;
};

}  // namespace snake
