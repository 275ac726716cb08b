// tests/e2e/pdf_e2e_test.cpp has other programs read the files.

#include <tuple>

#include "maze/print/helvetica.h"
#include "maze/print/maze_pages.h"
#include "maze/print/pdf_fonts.h"
#include "maze/print/svg_canvas.h"
#include "support/helpers.h"

namespace snake {
namespace {

// Notes where the ink goes.
class SurveyCanvas final : public PageCanvas {
public:
    struct Stroke {
        Point least{1'000'000, 1'000'000};
        Point most;
        int penWidth = 0;
        Placement placement;
    };

    void stroke(const Figure& figure, const Placement& placement, const Pen& pen) override {
        Stroke& seen = strokes[figure.name];
        seen.penWidth = pen.width;
        seen.placement = placement;
        figure.trace([&](Point from, Point to) {
            for (const Point end : {placement.place(from), placement.place(to)}) {
                seen.least = {std::min(seen.least.x, end.x), std::min(seen.least.y, end.y)};
                seen.most = {std::max(seen.most.x, end.x), std::max(seen.most.y, end.y)};
            }
        });
    }
    void write(Point start, std::string_view text, const Font& font) override {
        fontSizes[std::string(text)] = font.size;
        words[std::string(text)] = start;
    }
    void finish() override {}

