#include "support/fake_host.h"

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

namespace snake {
namespace {

TEST(FakeHost, FailsATestWhoseScriptOutlastsTheProgram) {
    EXPECT_NONFATAL_FAILURE(FakeHost().type("p").wait(1s).look().run("/look:nonsense"),
                            "script: key \"p\", wait, look\n");
    EXPECT_NONFATAL_FAILURE(FakeHost().type("qp").run(""), "script: key \"p\"\n");
    EXPECT_NONFATAL_FAILURE(FakeHost().type("qp").expectEnd().run(""), "script: key \"p\"\n");
}

TEST(FakeHost, FailsATestThatNeverRunsItsScript) {
    EXPECT_NONFATAL_FAILURE(FakeHost().look(), "script: look");
}

TEST(FakeHost, FailsATestWhoseProgramDoesNotEndWhenExpected) {
    EXPECT_NONFATAL_FAILURE(FakeHost().type("p").expectEnd(1s).run(""), "still runs");
}

}  // namespace
}  // namespace snake
