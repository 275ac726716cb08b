#include "bots/bot.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"

namespace snake {
namespace {

class BotGame : public testing::Test {
protected:
    void answerAlways(const std::string& text) {
        host_.program.reply = [text](const std::string&) { return text; };
    }

    // Gives the message of its forfeit.
    std::string play(const Layout& layout = {}, bool isTimed = true) {
        solo_.emplace(classicGame(makeBoard(layout), 1));
        const std::optional<Fault> fault =
            playRound(*solo_, {botPlayer(host_, "bot", kOnlyBot, !isTimed)});
        cause_ = fault ? fault->name() : "";
        std::string message;
        for (const std::string& line : fault ? fault->message : std::vector<std::string>()) {
            message += line + '\n';
        }
        return message;
    }

    const FakeProgram& process() const { return host_.started.back(); }

    FakeHost host_;
    std::optional<Game> solo_;
    std::string_view cause_;
};

TEST_F(BotGame, IsAskedAgainWhenItsMovesRunOutOrTheFoodIsEaten) {
    answerAlways("ddd\n");
    Game game({classicRules(), makeBoard({})}, FoodSource::recording);
    game.layFood(game.board().cellAt({7, 3}));
    Referee referee(game, std::vector{botPlayer(host_, "bot")});
    while (game.moves() < 5) {
        referee.playMove(1s);
        if (!game.round().food()) {
            game.layFood(game.board().cellAt({1, 1}));
        }
    }
    ASSERT_EQ(process().heard.size(), 3U);
    EXPECT_TRUE(holds(process().heard[1], R"("snake":[[6,3],[5,3]],"food":[7,3])"));
    EXPECT_TRUE(holds(process().heard[2], R"("snake":[[7,3],[6,3],[5,3]],"food":[1,1])"));
}

TEST_F(BotGame, ACrashIsALossButNoForfeit) {
    answerAlways("a\n");
    EXPECT_EQ(play(), "");
    EXPECT_EQ(cause_, "");
    EXPECT_TRUE(solo_->snake().hasCrashed());
    EXPECT_TRUE(process().isInputClosed);
    EXPECT_TRUE(process().isDestroyed);
    EXPECT_EQ(process().time, 0s);
}

TEST_F(BotGame, StallsIfItNeverEats) {
    answerAlways("d\n");
    EXPECT_EQ(play({.size = {9, 9}, .wraps = true}), "");
    EXPECT_EQ(cause_, "stalled");
    EXPECT_NEAR(static_cast<double>(solo_->moves()), 50 * 81, 50);
}

TEST_F(BotGame, HasTenSecondsAtFirstAndThenTwo) {
    answerAlways("d\n");
    host_.program.thinkingTime = 1999ms;
    EXPECT_EQ(play(), "");
    host_.program.thinkingTime = 9999ms;
    EXPECT_EQ(play(),
              "at question 2, the bot gave no answer in 2 s.\n"
              "Does it flush its output after each answer? /patient lifts the limit.\n");
    EXPECT_EQ(cause_, "silent");
    host_.program.thinkingTime = 10'100ms;
    EXPECT_TRUE(holds(play(), "at question 1, the bot gave no answer in 10 s."));
    host_.program.thinkingTime = 1h;
    EXPECT_EQ(play({}, false), "");
}

TEST_F(BotGame, IsToldOfAMissingLineEnd) {
    answerAlways("d");
    EXPECT_TRUE(holds(play(), "It wrote \"d\" but no line end."));
}

TEST_F(BotGame, LosesByNonsenseWhichStaysText) {
    answerAlways("go \x1B[2Jleft\r\n");
    EXPECT_EQ(play(),
              "at question 1, the bot answered \"go \\x1B[2Jleft\".\n"
              "An answer is a line of w, a, s and d. Print anything else to standard error.\n");
    answerAlways("\n");
    EXPECT_TRUE(holds(play(), "answered with an empty line."));
}

TEST_F(BotGame, ItsLastAnswerCountsThoughItHasExited) {
    host_.program.reply = [this](const std::string&) {
        return process().heard.empty() ? "ss\n" : "";
    };
    host_.program.hasClosedOutput = true;
    host_.program.ending = Exit{"exited with code 1", 1};
    EXPECT_EQ(play(), "at question 2, the bot exited with code 1.\n");
    EXPECT_EQ(solo_->moves(), 2);
    EXPECT_EQ(process().time, 0s);
}

TEST_F(BotGame, LosesByClosingItsOutputEvenWithNoLimit) {
    host_.program.hasClosedOutput = true;
    EXPECT_EQ(play({}, false), "at question 1, the bot closed its output.\n");
    EXPECT_LT(process().time, 1s);
}

TEST_F(BotGame, ShowsOnlyTheEndOfItsStandardError) {
    for (int line = 1; line <= 5000; ++line) {
        host_.program.errors += "\tcaf\u00E9 " + std::to_string(line) + "\a\r\n";
    }
    const std::string message = play();
    EXPECT_TRUE(holds(message, "Its standard error ended with:\n|  caf\u00E9 4991\\x07\n"));
    EXPECT_TRUE(message.ends_with("|  caf\u00E9 5000\\x07\n"));

    host_.program.errors.clear();
    for (int count = 0; count < 5000; ++count) {
        host_.program.errors += "\u86C7";
    }
    EXPECT_TRUE(holds(play(), "with:\n| \u86C7"));
    EXPECT_LT(play().size(), 2500U);
}

TEST_F(BotGame, AFloodIsCutShortEvenWithNoLimit) {
    host_.program.flood = std::string(ChildProcess::kPipeSize, 'd');
    EXPECT_TRUE(holds(play({}, false), "answered with more than 1,000,000 moves."));
    host_.program.flood = 'd' + std::string(2 * kLongestAnswer, ' ');
    EXPECT_TRUE(holds(play({}, false), "answered with a line that does not end."));
    host_.program.flood = std::string(ChildProcess::kPipeSize, 'd') + '\n';
    host_.program.reads = false;
    EXPECT_TRUE(holds(play({}, false), "did not read its input."));
    EXPECT_EQ(process().heard.size(), 1U);
}

TEST_F(BotGame, IsKilledIfItStaysOn) {
    answerAlways("a\n");
    host_.program.exitsAtEndOfInput = false;
    play();
    EXPECT_TRUE(process().isDestroyed);
    EXPECT_EQ(process().time, Bot::kTimeToExit);
    play({}, false);
    EXPECT_EQ(process().time, Bot::kPatientTimeToExit);
}

TEST_F(BotGame, ItsStandardErrorIsFreshBetweenQuestions) {
    answerAlways("ddd\n");
    Game game = classicGame(makeBoard({}), 1);
    Referee referee(game, std::vector{botPlayer(host_, "bot")});
    referee.playMove(1s);
    host_.started.back().errors = "an afterthought\n";
    EXPECT_EQ(referee.steerer(kFirst)->notes().at(1), "| an afterthought");
    EXPECT_EQ(process().time, 0s);
}

}  // namespace
}  // namespace snake
