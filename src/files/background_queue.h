#pragma once

#include <functional>
#include <future>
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
        if (last_.valid()) {
            last_.wait();
        }
    }

    void add(std::function<void()> job) {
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

    // Throws what a job has thrown.
    void wait() {
        if (last_.valid()) {
            std::exchange(last_, {}).get();
        }
    }

private:
    Host& host_;
    std::shared_future<void> last_;
};

}  // namespace snake
