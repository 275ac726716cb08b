#include "bots/protocol.h"

#include "bots/bot_command.h"
#include "support/duel_games.h"
#include "support/helpers.h"

namespace snake {
namespace {

TEST(Question, IsOneLineOfJsonInMapPositions) {
    Game game({classicRules(), makeBoard({})}, FoodSource::recording);
    game.layFood(game.board().cellAt({7, 3}));
    EXPECT_EQ(questionLine(game.round(), kFirst),
              R"({"size":[29,29],"wrap":false,"walls":[],"snake":[[3,3],[2,3]],"food":[7,3]})"
              "\n");
}

TEST(Question, CarriesWallsOpenEdgesAndARival) {
    Game game =
        placedDuel(makeBoard({.size = {1000, 5}, .wraps = true, .innerWalls = {{1, 1}, {1000, 5}}}),
                   {{{{8, 2}, {9, 2}}, {{3, 3}, {2, 3}}}});
    game.layFood(game.board().cellAt({999, 1}));
    EXPECT_EQ(questionLine(game.round(), kSecond),
              R"({"size":[1000,5],"wrap":true,"walls":[[1,1],[1000,5]],"snake":[[3,3],[2,3]],)"
              R"("food":[999,1],"rival":[[8,2],[9,2]]})"
              "\n");
}

TEST(Question, WarnsOfFoodThatIsAboutToMove) {
    Game game = placedDuel(makeBoard({.size = {12, 6}}), {{{{3, 3}, {2, 3}}, {{7, 3}, {8, 3}}}});
    game.layFood(game.board().cellAt({12, 6}));
    while (!movesUntilFoodMoves(game.round())) {
        ASSERT_EQ(questionLine(game.round(), kFirst).find("food_moves_in"), std::string::npos);
        circleOnce(game);
    }
    EXPECT_TRUE(questionLine(game.round(), kFirst).ends_with("]],\"food_moves_in\":20}\n"));
}

TEST(Answer, IsReadHoweverItsLanguageWritesALine) {
    using enum Direction;
    for (const char* line : {"wasd", "wasd\r", "WaSd", " wasd \t", "\xEF\xBB\xBFwasd\r"}) {
        EXPECT_EQ(parseAnswer(line), (std::vector{up, left, down, right})) << line;
    }
}

TEST(Answer, IsLettersAndNothingElse) {
    for (const char* line : {"", "\r", "up", "w a", "w,a", "\"w\"", "['w']", "1", "w\xFF"}) {
        EXPECT_THROW(parseAnswer(line), Failure) << line;
    }
    EXPECT_EQ(parseAnswer(std::string(kLongestAnswer, 'w')).size(), kLongestAnswer);
    EXPECT_THROW(parseAnswer(std::string(kLongestAnswer + 1, 'w')), Failure);
}

TEST(BotCommand, IsSplitAtBlanksOutsideQuotes) {
    using Words = std::vector<std::string>;
    EXPECT_EQ(splitCommand("  python \t bot.py "), (Words{"python", "bot.py"}));
    EXPECT_EQ(splitCommand(R"("C:\My bots\" 'a "b"' --c="d 'e'" "")"),
              (Words{R"(C:\My bots\)", R"(a "b")", "--c=d 'e'", ""}));
    EXPECT_EQ(splitCommand(R"(C:\O'Neil\bot $x|y)"), (Words{R"(C:\O'Neil\bot)", "$x|y"}));
    for (const char* command : {"", "  ", "'' x", "python 'bot.py", "python bot\".py"}) {
        EXPECT_THROW(splitCommand(command), UsageError) << command;
    }
}

TEST(BotCommand, IsQuotedSoThatItCanBePasted) {
    EXPECT_EQ(quotedFor(Shell::cmd, R"(py "a b")"), R"("py \"a b\"")");
    EXPECT_EQ(quotedFor(Shell::posix, R"(py "a b")"), R"('py "a b"')");
}

}  // namespace
}  // namespace snake