    std::map<std::string, Stroke> strokes;
    std::map<std::string, Point> words;
    std::map<std::string, int> fontSizes;
};

void drawSolved(PageCanvas& canvas, const Paper& paper, Size size, const std::string& title = "") {
    const Maze maze = carveMaze({size, 1});
    const MazeSolution solution = solve(maze);
    drawMazePage(canvas, {paper, title}, {maze, &solution}, "a (caption) <&> \\", [](double) {});
}

TEST(MazePage, AnyShapeFillsThePageAndKeepsInsideItsMargins) {
    for (const Paper& paper : {kPapers[0], kPapers[1], kEitherPaper}) {
        for (const Size size : {Size{2, 2}, {8, 6}, {30, 40}, {90, 9}, {2, 10'000}, {10'000, 2}}) {
            SCOPED_TRACE(toText(size));
            SurveyCanvas canvas;
            drawSolved(canvas, paper, size);
            for (const auto& [name, stroke] : canvas.strokes) {
                EXPECT_GE(std::min(stroke.least.x, stroke.least.y), paper.margin) << name;
                EXPECT_LE(stroke.most.x, paper.size.width - paper.margin) << name;
                EXPECT_LE(stroke.most.y, paper.size.height - paper.margin) << name;
            }
            const SurveyCanvas::Stroke& walls = canvas.strokes.at("walls0");
            const Point extent = walls.most - walls.least;
            EXPECT_TRUE(extent.x > paper.size.width * 2 / 3 ||
                        extent.y > paper.size.height * 2 / 3);
            EXPECT_EQ(walls.placement.unit, cellSizeOn({paper}, size));
            EXPECT_GT(walls.penWidth, 0);
            EXPECT_LE(walls.penWidth, walls.placement.unit / 8);
        }
    }
}

TEST(MazePage, AWideMazeIsTurnedToStartOnTheLeft) {
    SurveyCanvas wide;
    drawSolved(wide, kPapers[0], {40, 20});
    EXPECT_LT(wide.words.at("Start").x, wide.strokes.at("walls0").least.x);
    EXPECT_GT(wide.words.at("Finish").x, wide.strokes.at("walls0").most.x);

    SurveyCanvas square;
    drawSolved(square, kPapers[0], {20, 20});
    EXPECT_LT(square.words.at("Start").y, square.strokes.at("walls0").least.y);
    EXPECT_GT(square.words.at("Finish").y, square.strokes.at("walls0").most.y);
}

TEST(MazePage, NoWallCrowdsTheCaption) {
    SurveyCanvas canvas;
    drawSolved(canvas, kPapers[1], {20, 8});
    EXPECT_GT(canvas.words.at("a (caption) <&> \\").y - canvas.strokes.at("walls0").most.y,
              10 * kMillimetre);
}

TEST(MazePage, ItsWidthAloneTellsTheWayFromAWall) {
    for (const Size size : {Size{4, 4}, {30, 40}, {80, 90}}) {
        SurveyCanvas canvas;
        drawSolved(canvas, kPapers[0], size);
        EXPECT_GE(canvas.strokes.at("solution0").penWidth,
                  3 * canvas.strokes.at("walls0").penWidth);
    }
}

TEST(MazePage, ALongTitleShrinksToFit) {
    const Paper& paper = kPapers[0];
    const std::string title(kLongestTitle, 'W');
    SurveyCanvas canvas;
    drawSolved(canvas, paper, {4, 4}, title);
    const int width = canvas.fontSizes.at(title) * 944 / 1'000 * static_cast<int>(kLongestTitle);
    EXPECT_NEAR(width, paper.size.width - 2 * paper.margin, kPoint);
}

TEST(Helvetica, HasTheLettersOfWesternEurope) {
    EXPECT_EQ(winAnsiCodeOf(U' '), ' ');
    EXPECT_EQ(winAnsiCodeOf(U'ü'), '\xFC');
    EXPECT_EQ(winAnsiCodeOf(U'€'), '\x80');
    EXPECT_EQ(winAnsiCodeOf(U'’'), '\x92');
    EXPECT_EQ(winAnsiCodeOf(U'Ÿ'), '\x9F');
    for (const char32_t lacking : {U'ł', U'蛇', U'\n', U'\x80'}) {
        EXPECT_EQ(winAnsiCodeOf(lacking), std::nullopt);
    }
    EXPECT_EQ(boldWidthOf("Finish"), 2'945);
}

TEST(Helvetica, NamesAndMeasuresTheOtherLetters) {
    for (const auto& [letter, name, width] : {std::tuple{U'ę', "eogonek", 556},
                                              {U'İ', "Idotaccent", 278},
                                              {U'ģ', "gcommaaccent", 611},
                                              {U'ď', "dcaron", 743},
                                              {U'Ё', "afii10023", 669},
                                              {U'я', "afii10097", 583},
                                              {U'ї', "afii10104", 281},
                                              {U'ώ', "omegatonos", 845}}) {
        const HelveticaGlyph glyph = extraGlyphOf(letter).value_or(HelveticaGlyph{});
        EXPECT_EQ(glyph.name, name);
        EXPECT_EQ(glyph.width, width) << name;
    }
    EXPECT_EQ(boldWidthOf("íÆ迷"), 278 + 1'000 + 1'000);
    EXPECT_EQ(boldWidthOf("Cafe\u0301"), boldWidthOf("Cafe"));
    EXPECT_GE(boldWidthOf("🐍"), 1'245);  // as in Noto Color Emoji
}

TEST(Helvetica, JoinsALetterToItsAccents) {
    for (const auto& [typed, whole] : {std::pair{"Cafe\u0301", "Café"},
                                       {"z\u0307s\u0326", "żș"},
                                       {"и\u0306і\u0308", "йї"},
                                       {"ι\u0308\u0301", "ΐ"},
                                       {"か\u3099ハ\u309A", "がパ"},
                                       {"\u1106\u1175\u1112\u1161\u11AB", "미한"},
                                       {"\u0301q\u0301", "\u0301q\u0301"}}) {
        EXPECT_EQ(toUtf8(composedCharactersOf(typed)), whole);
    }
}

TEST(PdfFonts, HaveWholeAlphabets) {
    for (const char32_t letter :
         std::u32string_view(U"ąćęłńóśźżĄĆĘŁŃÓŚŹŻçğıİöşüĞŞčďěňřšťůžĺľŕőűăâîșțşţāēīūģķļņėįųđċġħŵŷ"
                             U"ёЁґєіїҐЄІЇʼўђјљњћџѓќѕ№άέήίόύώϊϋΐΰςΆΈΉΊΌΎΏ、。「」！？々ー・〜")) {
        EXPECT_TRUE(canPrintInPdf(letter)) << toUtf8({&letter, 1});
    }
    for (const auto& [first, last] :
         {std::pair{U'А', U'я'}, {U'Α', U'Ρ'}, {U'Σ', U'Ω'}, {U'α', U'ω'}}) {
        for (char32_t letter = first; letter <= last; ++letter) {
            EXPECT_TRUE(canPrintInPdf(letter)) << toUtf8({&letter, 1});
        }
    }
    for (const char32_t lacking : std::u32string_view(U"مשงअệ🐍𠮷\u0301")) {
        EXPECT_FALSE(canPrintInPdf(lacking)) << toUtf8({&lacking, 1});
    }
}

TEST(PdfFonts, EscapeTheBytesOfAWideCharacter) {
    EXPECT_EQ(PdfFonts().show("尨不", {{}, kPoint, true}), R"(/GB1 1 Tf (\\\(N\015) Tj )");
}

TEST(PageCanvas, WritesFractionsPlainly) {
    EXPECT_EQ(thousandths(0), "0");
    EXPECT_EQ(thousandths(10'000), "10");
    EXPECT_EQ(thousandths(1'050), "1.05");
    EXPECT_EQ(thousandths(-7), "-0.007");
}

template <typename SomeCanvas>
std::string fileOf(Size size) {
    std::string file;
    SomeCanvas canvas(kPapers[0].size, "a title", [&](std::string_view bytes) { file += bytes; });
    drawSolved(canvas, kPapers[0], size);
    canvas.finish();
    return file;
}

TEST(PageCanvas, SvgHoldsTheWallsAndTheWay) {
    const std::string svg = fileOf<SvgCanvas>({2, 2});
    EXPECT_TRUE(holds(svg, R"(<path d="M0 0h1M1 2h1M0 0v2M1 0v1M2 0v2"/>)"));
    EXPECT_TRUE(holds(svg, R"(<path d="M3 0v3M3 3h-2M1 3v1"/>)"));
    EXPECT_TRUE(holds(svg, "</svg>\n<!-- sum "));
    EXPECT_TRUE(svg.ends_with(" -->\n"));
}

TEST(PageCanvas, TextStaysText) {
    EXPECT_TRUE(holds(fileOf<SvgCanvas>({2, 2}), ">a (caption) &#60;&#38;&#62; \\</text>"));
    EXPECT_TRUE(holds(fileOf<PdfCanvas>({2, 2}), R"((a \(caption\) <&> \\) Tj)"));
}

TEST(Book, AHundredLargeMazesTakeUnderFiveMegabytes) {
    Book book;
    for (Seed seed = 0; seed < 100; ++seed) {
        // The backtracker has the longest answers.
        book.mazes.push_back(
            {{{50, 70}, seed, findIn(allAlgorithms(), "backtracker")}, std::string(60, 'x')});
    }
    std::size_t size = 0;
    PdfCanvas canvas(kPapers[0].size, "", [&](std::string_view bytes) { size += bytes.size(); });
    drawBook(canvas, {kPapers[0]}, book, BookPart::whole, [](double) {});
    canvas.finish();
    EXPECT_LT(size, 5'000'000U);
}

}  // namespace
}  // namespace snake
