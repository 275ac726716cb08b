// The real program's PDF files, as qpdf and poppler read them.

#include <algorithm>

#include "pty_terminal.h"

namespace snake::e2e {
namespace {

std::string outputOf(const Command& command) {
    const Outcome outcome = runWithoutConsole(command);
    EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
    return outcome.out;
}

std::string outputOfTool(const std::string& tool, std::vector<std::string> arguments) {
    return outputOf(inShell(R"(exec "$@")", {tool, std::move(arguments), {}}));
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

// The switches of the first maze's caption on a page.
std::vector<std::string> captionOn(const std::string& page) {
    const std::size_t start = page.find("/maze /size:");
    EXPECT_NE(start, std::string::npos) << page;
    return split(page.substr(start, page.find('\n', start) - start), ' ');
}

// A page, or the top left quarter of one, as poppler renders it.
class Picture {
public:
    Picture(const std::string& pdf, int page, bool isQuarter) {
        const std::string number = std::to_string(page);
        std::vector<std::string> arguments{"-r", "144", "-f", number, "-l", number, pdf};
        if (isQuarter) {
            arguments.insert(arguments.begin(), {"-W", "595", "-H", "865"});
        }
        std::istringstream ppm(outputOfTool("pdftoppm", arguments));
        std::string word;
        ppm >> word >> width_ >> height_ >> word;
        pixels_ = ppm.str().substr(static_cast<std::size_t>(ppm.tellg()) + 1);
        findOuterWalls();
    }

    // Looks at each corner, wall and cell: # if it is black, and . if red. A turned
    // maze has its top on the left.
    std::vector<std::string> read(int columns, int rows, bool isTurned) const {
        std::vector<std::string> lines;
        for (int row = 0; row <= 2 * rows; ++row) {
            lines.emplace_back();
            for (int column = 0; column <= 2 * columns; ++column) {
                const double across = column / (2.0 * columns);
                const double down = row / (2.0 * rows);
                lines.back() += inkNear(
                    left_ + static_cast<int>((isTurned ? down : across) * (right_ - left_)),
                    top_ + static_cast<int>((isTurned ? 1 - across : down) * (bottom_ - top_)));
            }
        }
        return lines;
    }

private:
    // The renderer moves lines to whole pixels.
    char inkNear(int x, int y) const {
        char ink = ' ';
        for (int at = 0; at < 25 && ink == ' '; ++at) {
            ink = inkAt(x - 2 + at % 5, y - 2 + at / 5);
        }
        return ink;
    }

    char inkAt(int x, int y) const {
        const auto isBright = [&](int channel) {
            return static_cast<unsigned char>(
                       pixels_.at(3 * static_cast<std::size_t>(y * width_ + x) +
                                  static_cast<std::size_t>(channel))) > 64;
        };
        if (isBright(1) || isBright(2)) {
            return ' ';
        }
        return isBright(0) ? '.' : '#';
    }

    // Only walls make black lines this long.
    void findOuterWalls() {
        constexpr int kLongLine = 80;
        left_ = width_;
        top_ = height_;
        std::vector<int> runsDown(static_cast<std::size_t>(width_));
        for (int y = 0; y < height_; ++y) {
            for (int x = 0, runAcross = 0; int& runDown : runsDown) {
                const bool isBlack = inkAt(x, y) == '#';
                runAcross = isBlack ? runAcross + 1 : 0;
                runDown = isBlack ? runDown + 1 : 0;
                if (runAcross == kLongLine) {
                    top_ = std::min(top_, y + 1);
                    bottom_ = y - 1;
                }
                if (runDown == kLongLine) {
                    left_ = std::min(left_, x + 1);
                    right_ = std::max(right_, x - 1);
                }
                ++x;
            }
        }
    }

    int width_ = 0;
    int height_ = 0;
    std::string pixels_;
    int left_ = 0;
    int top_ = 0;
    int right_ = 0;
    int bottom_ = 0;
};

// The text maze of a caption, one character for each corner, wall and cell: # where there is a
// wall, and . all along the answer.
std::vector<std::string> expectedFrom(std::vector<std::string> switches, bool isSolved) {
    if (isSolved) {
        switches.emplace_back("/solve");
    }
    std::vector<std::string> lines;
    for (const std::string& line : split(outputOf(snakeWith(switches)), '\n')) {
        lines.emplace_back();
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (at % 3 != 2) {
                lines.back() += line[at] == ' ' || line[at] == '.' ? line[at] : '#';
            }
        }
    }
    // The text marks only cells. The line also crosses the gaps between them, and the two ends.
    const auto isOnWay = [&](std::size_t row, std::size_t column) {
        return row >= lines.size() || lines[row][column] == '.';
    };
    for (std::size_t row = 0; row < lines.size(); ++row) {
        for (std::size_t column = 1 - row % 2; column < lines[row].size(); column += 2) {
            if (lines[row][column] == ' ' &&
                (row % 2 == 0 ? isOnWay(row - 1, column) && isOnWay(row + 1, column)
                              : isOnWay(row, column - 1) && isOnWay(row, column + 1))) {
                lines[row][column] = '.';
            }
        }
    }
    return lines;
}

TEST(Pdf, ABookHasItsPagesAndTheyShowTheMazesOfTheirCaptions) {
    const TempFolder folder;
    const std::string pdf = folder / "book.pdf";
    outputOf(snakeWith({"/maze", "/count:5", "/size:12x8", "/to:14x18", "/seed:1",
                        "/algorithm:kruskal", "/out:" + pdf}));
    outputOfTool("qpdf", {"--check", pdf});
    EXPECT_NE(outputOfTool("pdfinfo", {pdf}).find("(A4)"), std::string::npos);

    const std::vector<std::string> pages =
        split(outputOfTool("pdftotext", {"-raw", pdf, "-"}), '\f');
    ASSERT_EQ(pages.size(), 8U);
    for (std::size_t page = 0; page < 5; ++page) {
        for (const std::string& word :
             {"Maze " + std::to_string(page + 1), {"Start"}, {"Finish"}}) {
            EXPECT_NE(pages[page].find(word), std::string::npos) << pages[page];
        }
    }
    EXPECT_TRUE(pages[5].starts_with("This page is empty")) << pages[5];
    EXPECT_TRUE(pages[6].starts_with("Answers")) << pages[6];
    EXPECT_EQ(captionOn(pages[6]), captionOn(pages[0]));
    EXPECT_EQ(captionOn(pages[7]), captionOn(pages[4]));

    // The first maze is wide, and so turned.
    EXPECT_EQ(Picture(pdf, 1, false).read(12, 8, true), expectedFrom(captionOn(pages[0]), false));
    EXPECT_EQ(Picture(pdf, 7, true).read(12, 8, true), expectedFrom(captionOn(pages[0]), true));
    EXPECT_EQ(Picture(pdf, 5, false).read(14, 18, false), expectedFrom(captionOn(pages[4]), false));
    EXPECT_EQ(Picture(pdf, 8, true).read(14, 18, false), expectedFrom(captionOn(pages[4]), true));
}

TEST(Pdf, WorksheetsHaveTheirTitleAsTextAndMatchTheirAnswers) {
    const TempFolder folder;
    const std::string title = "Zoë’s class (3b) – 5 €";
    const std::string mazes = folder / "mazes.pdf";
    const std::string answers = folder / "answers.pdf";
    outputOf(snakeWith({"/maze", "/count:5", "/size:10x12", "/seed:1", "/per-page:4",
                        "/title:" + title, "/out:" + mazes, "/answers:" + answers}));
    for (const std::string& pdf : {mazes, answers}) {
        outputOfTool("qpdf", {"--check", pdf});
        EXPECT_NE(outputOfTool("pdfinfo", {pdf}).find(title), std::string::npos);
        const std::vector<std::string> pages =
            split(outputOfTool("pdftotext", {"-raw", pdf, "-"}), '\f');
        ASSERT_EQ(pages.size(), 2U);
        for (const std::string& page : pages) {
            EXPECT_TRUE(page.starts_with(title)) << page;
        }
    }
    const std::vector<std::string> caption =
        captionOn(outputOfTool("pdftotext", {"-raw", answers, "-"}));
    EXPECT_EQ(Picture(mazes, 1, true).read(10, 12, false), expectedFrom(caption, false));
    EXPECT_EQ(Picture(answers, 1, true).read(10, 12, false), expectedFrom(caption, true));
}

// The top of a first page as poppler draws it: whether each column has ink, at 2 pixels a point.
std::string inkedColumnsOfTitle(const std::string& pdf) {
    std::istringstream pgm(
        outputOfTool("pdftoppm", {"-gray", "-r", "144", "-l", "1", "-H", "140", pdf}));
    std::string word;
    std::size_t width = 0;
    pgm >> word >> width >> word >> word;
    pgm.get();
    std::string columns(width, ' ');
    char pixel = 0;
    for (std::size_t at = 0; pgm.get(pixel); ++at) {
        if (static_cast<unsigned char>(pixel) < 200) {
            columns[at % width] = '#';
        }
    }
    return columns;
}

// Each title is one word, so a wide gap is a letter that was dropped or spaced out.
TEST(Pdf, ATitleInAnyOfItsScriptsIsDrawnWholeAndReadsBack) {
    const TempFolder folder;
    const std::string pdf = folder / "maze.pdf";
    for (const auto& [title, widestGap] :
         {std::pair<std::string, std::size_t>{"ZażółćGęśląJaźń", 11},
          {"İğneŞıkȘțŐűĎľĢū", 11},
          {"ЛабиринтЁжик", 11},
          {"ЇжакҐанокЄвропаЏЂ", 11},
          {"ΛαβύρινθοςΔΩμΐ", 11},
          {"迷宫迷宮", 24},
          {"迷路ゲームです", 24},
          {"미로찾기", 24},
          {"尨屜尩Ж(a)", 24}}) {  // the first three have the bytes of a backslash and of brackets
        SCOPED_TRACE(title);
        outputOf(snakeWith({"/maze", "/size:4x4", "/title:" + title, "/out:" + pdf}));
        outputOfTool("qpdf", {"--check", pdf});
        EXPECT_NE(outputOfTool("pdfinfo", {pdf}).find(title), std::string::npos);
        EXPECT_EQ(split(outputOfTool("pdftotext", {"-raw", pdf, "-"}), '\n').at(0), title);
        const std::string columns = inkedColumnsOfTitle(pdf);
        const std::size_t first = columns.find('#');
        EXPECT_LT(first, 85 + widestGap);  // the margin is 85 pixels
        EXPECT_GT(columns.find(std::string(widestGap, ' '), first), columns.rfind('#'));
    }
}

TEST(Pdf, ALongTitleInAnyScriptReachesTheMarginAndNoFurther) {
    const TempFolder folder;
    const std::string pdf = folder / "maze.pdf";
    for (const std::string letter : {"é", "Ł", "Щ", "г", "Ω", "迷", "あ", "미"}) {
        std::string title;
        for (int count = 0; count < 80; ++count) {
            title += letter;
        }
        outputOf(snakeWith({"/maze", "/size:4x4", "/title:" + title, "/out:" + pdf}));
        EXPECT_NEAR(static_cast<int>(inkedColumnsOfTitle(pdf).rfind('#')), 1'104, 4) << letter;
    }
}

TEST(Pdf, ABookAndItsAnswersHaveATitleWithACombiningAccentOnEveryPage) {
    const TempFolder folder;
    outputOf(snakeWith({"/maze", "/count:5", "/size:6x6", "/title:Cafe\u0301 Київ 迷宫 <&>\\",
                        "/out:" + folder / "mazes.pdf", "/answers:" + folder / "answers.pdf"}));
    for (const auto& [name, count] : {std::pair{"mazes.pdf", 5U}, {"answers.pdf", 2U}}) {
        const std::vector<std::string> pages =
            split(outputOfTool("pdftotext", {"-raw", folder / name, "-"}), '\f');
        EXPECT_EQ(pages.size(), count);
        for (const std::string& page : pages) {
            EXPECT_TRUE(page.starts_with("Café Київ 迷宫 <&>\\\n")) << page;
        }
    }
}

TEST(Pdf, OneThatAnotherProgramHasSavedIsNotReplaced) {
    const TempFolder folder;
    const std::string own = folder / "own.pdf";
    outputOf(snakeWith({"/maze", "/size:9x9", "/out:" + own}));
    outputOfTool("qpdf", {"--rotate=90", own, folder / "turned.pdf"});
    outputOfTool("pdfunite", {own, own, folder / "joined.pdf"});
    outputOfTool("pdfattach", {own, folder.write("note.txt", "note"), folder / "appended.pdf"});
    for (const char* name : {"turned.pdf", "joined.pdf", "appended.pdf"}) {
        const std::string before = folder.read(name);
        const Outcome outcome =
            runWithoutConsole(snakeWith({"/maze", "/size:4x4", "/out:" + folder / name}));
        EXPECT_NE(outcome.err.find("would be lost"), std::string::npos) << name << outcome.err;
        EXPECT_EQ(folder.read(name), before);
    }
}

TEST(Pdf, OneSolvedMazeOnLetterPaper) {
    const TempFolder folder;
    const std::string pdf = folder / "maze.pdf";
    outputOf(
        snakeWith({"/maze", "/size:30x36", "/seed:44", "/solve", "/paper:letter", "/out:" + pdf}));
    outputOfTool("qpdf", {"--check", pdf});
    EXPECT_NE(outputOfTool("pdfinfo", {pdf}).find("(letter)"), std::string::npos);
    const std::vector<std::string> caption = captionOn(outputOfTool("pdftotext", {pdf, "-"}));
    EXPECT_EQ(Picture(pdf, 1, false).read(30, 36, false), expectedFrom(caption, true));
}

TEST(Pdf, ABookThatCannotBeWrittenLeavesTheOldOneWhole) {
    const TempFolder folder;
    outputOf(snakeWith({"/maze", "/size:4x4", "/out:" + folder / "book.pdf"}));
    const std::string old = folder.read("book.pdf");
    const Command book =
        snakeWith({"/maze", "/count:20", "/size:9x9", "/out:" + folder / "book.pdf"});
    const Outcome outcome = runWithoutConsole(inShell(R"(ulimit -f 8; exec "$@")", book));
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_NE(outcome.err.find("File too large"), std::string::npos) << outcome.err;
    EXPECT_EQ(folder.read("book.pdf"), old);
    EXPECT_EQ(folder.fileCount(), 1);
}

}  // namespace
}  // namespace snake::e2e
