// The whole program: which files a page may replace, and which titles it takes.

#include "maze/algorithms.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// The start and the end of what a release wrote. Its title is the only part that varied.
std::string releasedPdf(const std::string& title) {
    return "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n2 0 obj\n<</Title" + title + R"(>>
endobj
3 0 obj
<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>
endobj
4 0 obj
<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>
endobj
5 0 obj
<</Plain 3 0 R/Bold 4 0 R>>
endobj
trailer
<</Size 15/Root 14 0 R/Info 2 0 R>>
startxref
1985
%%EOF
)";
}

const std::string kSvgOfRelease12 =
    R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="524.475pt" height="708.75pt" )"
    R"(viewBox="0 0 524.475 708.75" font-family="Helvetica, Arial, sans-serif" )"
    R"(stroke-linecap="round">
<title>Maze, 4x4</title>
<rect width="524.475" height="708.75" fill="white"/>
)";

const std::string kSvgOfFirstRelease = R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="185mm" height="250mm" viewBox="-2 -2 12 12">
<title>Amazing maze, 4x4</title>
<rect x="-2" y="-2" width="12" height="12" fill="white"/>
)";

std::string pageOf(const std::string& name, const std::string& switches = "/size:30x30") {
    FakeHost host;
    EXPECT_EQ(host.run("/maze " + switches + " /out:" + host.home / name), 0) << host.errors;
    return host.home.read(name);
}

std::string savedText(FakeHost& host) {
    EXPECT_EQ(host.run("/maze /size:4x3 /seed:1 /out:" + host.home / "own.txt"), 0) << host.errors;
    return host.home.read("own.txt");
}

