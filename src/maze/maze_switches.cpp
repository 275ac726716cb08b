#include "maze/maze_switches.h"

#include <algorithm>

#include "base/failure.h"
#include "base/names.h"
#include "maze/print/helvetica.h"
#include "maze/print/pdf_fonts.h"

namespace snake {
namespace {

constexpr std::string_view kUnwritableFormats =
    ".ai .apng .avif .bmp .doc .docm .docx .dxf .emf .eps .epub .gif .heic .heif .ico .jfif .jpeg "
    ".jpg .jxl .odg .odp .ods .odt .oxps .pages .pbm .pgm .png .ppm .pps .ppsx .ppt .pptx .ps .psd "
    ".pub .rtf .svgz .tga .tif .tiff .vsd .vsdx .webp .wmf .wps .xcf .xls .xlsx .xps";

std::string extensionOf(std::string_view name) {
    return plainForm(trimmed(name.substr(std::min(name.rfind('.'), name.size()))));
}

const MazeOptions& optionsOf(const Request& request) {
    return request.options.get<MazeOptions>();
}

MazeFormat requirePages(const Request& request) {
    const MazeFormat format = formatOf(optionsOf(request).out.value_or(""));
    if (format == MazeFormat::text) {
        throw UsageError("only a .pdf or .svg file is laid out on paper");
    }
    return format;
}

Size checked(Size size, const Algorithm& algorithm) {
    if (!algorithm.limits.allow(size)) {
        throw UsageError(sizeRule(algorithm));
    }
    return size;
}

void setMazeSize(Request& request, std::string_view value) {
    request.size = checked(sizeFrom(value, "/size:20x15"), classicAlgorithm());
}

void setOutFile(Request& request, std::string_view value) {
    if (isUnwritableFormat(value)) {
        throw UsageError("snake cannot write " + extensionOf(value) + ". Use .pdf, .svg or .txt");
    }
    request.options.get<MazeOptions>().out = value;
}

void setPaper(Request& request, std::string_view value) {
    requirePages(request);
    const Paper* const paper = findIn(kPapers, plainForm(value));
    if (paper == nullptr) {
        throw UsageError("the paper may be " + alternatives(namesIn(kPapers)));
    }
    request.options.get<MazeOptions>().paper = paper;
}

SwitchValue paperIn(const Request& request) {
    const Paper* const paper = optionsOf(request).paper;
    return paper != nullptr ? SwitchValue(paper->name) : std::nullopt;
}

void setCount(Request& request, std::string_view value) {
    request.options.get<MazeOptions>().count =
        static_cast<int>(numberBetween(1, kMostMazesInBook, value));
    checkBook(request);
}

void setLastSize(Request& request, std::string_view value) {
    request.options.get<MazeOptions>().to =
        checked(sizeFrom(value, "/to:30x40"), algorithmIn(request.options));
    if (optionsOf(request).count == 1) {
        throw UsageError("a book needs at least two mazes to grow");
    }
    checkBook(request);
}

void setPerPage(Request& request, std::string_view value) {
    const int count = countUpTo(kMazesPerPage.back(), trimmed(plainForm(value)));
    if (std::ranges::count(kMazesPerPage, count) == 0) {
        throw UsageError("a page holds 1, 2, 4 or 6 mazes");
    }
    request.options.get<MazeOptions>().perPage = count;
}

void setTitle(Request& request, std::string_view value) {
    checkTitle(value, requirePages(request));
    request.options.get<MazeOptions>().title = trimmed(value);
}

void setAnswersFile(Request& request, std::string_view value) {
    requirePages(request);
    if (formatOf(value) != MazeFormat::pdf) {
        throw UsageError("the answers need a PDF file to go in, such as /answers:answers.pdf");
    }
    checkTitle(optionsOf(request).title, MazeFormat::pdf);
    request.options.get<MazeOptions>().answers = value;
}

std::vector<Switch> mazeSwitches() {
    std::vector<Switch> switches{
        {.name = "maze",
         .help = "watch a maze form",
         .order = 10,
         .mode = {runMaze,
                  "walk solve print stats count size to paper per-page title out answers speed "
                  "algorithm seed look keys mono",
                  100}},
        {.name = "size",
         .value = ":WxH",
         .order = 80,
         .apply = setMazeSize,
         .valueIn = [](const Request& request) { return valueIf(request.size); }},
        {.name = "algorithm",
         .value = ":NAME",
         .help = "with /maze or /level:maze: how to carve, as named below",
         .order = 130,
         .apply = setAlgorithm,
         .valueIn = algorithmValueIn},
        withFlag(&MazeOptions::solve,
                 {.name = "solve", .help = "with /maze: mark the way through", .order = 280}),
        withFlag(&MazeOptions::walk, {.name = "walk",
                                      .help = "with /maze: steer through it yourself",
                                      .order = 290,
                                      .excludes = "print solve"}),
        withFlag(&MazeOptions::stats,
                 {.name = "stats",
                  .help = "with /maze: count its dead ends, junctions and steps",
                  .order = 300}),
        {.name = "out",
         .value = ":FILE",
         .help = "with /maze: save it, as .pdf, as .svg, or else as text",
         .order = 310,
         .apply = setOutFile,
         .valueIn = valueOf(&MazeOptions::out)},
        {.name = "paper",
         .value = ":NAME",
         .help = concat("with /out: ", alternatives(namesIn(kPapers)), "; a PDF's default is ",
                        kPapers.front().name),
         .order = 320,
         .apply = setPaper,
         .valueIn = paperIn,
         .needs = "out"},
        {.name = "count",
         .value = ":N",
         .help = concat("with /out:FILE.pdf: a book of up to ", withCommas(kMostMazesInBook),
                        " mazes and answers"),
         .order = 330,
         .apply = setCount,
         .valueIn = valueOf(&MazeOptions::count),
         .excludes = "print walk speed"},
        {.name = "to",
         .value = ":WxH",
         .help = "with /count: the mazes grow from /size to this",
         .order = 340,
         .apply = setLastSize,
         .valueIn = valueOf(&MazeOptions::to),
         .needs = "count"},
        {.name = "per-page",
         .value = ":N",
         .help = "with /count: 1, 2, 4 or 6 mazes on a page",
         .order = 350,
         .apply = setPerPage,
         .valueIn = valueOf(&MazeOptions::perPage),
         .needs = "count"},
        {.name = "title",
         .value = ":TEXT",
         .help = "with /out: a heading for each page: /title:\"Class 3\"",
         .order = 360,
         .apply = setTitle,
         .valueIn = valueOf(&MazeOptions::title),
         .needs = "out",
         .adviceOnSpaces = "Put the whole title in quotes: /title:\"Class 3\"."},
        {.name = "answers",
         .value = ":FILE",
         .help = "with /out: put the answers in a PDF of their own",
         .order = 370,
         .apply = setAnswersFile,
         .valueIn = valueOf(&MazeOptions::answers),
         .needs = "out",
         .excludes = "solve"},
    };
    for (Switch& entry : switches) {
        entry.topic = Topic::print;
    }
    return switches;
}

}  // namespace

bool isUnwritableFormat(std::string_view name) {
    return std::ranges::count(wordsOf(kUnwritableFormats), extensionOf(name)) > 0;
}

MazeFormat formatOf(std::string_view name) {
    const std::string extension = extensionOf(name);
    if (extension == ".pdf") {
        return MazeFormat::pdf;
    }
    return extension == ".svg" ? MazeFormat::svg : MazeFormat::text;
}

std::string sizeRule(const Algorithm& algorithm) {
    const bool isUsual = algorithm.limits.most == kMazeLimits.most;
    return (isUsual ? "a" : "a " + std::string(algorithm.name)) + " maze has " +
           toText(algorithm.limits);
}

// The first size may not be known yet, for the maze's question can ask it.
void checkBook(const Request& request) {
    const MazeOptions& options = optionsOf(request);
    if (formatOf(options.out.value_or("")) != MazeFormat::pdf) {
        throw UsageError("a book needs a PDF file to go in, such as /out:book.pdf");
    }
    const Size first = request.size.value_or(Size{1, 1});
    const Size last = options.to.value_or(first);
    if (!first.fitsIn(last)) {
        throw UsageError("the mazes of a book grow, so /to cannot be narrower or shorter than " +
                         toText(first));
    }
    const int most = kMostCellsInBook / last.area();
    if (options.count > most) {
        throw UsageError(most == 0 ? toText(last) + " is too large for a book"
                                   : concat("a book that reaches ", toText(last), " holds at most ",
                                            most, most == 1 ? " maze" : " mazes"));
    }
}

void setAlgorithm(Request& request, std::string_view value) {
    const Algorithm* const algorithm = findIn(allAlgorithms(), plainForm(value));
    if (algorithm == nullptr) {
        throw UsageError("the algorithm may be " + alternatives(namesIn(allAlgorithms())));
    }
    if (request.size) {
        checked(*request.size, *algorithm);
    }
    request.options.get<Carving>().algorithm = algorithm;
}

void checkTitle(std::string_view title, MazeFormat format) {
    const std::u32string characters = composedCharactersOf(title);
    if (characters.size() > kLongestTitle) {
        throw UsageError(concat("a title has at most ", kLongestTitle, " characters"));
    }
    for (const char32_t character : characters) {
        const std::string code = "U+" + inHex(character, 4);
        // XML does not allow the last two.
        if (!isPrintable(character) || character == 0xFFFE || character == 0xFFFF) {
            throw UsageError(concat("the character ", code, " cannot be printed"));
        }
        if (format == MazeFormat::pdf && !canPrintInPdf(character)) {
            throw UsageError(concat(
                "the fonts of a PDF have no ", inQuotes(toUtf8({&character, 1})), " (", code,
                "). An SVG takes any script: use /out:maze.svg, without /count or /answers"));
        }
    }
}

SwitchValue algorithmValueIn(const Request& request) {
    const Algorithm& algorithm = algorithmIn(request.options);
    return &algorithm == &classicAlgorithm() ? std::nullopt : SwitchValue(algorithm.name);
}

std::string algorithmSwitch(const Algorithm& algorithm) {
    return &algorithm == &classicAlgorithm() ? "" : " /algorithm:" + std::string(algorithm.name);
}

std::string captionOf(const MazeRecipe& maze) {
    return concat("snake /maze /size:", toText(maze.size), " /seed:", maze.seed,
                  algorithmSwitch(*maze.algorithm));
}

std::string captionOf(const BookRecipe& book) {
    return concat("snake /maze /count:", book.count, " /size:", toText(book.first),
                  book.last == book.first ? "" : " /to:" + toText(book.last), " /seed:", book.seed,
                  algorithmSwitch(*book.algorithm));
}

Feature mazeFeature() {
    return {
        .switches = mazeSwitches(),
        .menu = {{mazeRow, 70, kFirstPage}},
        .help = {{Topic::print, "\nTo watch, walk or print mazes:\n"},
                 {Topic::names,
                  concat("Algorithms: ", alternatives(namesIn(allAlgorithms())), ".\n")},
                 {.text = concat("a board has ", toText(kBoardLimits), ", a maze up to ",
                                 withCommas(kMazeLimits.most)),
                  .ofSwitch = "size"},
                 {.text = "the same maze and food every time, on every system", .ofSwitch = "seed"},
                 {.text = "print only the finished maze, or the last board of a replay",
                  .ofSwitch = "print"}},
        .keptModes = {keptWalk()}};
}

}  // namespace snake
