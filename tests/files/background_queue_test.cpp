#include "files/background_queue.h"

#include <gtest/gtest.h>

#include <future>
#include <numeric>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "support/fake_host.h"

namespace snake {
namespace {

// The jobs share plain variables, so ThreadSanitizer reports any two that the queue does not order.

// Lets other threads run, so that one that fails to wait for this job gets ahead of it.
void yieldOften() {
    for (int turn = 0; turn < 100; ++turn) {
        std::this_thread::yield();
    }
}

std::string thrownByWait(BackgroundQueue& queue) {
    try {
        queue.wait();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "nothing";
}

TEST(BackgroundQueue, DoesJobsInTheOrderAdded) {
    FakeHost host;
    host.hasThreads = true;
    std::vector<int> added(20);
    std::iota(added.begin(), added.end(), 0);
    std::vector<int> done;
    std::promise<void> allAdded;
    const std::future<void> start = allAdded.get_future();
    BackgroundQueue queue(host);
    queue.add([&] { start.wait(); });
    for (const int job : added) {
        queue.add([&done, job] { done.push_back(job); });
    }
    EXPECT_EQ(done, std::vector<int>());
    allAdded.set_value();
    queue.wait();
    EXPECT_EQ(done, added);
}

TEST(BackgroundQueue, WaitsForAJobOnAnotherThread) {
    FakeHost host;
    host.hasThreads = true;
    const std::thread::id caller = std::this_thread::get_id();
    BackgroundQueue queue(host);
    queue.wait();  // with no job yet
    for (int round = 0; round < 3; ++round) {
        std::thread::id worker = caller;
        queue.add([&] {
            yieldOften();
            worker = std::this_thread::get_id();
        });
        queue.wait();
        EXPECT_NE(worker, caller);
    }
}

TEST(BackgroundQueue, PassesOnAnExceptionOnceAndStillDoesLaterJobs) {
    FakeHost host;
    host.hasThreads = true;
    std::string done;
    BackgroundQueue queue(host);
    queue.add([] { throw std::runtime_error("disk full"); });
    queue.add([&] { done += 'a'; });
    queue.add([&] { done += 'b'; });
    EXPECT_EQ(thrownByWait(queue), "disk full");
    EXPECT_EQ(done, "ab");
    queue.add([&] { done += 'c'; });
    EXPECT_EQ(thrownByWait(queue), "nothing");
    EXPECT_EQ(done, "abc");
}

TEST(BackgroundQueue, FinishesItsJobsWhenDestroyedAndThrowsNothing) {
    // The future of a real thread waits by itself when it is destroyed. That of a stuck disk does
    // not, so there only the queue's own wait gets the jobs done.
    for (const bool hasThreads : {true, false}) {
        FakeHost host;
        host.hasThreads = hasThreads;
        host.isDiskStuck = !hasThreads;
        bool isDone = false;
        {
            BackgroundQueue queue(host);
            queue.add([] { throw std::runtime_error("disk full"); });
            queue.add([&] {
                yieldOften();
                isDone = true;
            });
        }
        EXPECT_TRUE(isDone) << hasThreads;
    }
}

TEST(BackgroundQueue, TriesAJobAgainUntilItSucceeds) {
    FakeHost host;
    host.hasThreads = true;
    int tries = 0;
    std::promise<void> success;
    BackgroundQueue queue(host);
    queue.addWithRetries([&] {
        if (++tries == 3) {
            success.set_value();
        }
        return tries >= 3;
    });
    success.get_future().wait();
    queue.wait();
    EXPECT_EQ(tries, 3);
}

TEST(BackgroundQueue, AJobThatNeverSucceedsHoldsUpNoOther) {
    FakeHost host;
    host.hasThreads = true;
    bool isDone = false;
    BackgroundQueue queue(host);
    queue.addWithRetries([] { return false; });
    queue.add([&] { isDone = true; });
    queue.addWithRetries([] { return false; });
    queue.wait();
    EXPECT_TRUE(isDone);
}

}  // namespace
}  // namespace snake