std::string changed(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

// Tries each switch that can name the file.
void expectReplaced(bool isReplaced, const std::string& name, const std::string& bytes) {
    SCOPED_TRACE(name + ": " + bytes.substr(0, 200));
    for (const std::string switches :
         {"/out:", "/count:2 /out:", "/answers:", "/count:2 /answers:"}) {
        if (switches != "/out:" && name.ends_with(".svg")) {
            continue;
        }
        FakeHost host;
        const std::string out = switches.ends_with("/out:") ? "" : " /out:" + host.home / "new.pdf";
        const int exitCode = host.run("/maze /size:5x5 /seed:1" + out + ' ' + switches +
                                      host.home.write(name, bytes));
        EXPECT_EQ(exitCode, isReplaced ? 0 : 2) << switches << host.errors;
        EXPECT_EQ(host.home.read(name) != bytes, isReplaced) << switches;
        if (!isReplaced) {
            EXPECT_TRUE(holds(host.errors, "would be lost"));
            EXPECT_EQ(host.home.read("new.pdf"), "");
        }
    }
}

TEST(OwnPages, AreReplacedAndSoIsAnEmptyFile) {
    for (const char* name : {"a.pdf", "a.svg"}) {
        expectReplaced(true, name, pageOf(name));
        expectReplaced(true, name, pageOf(name, "/size:2x2 /paper:letter /title:<迷*(宫>"));
        expectReplaced(true, name, "");
    }
    expectReplaced(true, "a.PDF", pageOf("a.pdf", "/size:4x4 /count:30"));
}

// They have no sum, so nothing tells whether a person has changed them.
TEST(OwnPages, OfEarlierReleasesAreRefused) {
    expectReplaced(false, "a.pdf", releasedPdf("<FEFF004D0061007A00650073> "));
    expectReplaced(false, "a.pdf", releasedPdf("(Mazes with answers)"));
    expectReplaced(false, "a.svg", kSvgOfRelease12);
    expectReplaced(false, "a.svg", kSvgOfFirstRelease);
}

TEST(OwnPages, SomebodyElsesDocumentIsRefused) {
    for (const char* name : {"tax.pdf", "tax.svg"}) {
        for (const char* bytes :
             {"my taxes", "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n2 0 obj\n<</Title(Tax)>>\nendobj\n",
              R"(<svg xmlns="http://www.w3.org/2000/svg"><title>Maze, 4x4</title></svg>)"}) {
            expectReplaced(false, name, bytes);
        }
    }
    expectReplaced(false, "tax.svg", changed(kSvgOfRelease12, "Maze, 4x4", "Tax"));
}

TEST(OwnPages, ThatAnotherProgramHasSavedAreRefused) {
    for (const std::string& pdf : {pageOf("a.pdf"), releasedPdf("(Mazes)")}) {
        expectReplaced(false, "a.pdf", changed(pdf, "%PDF-1.4", "%PDF-1.7"));
        expectReplaced(
            false, "a.pdf",
            pdf + "trailer\n<</Size 20/Prev 1985/Root 14 0 R>>\nstartxref\n9999\n%%EOF\n");
        expectReplaced(false, "a.pdf",
                       pdf + "20 0 obj\n<</Type/XRef/Prev 1985>>\nstream\n" + std::string(99, 'x') +
                           "\nendstream\nendobj\nstartxref\n9999\n%%EOF\n");
    }
    for (const std::string& svg : {pageOf("a.svg"), kSvgOfRelease12, kSvgOfFirstRelease}) {
        expectReplaced(false, "a.svg", changed(svg, "?>", R"( standalone="no"?>)"));
        expectReplaced(false, "a.svg", changed(svg, " height=", "\n   height="));
    }
}

TEST(OwnPages, AConsoleIsToldOfASaveEvenWithPrint) {
    for (const char* name : {"m.txt", "m.pdf"}) {
        for (const bool hasConsole : {true, false}) {
            FakeHost host;
            host.hasConsole = hasConsole;
            EXPECT_EQ(host.run("/maze /size:4x4 /print /out:" + host.home / name), 0);
            EXPECT_EQ(static_cast<bool>(holds(host.output, "Saved ")), hasConsole) << name;
        }
    }
}

TEST(Title, ThatAPdfCannotPrintIsSentToSvg) {
    for (const std::string title : {"متاهة", "เขาวงกต", "Việt", "🐍", "q\u0301"}) {
        FakeHost host;
        EXPECT_EQ(host.run("/maze /size:4x4 /title:" + title + " /out:" + host.home / "a.pdf"), 2);
        EXPECT_TRUE(holds(host.errors, "/out:maze.svg"));
        EXPECT_TRUE(holds(pageOf("a.svg", "/size:4x4 /title:" + title), '>' + title + "</text>"));
    }
}

TEST(OwnPages, ThatWereEditedByHandAreRefused) {
    const std::string svg = pageOf("a.svg");
    expectReplaced(false, "a.svg", changed(svg, "</svg>", "<text>For Ann</text></svg>"));
    expectReplaced(false, "a.svg", svg + "<!-- For Ann -->\n");
    expectReplaced(false, "a.svg", changed(svg, "<!-- sum ", "<!-- sum for Ann "));
    const std::string pdf = pageOf("a.pdf");
    expectReplaced(false, "a.pdf", changed(pdf, "(Start)", "(Ann's)"));
    expectReplaced(false, "a.pdf", changed(pdf, "startxref", "%For Ann\nstartxref"));
    expectReplaced(false, "a.pdf", pdf + "%For Ann");

    FakeHost host;
    const std::string maze = savedText(host);
    host.home.write("a.txt", maze + "For Ann\n");
    EXPECT_EQ(host.run("/maze /size:5x5 /print /out:" + host.home / "a.txt"), 2);
    EXPECT_EQ(host.home.read("a.txt"), maze + "For Ann\n");
}

TEST(OwnPages, ATextMazeWithANoteInAnyScriptIsRefusedHoweverItWasSaved) {
    FakeHost host;
    const std::string maze = savedText(host);
    for (const std::string note : {"", "ДА", "给安", "\uFEFF"}) {
        const std::string text = "\uFEFF" + replaced(maze, "\n", "\r\n") + note;
        for (const std::string& form :
             {maze + note, text, utf16Bytes(text, false), utf16Bytes(text, true)}) {
            EXPECT_EQ(host.run("/maze /size:5x5 /print /out:" + host.home.write("a.txt", form)),
                      form == maze ? 0 : 2)
                << note;
            EXPECT_EQ(host.home.read("a.txt") == form, form != maze) << note;
        }
    }
}

TEST(OwnPages, ATextMazeThatWasRedrawnAsAnotherPerfectMazeIsRefused) {
    FakeHost host;
    std::string maze = savedText(host);
    // The entrance moves.
    const std::size_t gap = maze.find("  ");
    maze.replace(gap, 2, "--").replace(gap == 1 ? 4 : 1, 2, "  ");
    EXPECT_EQ(host.run("/maze /size:5x5 /out:" + host.home.write("own.txt", maze)), 2);
    EXPECT_TRUE(holds(host.errors, "may have been changed"));
    EXPECT_EQ(host.home.read("own.txt"), maze);
}

TEST(OwnPages, ADamagedListOfSumsCostsOnlyTheSumsThatAreGone) {
    FakeHost host;
    savedText(host);
    host.home.write("data/checksums.txt", "what? \xFF\n" + host.home.read("data/checksums.txt"));
    savedText(host);
    host.home.write("data/checksums.txt", "what?");
    EXPECT_EQ(host.run("/maze /size:5x5 /out:" + host.home / "own.txt"), 2);
}

TEST(OwnPages, ATextMazeWithAnyCharacterOrWallOrDotsChangedIsRefused) {
    for (const std::string command :
         {"/maze /size:3x3 /seed:1", "/maze /size:3x3 /seed:1 /solve"}) {
        FakeHost host;
        const std::string save = command + " /print /out:" + host.home / "a.txt";
        ASSERT_EQ(host.run(save), 0);
        const std::string maze = host.home.read("a.txt");
        for (std::size_t at = 0; at + 1 < maze.size(); ++at) {
            for (const std::string typed : {"*", ".", "|", " ", "**", "..", "--", "  "}) {
                const std::string text = std::string(maze).replace(at, typed.size(), typed);
                host.home.write("a.txt", text);
                EXPECT_EQ(host.run(save), text == maze ? 0 : 2) << text;
                EXPECT_EQ(host.home.read("a.txt"), text);
            }
        }
    }
}

TEST(OwnPages, ASolvedTextMazeOfAnyAlgorithmIsReplacedHoweverLarge) {
    FakeHost host;
    for (const Algorithm& algorithm : allAlgorithms()) {
        const std::string save =
            concat("/maze /size:150x90 /solve /print /algorithm:", algorithm.name,
                   " /out:", host.home / "a.txt");
        EXPECT_EQ(host.run(save), 0) << host.errors;
        EXPECT_EQ(host.run(save), 0) << host.errors;
    }
}

}  // namespace
}  // namespace snake
