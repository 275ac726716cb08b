// /solve, /walk, /stats, /algorithm, /out and the book.

#include "files/files.h"
#include "maze/algorithms.h"
#include "maze/maze_solver.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/maze_text.h"

namespace snake {
namespace {

TEST(Solve, MarksOneUnbrokenWayAndNothingElse) {
    for (Seed seed = 0; seed < 200; ++seed) {
        const Size size{2 + static_cast<int>(seed % 17), 2 + static_cast<int>(seed % 11)};
        const Maze maze = carveMaze({size, seed});
        const MazeSolution solution = solve(maze);
        int marked = 0;
        for (int at = 0; at < size.area(); ++at) {
            marked += solution.cells.test({at % size.width, at / size.width}) ? 1 : 0;
        }
        ASSERT_EQ(std::ssize(keysThrough(maze)), solution.steps);
        ASSERT_EQ(marked, solution.steps + 1);
    }
}

TEST(Solve, ShowsAfterTheCarvingAndInPrint) {
    FakeHost host;
    host.wait(2499ms).look().wait(1ms).look().expectEnd(1s).run("/maze /size:6x4 /seed:42 /solve");
    EXPECT_FALSE(host.shows(0, ".."));
    EXPECT_EQ(mazeOn(host.screen(1)),
              "*--*--*--*--*  *--*\n"
              "|.. .. .. .. ..|  |\n"
              "*  *--*--*--*--*  *\n"
              "|.. ..|.. .. ..|  |\n"
              "*--*  *  *--*  *  *\n"
              "|  |.. ..   |.. ..|\n"
              "*  *--*--*--*--*  *\n"
              "|.. .. .. .. .. ..|\n"
              "*  *--*--*--*--*--*\n");
    EXPECT_EQ(host.output, mazeOn(host.screen(1)));
}

TEST(Walk, LeavesATrailAndComparesTheStepsWithTheFewest) {
    FakeHost host;
    const std::string keys = keysThrough(carveMaze({{6, 4}, 42}));
    host.type("wdaaad").look().type("dd").type(keys).type("ww").look().type("q");
    EXPECT_EQ(host.run("/maze /walk /size:6x4 /seed:42"), 0);
    EXPECT_TRUE(host.shows(0, "|   .. @@ .. ..|  |"));
    EXPECT_TRUE(host.shows(1, "You are out!"));
    EXPECT_EQ(host.output, "Steps: " + std::to_string(keys.size() + 6) +
                               "  Fewest possible: " + std::to_string(keys.size()) + "\n");
}

TEST(Walk, TheViewFollowsOnABigMaze) {
    FakeHost host({30, 8});
    for (const char key : keysThrough(carveMaze({{40, 40}, 1}))) {
        host.type(std::string(1, key)).look();
    }
    host.run("/maze /walk /size:40x40 /seed:1");
    ASSERT_GE(host.seen.size(), 39U);
    for (std::size_t look = 0; look < host.seen.size(); ++look) {
        ASSERT_TRUE(host.shows(look, "@@"));
    }
}

TEST(Out, SavesTheTextThatWouldBePrinted) {
    FakeHost host;
    host.hasConsole = false;
    EXPECT_EQ(host.run("/maze /size:9x9 /solve /print /out:" + host.home / "迷宫.txt"), 0);
    EXPECT_TRUE(holds(host.output, ".."));
    EXPECT_EQ(host.home.read("迷宫.txt"), host.output);
}

TEST(Out, ADrawingIsCaptionedWithTheSwitchesThatRemakeIt) {
    for (const auto& [name, start] : {std::pair{"maze.SVG", "<?xml"}, {"maze.Pdf", "%PDF-"}}) {
        FakeHost host;
        host.run("/maze /size:12x10 /algorithm:prim /out:" + host.home / name);
        ASSERT_TRUE(host.errors.starts_with("Seed: ")) << host.errors;
        const std::string switches =
            "/maze /size:12x10 /seed:" + std::string(trimmed(host.errors.substr(6))) +
            " /algorithm:prim";
        const std::string file = host.home.read(name);
        EXPECT_TRUE(file.starts_with(start));
        EXPECT_TRUE(holds(file, switches));
        host.run(switches + " /out:" + host.home / name);
        EXPECT_EQ(host.home.read(name), file);
    }
}

TEST(Out, ThePaperIsA4UnlessNamed) {
    FakeHost host;
    const auto saved = [&](const std::string& name, const std::string& switches) {
        host.run("/maze /size:5x5 /out:" + host.home / name + switches);
        return host.home.read(name);
    };
    EXPECT_TRUE(holds(saved("a.pdf", ""), "[0 0 595.276 841.89]"));
    EXPECT_TRUE(holds(saved("a.pdf", " /paper:Letter"), "[0 0 612 792]"));
    EXPECT_TRUE(holds(saved("a.svg", " /paper:letter"), "0 0 612 792"));
    EXPECT_TRUE(holds(saved("a.svg", ""), "0 0 524.475 708.75"));  // 185 x 250 mm fits both
}

TEST(Out, CellsTooSmallToPrintGetAWarning) {
    FakeHost host;
    for (const char* name : {"a.svg", "a.pdf", "a.pdf /paper:letter"}) {
        EXPECT_EQ(host.run("/maze /size:80x90 /seed:1 /out:" + host.home / name), 0);
    }
    EXPECT_EQ(host.errors, "");
    EXPECT_EQ(host.run("/maze /size:120x100 /seed:1 /out:" + host.home / "a.pdf"), 0);
    EXPECT_TRUE(holds(host.errors, "cells of a 120x100 maze print smaller than 2 mm"));
}

TEST(Stats, FollowTheMaze) {
    FakeHost host;
    host.run("/maze /size:6x4 /seed:42 /stats /print");
    EXPECT_TRUE(
        host.output.ends_with("--*\nDead ends: 3 (12.5%)\nJunctions: 3 (12.5%)\n"
                              "Solution: 19 steps\n"))
        << host.output;
}

TEST(Seed, OneChosenAtRandomIsToldAndRemakesTheMaze) {
    FakeHost first;
    first.run("/maze /print /size:9x9");
    ASSERT_TRUE(first.errors.starts_with("Seed: "));
    FakeHost again;
    again.run("/maze /print /size:9x9 /seed:" + std::string(trimmed(first.errors.substr(6))));
    EXPECT_EQ(again.output, first.output);
    EXPECT_EQ(again.errors, "");
}

TEST(Algorithm, WorksWithEveryUseOfAMaze) {
    for (const Algorithm& algorithm : allAlgorithms()) {
        const std::string switches =
            "/maze /size:7x5 /seed:3 /algorithm:" + std::string(algorithm.name);
        const Maze maze = carveMaze({{7, 5}, 3, &algorithm});
        const MazeSolution solution = solve(maze);
        FakeHost watcher;
        watcher.expectEnd(1h).run(switches + " /solve");
        EXPECT_EQ(watcher.output, textOf({.maze = maze, .way = &solution.cells}));
        FakeHost walker;
        walker.type(keysThrough(maze)).type("q").run(switches + " /walk /stats");
        EXPECT_TRUE(holds(walker.output, "Fewest possible: " + std::to_string(solution.steps)));
        EXPECT_TRUE(holds(walker.output, "Solution: " + std::to_string(solution.steps)));
    }
}

TEST(Algorithm, CarvesTheMazeLevelAndKeepsItsScoresApart) {
    FakeHost host;
    for (const char* algorithm : {"", " /algorithm:amazing", " /algorithm:prim"}) {
        host.look().wait(1h).type("q").run(std::string("/level:maze /size:14x14 /seed:1") +
                                           algorithm);
    }
    EXPECT_EQ(host.map(0), host.map(1));
    EXPECT_NE(host.map(0), host.map(2));
    // Only a game that eats is scored, and on some seeds the food lies straight ahead.
    for (int seed = 0; seed < 40; ++seed) {
        for (const char* name : {"amazing", "prim"}) {
            host.type("d").wait(1h).type("q").run(
                "/level:maze /size:5x5 /seed:" + std::to_string(seed) + " /algorithm:" + name);
        }
    }
    host.run("/scores");
    EXPECT_TRUE(holds(host.output, "speed 10, maze\n"));
    EXPECT_TRUE(holds(host.output, "speed 10, maze-prim\n"));
}

TEST(MazeSwitches, WhatCannotBeDoneIsRefusedAtOnce) {
    for (const auto& [switches, words] : std::vector<std::pair<std::string, std::string>>{
             {"/maze /out:a.PNG", "cannot write .png. Use .pdf, .svg or .txt"},
             {"/maze /out:a.docx", "cannot write .docx"},
             {"/maze /algorithm:eller", "amazing, backtracker, prim, kruskal or wilson"},
             {"/maze /algorithm:kruskal /size:4001x2", "a kruskal maze has 2 to 4,000 cells"},
             {"/algorithm:prim", "needs /maze"},
             {"/level:rooms /algorithm:prim", "only /level:maze"},
             {"/maze /out:a.pdf /paper:a5", "a4 or letter"},
             {"/maze /out:a.txt /paper:a4", "only a .pdf or .svg"},
             {"/maze /out:a.pdf /per-page:2", "/per-page needs /count"},
             {"/maze /count:5 /out:a.pdf /per-page:3", "1, 2, 4 or 6"},
             {"/maze /title:A", "/title needs /out"},
             {"/maze /out:a.txt /title:A", "only a .pdf or .svg"},
             {"/maze /out:a.pdf /title:Class 3", "whole title in quotes"},
             {"/maze /out:a.pdf /title:งู", "no \"ง\" (U+0E07)"},
             {"/maze /out:a.svg /title:🐍 /answers:b.pdf", "no \"🐍\" (U+1F40D)"},
             {"/maze /out:a.svg /title:a\x01", "U+0001 cannot be printed"},
             {"/maze /out:a.pdf /title:" + std::string(81, 'a'), "at most 80 characters"},
             {"/maze /out:a.pdf /answers:b.txt", "need a PDF file"},
             {"/maze /out:a.pdf /answers:b.pdf /solve", "makes no sense"},
             {"/maze /out:a.pdf /answers:./A.pdf", "a file of their own"},
             {"/maze /count:5", "such as /out:book.pdf"},
             {"/maze /count:5 /out:a.svg", "such as /out:book.pdf"},
             {"/maze /count:1001 /out:a.pdf", "from 1 to 1,000"},
             {"/maze /count:5 /out:a.pdf /walk", "makes no sense"},
             {"/maze /to:9x9 /out:a.pdf", "/to needs /count"},
             {"/maze /count:1 /to:9x9 /out:a.pdf", "at least two"},
             {"/maze /count:5 /to:big /out:a.pdf", "such as /to:30x40"},
             {"/maze /count:5 /to:2x10001 /out:a.pdf", "2 to 10,000"},
             {"/maze /count:5 /size:9x9 /to:20x8 /out:a.pdf", "narrower or shorter than 9x9"},
             {"/maze /count:1000 /size:9x9 /to:200x200 /out:a.pdf", "at most 500 mazes"},
             {"/maze /count:1 /size:9999x9999 /out:a.pdf", "too large for a book"}}) {
        FakeHost host;
        EXPECT_EQ(host.run(switches), 2) << switches;
        EXPECT_TRUE(holds(host.errors, words));
    }
}

TEST(Book, IsMadeAgainByItsCaption) {
    FakeHost host;
    const std::string out = " /out:" + host.home / "book.pdf";
    host.input = {"8,6"};
    EXPECT_EQ(host.run("/maze /count:5 /to:12, 16" + out), 0);
    EXPECT_TRUE(holds(host.output, "Saved 5 mazes and their answers in "));
    const std::string book = host.home.read("book.pdf");
    EXPECT_TRUE(holds(book, "/Count 8/"));
    const std::size_t start = book.find("/maze /count:5 /size:8x6 /to:12x16 /seed:");
    ASSERT_NE(start, std::string::npos);
    host.run(book.substr(start, book.find(')', start) - start) + " /stats" + out);
    EXPECT_EQ(host.home.read("book.pdf"), book);
    EXPECT_TRUE(holds(host.output, "Maze 5: snake /maze /size:12x16 /seed:"));
}

TEST(Book, AnswersStartOnAFreshSheetAndLargeOnesHaveAPageEach) {
    for (const auto& [switches, pages] : {std::pair{"/count:4 /size:5x5", 4 + 1},
                                          {"/count:3 /size:5x5", 3 + 1 + 1},
                                          {"/count:5 /size:5x5 /per-page:2", 3 + 1 + 3},
                                          {"/count:5 /size:5x5 /per-page:4", 2 + 2},
                                          {"/count:5 /size:5x5 /per-page:6", 1 + 1 + 1},
                                          {"/count:2 /size:50x70", 2 + 2}}) {
        FakeHost host;
        EXPECT_EQ(host.run(concat("/maze ", switches, " /out:", host.home / "a.pdf")), 0);
        EXPECT_TRUE(holds(host.home.read("a.pdf"), concat("/Count ", pages, '/'))) << switches;
    }
}

TEST(Answers, InTheirOwnFileLeaveNoTraceOnTheChildsPages) {
    for (const char* switches : {"", " /count:3", " /count:3 /per-page:4"}) {
        FakeHost host;
        EXPECT_EQ(host.run(concat("/maze /size:6x6 /seed:1 /title:Zoë /out:", host.home / "a.pdf",
                                  " /answers:", host.home / "b.pdf", switches)),
                  0);
        EXPECT_TRUE(holds(host.output, "a.pdf\" and \""));
        for (const char* part : {"/seed:", "/solution", "Answer"}) {
            EXPECT_FALSE(holds(host.home.read("a.pdf"), part));
            EXPECT_TRUE(holds(host.home.read("b.pdf"), part));
        }
        EXPECT_TRUE(holds(host.home.read("a.pdf"), "(Name)"));
        EXPECT_TRUE(holds(host.home.read("a.pdf"), "(Zo\xEB)"));
    }
}

TEST(Answers, ThatCannotBeWrittenLeaveTheOldMazesWhole) {
    FakeHost host;
    ASSERT_EQ(host.run("/maze /size:4x4 /out:" + host.home / "a.pdf"), 0);
    const std::string old = host.home.read("a.pdf");
    EXPECT_EQ(host.run(concat("/maze /size:6x6 /count:2 /out:", host.home / "a.pdf",
                              " /answers:", host.home / "missing/b.pdf")),
              1);
    EXPECT_EQ(host.home.read("a.pdf"), old);
}

TEST(Title, InAnSvgMayHaveAnyScript) {
    FakeHost host;
    EXPECT_EQ(host.run("/maze /size:6x6 /title:<蛇> /out:" + host.home / "a.svg"), 0);
    EXPECT_TRUE(holds(host.home.read("a.svg"), ">&#60;蛇&#62;</text>"));
}

TEST(Book, ALongOneShowsProgress) {
    FakeHost host;
    host.run("/maze /count:30 /size:40x40 /out:" + host.home / "book.pdf");
    EXPECT_TRUE(holds(host.errors, "\rChoosing ["));
    EXPECT_TRUE(holds(host.errors, "\rWriting ["));
}

TEST(Out, AWriteThatIsNotFinishedLeavesTheOldFileWhole) {
    const TempFolder folder;
    FileReplacement(folder.write("maze.txt", "old")).write("new");
    EXPECT_EQ(folder.read("maze.txt"), "old");
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(Out, AMazeThatWasNeverMadeIsAFailure) {
    FakeHost host;
    EXPECT_EQ(host.run("/maze /out:" + host.home / "maze"), 1);
    EXPECT_EQ(host.type("q").run("/maze /size:9x9 /speed:1 /out:" + host.home / "maze"), 1);
    EXPECT_TRUE(holds(host.errors, "was not written"));
    EXPECT_EQ(host.home.fileCount(), 0);
}

TEST(Out, ALargeMazeShowsProgressOnAConsole) {
    FakeHost host;
    host.run("/maze /size:1500x1500 /out:" + host.home / "large.txt");
    EXPECT_TRUE(holds(host.errors, "\rCarving ["));
    EXPECT_TRUE(holds(host.errors, "\rWriting ["));
}

TEST(Walk, HasAMarkedExitAClockAndALargerMazeToFollow) {
    FakeHost host;
    const std::string keys = keysThrough(carveMaze({{6, 4}, 42}));
    host.wait(1h)
        .type(keys.substr(0, 1))
        .wait(61s)
        .look()
        .type("p")
        .wait(1h)
        .type(keys.substr(1))
        .look()
        .type("\r")
        .look();
    host.run("/maze /walk /size:6x4 /seed:42");
    EXPECT_TRUE(host.shows(0, "*\\/*--*"));
    EXPECT_TRUE(host.shows(0, "1:01"));
    EXPECT_TRUE(host.shows(1, "1:01 and 19 steps"));
    EXPECT_EQ(host.screen(2).find('\n'), 3U * 9 + 1);
}

TEST(Walk, ShiftOrAHeldKeyRunsToTheNextJunction) {
    const auto stepsAfter = [](const std::function<void(FakeHost&)>& press) {
        FakeHost host;
        press(host);
        host.run("/maze /walk /size:6x4 /seed:42");
        return host.output;
    };
    EXPECT_EQ(stepsAfter([](FakeHost& host) { host.type("A"); }), "Steps: 8\n");
    EXPECT_EQ(stepsAfter([](FakeHost& host) {
                  host.type("a").wait(500ms);
                  for (int repeat = 0; repeat < 20; ++repeat) {
                      host.type("a").wait(30ms);
                  }
              }),
              "Steps: 8\n");
    EXPECT_EQ(stepsAfter(
                  [](FakeHost& host) { host.type("a").wait(30ms).type("a").wait(30ms).type("a"); }),
              "Steps: 3\n");
}

}  // namespace
}  // namespace snake
