// Bots that only Windows has: batch files, and programs that lack a DLL.

#include "terminal.h"

namespace snake::e2e {
namespace {

std::string errorsOfBench(const std::string& bot) {
    return runWithoutConsole(snakeWith({"/bench", "/games:1", "/nobaseline", "/bot:" + bot})).err;
}

// Writes a batch file that passes its arguments on to the test bot, which shows them.
void writeBatchBot(const TempFolder& folder, const std::string& name) {
    std::filesystem::create_directories(folder.pathOf(name).parent_path());
    std::string bot = SNAKE_TEST_BOT;
    std::ranges::replace(bot, '/', '\\');
    folder.write(name, "@echo off\r\n\"" + bot + "\" arguments %*\r\n");
}

TEST(BatchBot, MayLieInAnyFolder) {
    const TempFolder folder;
    for (const char* name :
         {"a/bot.bat", "a(1)/bot.CMD", "R&D/bot.bat", "%OS%/bot.bat", "my (x86) & co/b t.bat"}) {
        writeBatchBot(folder, name);
        const std::string errors = errorsOfBench("'" + folder / name + "' 'one word'");
        EXPECT_NE(errors.find("| <one word>\n"), std::string::npos) << name << '\n' << errors;
    }
}

// Only the test above has a %, because Wine's cmd expands what %* gives a second time.
TEST(BatchBot, GetsItsArgumentsAsTheyWereTyped) {
    const TempFolder folder;
    writeBatchBot(folder, "bot.bat");
    const std::string errors =
        errorsOfBench("'" + folder / "bot.bat" + R"(' a&b (c) a/b x|y a>b ^ '' 'two words\' !OS!)");
    EXPECT_NE(errors.find(R"(| <a&b><(c)><a/b><x|y><a>b><^><><two words\><!OS!>)"),
              std::string::npos)
        << errors;
}

TEST(BatchBot, IsRefusedAnArgumentThatCmdWouldCut) {
    const TempFolder folder;
    writeBatchBot(folder, "bot.bat");
    const std::string errors = errorsOfBench("'" + folder / "bot.bat" + "' 'a\nb'");
    EXPECT_NE(errors.find("an argument with a line end"), std::string::npos) << errors;
}

TEST(BotOnWindows, ThatLacksADllLosesAndIsToldSo) {
    std::string program = bytesOf(SNAKE_TEST_BOT);
    const std::string known = "KERNEL32.dll";
    for (std::size_t at = program.find(known); at != std::string::npos; at = program.find(known)) {
        program.replace(at, known.size(), "MISSING3.dll");
    }
    const TempFolder folder;
    const std::string errors = errorsOfBench("'" + folder.write("bot.exe", program) + "' tour");
    EXPECT_NE(errors.find("exited with code 0xC0000135: a DLL that it needs was not found."),
              std::string::npos)
        << errors;
}

}  // namespace
}  // namespace snake::e2e
