#include "app/switches/maze_switches.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/failure.h"
#include "base/names.h"
#include "base/text.h"
#include "levels/built_in_levels.h"
#include "maze/print/helvetica.h"
#include "maze/print/maze_pages.h"

namespace snake {
namespace {

// Text under one of these names would look like a damaged file.
constexpr std::string_view kUnwritableFormats =
    ".ai .apng .avif .bmp .doc .docm .docx .dxf .emf .eps .epub .gif .heic .heif .ico .jfif .jpeg "
    ".jpg .jxl .odg .odp .ods .odt .oxps .pages .pbm .pgm .png .ppm .pps .ppsx .ppt .pptx .ps .psd "
    ".pub .rtf .svgz .tga .tif .tiff .vsd .vsdx .webp .wmf .wps .xcf .xls .xlsx .xps";

std::string extensionOf(std::string_view name) {
    return plainForm(trimmed(name.substr(std::min(name.rfind('.'), name.size()))));
}

void requirePages(const Options& options) {
    if (formatOf(options.out.value_or("")) == MazeFormat::text) {
        throw UsageError("only a .pdf or .svg file is laid out on paper");
    }
}

}  // namespace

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

void checkMazeSize(Size size, const Algorithm& algorithm) {
    if (!algorithm.limits.allow(size)) {
        throw UsageError(sizeRule(algorithm));
    }
}

// The first size may not be known yet, for the maze's question can ask it.
void checkBook(const Options& options) {
    if (formatOf(options.out.value_or("")) != MazeFormat::pdf) {
        throw UsageError("a book needs a PDF file to go in, such as /out:book.pdf");
    }
    const Size first = options.setup.size.value_or(Size{1, 1});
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

void setAlgorithm(Options& options, std::string_view value) {
    if (options.mode != Mode::maze && options.setup.level != kMazeLevel) {
        throw UsageError("of the levels, only /level:maze is carved");
    }
    const Algorithm* const algorithm = findIn(allAlgorithms(), plainForm(value));
    if (algorithm == nullptr) {
        throw UsageError("the algorithm may be " + alternatives(namesIn(allAlgorithms())));
    }
    if (options.setup.size) {
        checkMazeSize(*options.setup.size, *algorithm);
    }
    options.setup.algorithm = algorithm;
}

void setOutFile(Options& options, std::string_view value) {
    const std::string extension = extensionOf(value);
    const bool isUnwritable = std::ranges::count(wordsOf(kUnwritableFormats), extension) > 0;
    if (options.mode == Mode::check && (isUnwritable || formatOf(value) != MazeFormat::text)) {
        throw UsageError("a level is a text file. Use .txt");
    }
    if (isUnwritable) {
        throw UsageError("snake cannot write " + extension + ". Use .pdf, .svg or .txt");
    }
    options.out = value;
}

void setPaper(Options& options, std::string_view value) {
    requirePages(options);
    options.paper = findIn(kPapers, plainForm(value));
    if (options.paper == nullptr) {
        throw UsageError("the paper may be " + alternatives(namesIn(kPapers)));
    }
}

void setLastSize(Options& options, std::string_view value) {
    const std::optional<Size> size = options.to = parseSize(value);
    if (!size) {
        throw UsageError("give a width and a height, such as /to:30x40");
    }
    checkMazeSize(*size, *options.setup.algorithm);
    if (options.count == 1) {
        throw UsageError("a book needs at least two mazes to grow");
    }
    checkBook(options);
}

void setPerPage(Options& options, std::string_view value) {
    options.perPage = countUpTo(kMazesPerPage.back(), trimmed(plainForm(value)));
    if (std::ranges::count(kMazesPerPage, options.perPage) == 0) {
        throw UsageError("a page holds 1, 2, 4 or 6 mazes");
    }
}

void checkTitle(std::string_view title, MazeFormat format) {
    const std::u32string characters = charactersOf(title);
    if (characters.size() > kLongestTitle) {
        throw UsageError(concat("a title has at most ", kLongestTitle, " characters"));
    }
    for (const char32_t character : characters) {
        const std::string code = "U+" + inHex(character, 4);
        // XML does not allow the last two.
        if (!isPrintable(character) || character == 0xFFFE || character == 0xFFFF) {
            throw UsageError(concat("the character ", code, " cannot be printed"));
        }
        if (format == MazeFormat::pdf && !winAnsiCodeOf(character)) {
            throw UsageError(concat("the fonts of a PDF have no ",
                                    inQuotes(toUtf8({&character, 1})), " (", code,
                                    "). They have the letters of Western Europe"));
        }
    }
}

void setTitle(Options& options, std::string_view value) {
    requirePages(options);
    checkTitle(value, formatOf(options.out.value_or("")));
    options.title = trimmed(value);
}

void setAnswersFile(Options& options, std::string_view value) {
    requirePages(options);
    if (formatOf(value) != MazeFormat::pdf) {
        throw UsageError("the answers need a PDF file to go in, such as /answers:answers.pdf");
    }
    checkTitle(options.title, MazeFormat::pdf);
    options.answers = value;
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

}  // namespace snake
