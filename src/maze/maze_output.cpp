#include "maze/maze_output.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <vector>

#include "files/data_folder.h"
#include "files/files.h"
#include "files/shared_file.h"
#include "maze/maze_picture.h"
#include "maze/maze_stats.h"
#include "maze/print/svg_canvas.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

// Gathers rows into pieces of a good size to write, so that the whole is never in memory.
void writeText(const MazeDrawing& drawing, const ByteSink& sink, const OnProgress& progress) {
    constexpr std::size_t kBytesAtOnce = 1U << 16U;
    const MazePicture picture{
        .maze = drawing.maze,
        .way = drawing.solution != nullptr ? &drawing.solution->cells : nullptr};
    const int rows = picture.size().height;
    std::string text;
    for (int row = 0; row < rows; ++row) {
        picture.appendLine(text, row);
        if (text.size() >= kBytesAtOnce || row + 1 == rows) {
            sink(text);
            text.clear();
            progress(static_cast<double>(row) / rows);
        }
    }
}

bool isLarge(const Maze& maze) {
    return maze.size().area() > kCellsWorthProgress;
}

// Whether the start of a file is that of a maze as text.
bool startsLikeMaze(std::string_view bytes) {
    const std::string top = LineReader(bytes).nextPlain().value_or("");
    return top.starts_with('*') && top.find("*--") != std::string::npos &&
           top.find_first_not_of("*- ") == std::string::npos;
}

using Sums = std::vector<std::uint64_t>;

// A text maze has no place for its sum, so the data folder has those of the latest, one a line.
SharedFile<Sums> openSums(const DataFolder& data) {
    const auto parse = [](std::string_view bytes) {
        Parsed<Sums> sums;
        for (const std::string_view word : wordsOf(bytes)) {
            sums.contents.push_back(parseNumber(word).value_or(0));
        }
        return sums;
    };
    const auto write = [](const Sums& sums) {
        std::string text;
        for (const std::uint64_t sum : sums) {
            text += concat(sum, '\n');
        }
        return text;
    };
    return {data, {DataFolder::File::checksums, std::size_t{1} << 20U, parse, write}};
}

// If that fails, the maze is only refused the next time.
void rememberSum(std::uint64_t sum, const DataFolder& data) {
    SharedFile<Sums> file = openSums(data);
    file.change([sum](Sums& sums) {
        constexpr std::size_t kMostSums = 10'000;
        std::erase(sums, sum);
        sums.insert(sums.begin(), sum);
        sums.resize(std::min(sums.size(), kMostSums));
    });
    file.finish();
}

bool isUnchanged(const std::string& name, const DataFolder& data) {
    Checksum sum;
    readInParts(name, [&](std::string_view part) { sum.add(part); });
    const MazeFormat format = formatOf(name);
    if (format == MazeFormat::text) {
        return std::ranges::count(openSums(data).contents(), sum.value()) > 0;
    }
    return sum.holdsOwnLine(format == MazeFormat::pdf ? kPdfComment : kSvgComment);
}

void requireOwnMaze(const DataFolder& data, const std::string& name) {
    if (formatOf(name) == MazeFormat::text) {
        data.requireFitToWrite(name, "a maze", startsLikeMaze);
    } else {
        data.requireFitToWrite(
            name, "a maze that snake 1.3 or later has saved", [](std::string_view bytes) {
                return bytes.starts_with(kPdfStart) || bytes.starts_with(kSvgStart);
            });
    }
    if (!startOfFile(name).empty() && !isUnchanged(name, data)) {
        throw UsageError(inQuotes(name) +
                         " may have been changed since snake saved it, and would be lost. "
                         "Choose another name, or delete it.");
    }
}

// Neither need be there yet. Case is ignored, as it is on Windows and on most memory sticks.
bool leadToOneFile(const std::string& one, const std::string& other) {
    std::error_code ignored;
    const auto target = [&](const std::string& name) {
        return followLinks(std::filesystem::absolute(pathOf(name), ignored), ignored);
    };
    const std::filesystem::path first = target(one);
    const std::filesystem::path second = target(other);
    return isSameFile(first, second) ||
           (isSameFile(first.parent_path(), second.parent_path()) &&
            plainForm(nameOf(first.filename())) == plainForm(nameOf(second.filename())));
}

// The one that was named, or else the usual one for the format.
Paper paperFor(const std::string& name, const Paper* named) {
    if (named != nullptr) {
        return *named;
    }
    return formatOf(name) == MazeFormat::svg ? kEitherPaper : kPapers.front();
}

ByteSink sinkInto(FileReplacement& file) {
    return [&file](std::string_view bytes) { file.write(bytes); };
}

void writeMazePage(FileReplacement& file, MazeFormat format, const PageStyle& style,
                   const MazeDrawing& drawing, std::string_view caption,
                   const OnProgress& progress) {
    const std::string title =
        style.title.empty() ? "Maze, " + toText(drawing.maze.size()) : style.title;
    const auto drawOn = [&](PageCanvas&& canvas) {
        drawMazePage(canvas, style, drawing, caption, progress);
        canvas.finish();
    };
    if (format == MazeFormat::svg) {
        drawOn(SvgCanvas(style.paper.size, title, sinkInto(file)));
    } else {
        drawOn(PdfCanvas(style.paper.size, title, sinkInto(file)));
    }
}

}  // namespace

MazeFile::MazeFile(const MazeOptions& options)
    : name(options.out.value_or("")),
      answers(options.answers),
      style{paperFor(name, options.paper), options.title, options.perPage.value_or(1)} {}

void MazeFile::requireFitToWrite(const Host& host) const {
    const DataFolder data(host);
    requireOwnMaze(data, name);
    if (answers) {
        if (leadToOneFile(name, *answers)) {
            throw UsageError(concat("/out and /answers both name ", inQuotes(name),
                                    ". Give the answers a file of their own."));
        }
        requireOwnMaze(data, *answers);
    }
}

std::string MazeFile::names() const {
    return inQuotes(name) + (answers ? " and " + inQuotes(*answers) : "");
}

void finishCarving(Carver& carver, App& app) {
    ProgressBar bar(app, "Carving", isLarge(carver.maze()));
    for (carver.run(kCellsWorthProgress); !carver.isDone(); carver.run(kCellsWorthProgress)) {
        bar.show(carver.shareDone());
    }
}

void printMaze(const MazeDrawing& drawing, App& app) {
    ProgressBar bar(app, "Writing", isLarge(drawing.maze) && !app.host().isConsole(Stream::output));
    writeText(drawing, [&](std::string_view text) { app.print(text); }, bar.reporter());
}

// Here and in saveBook, both files are written before either replaces an old one, so that a stop
// or a full disk does not leave new mazes beside old answers.
void saveMaze(const MazeDrawing& drawing, const std::string& caption, const MazeFile& file,
              App& app) {
    ProgressBar bar(app, "Writing", isLarge(drawing.maze));
    FileReplacement maze(file.name);
    const MazeFormat format = formatOf(file.name);
    Checksum sum;
    if (format == MazeFormat::text) {
        const auto sink = [&](std::string_view text) {
            maze.write(text);
            sum.add(text);
        };
        writeText(drawing, sink, bar.reporter());
    } else {
        writeMazePage(maze, format, file.style, drawing, file.answers ? "" : caption,
                      bar.reporter());
    }
    if (file.answers) {
        FileReplacement answer(*file.answers);
        const MazeSolution solution = solve(drawing.maze);
        writeMazePage(answer, MazeFormat::pdf, file.style, {drawing.maze, &solution}, caption,
                      bar.reporter());
        answer.commit();
    }
    maze.commit();
    if (format == MazeFormat::text && isFile(file.name)) {
        rememberSum(sum.value(), DataFolder(app.host()));
    }
}

void saveBook(const Book& book, const MazeFile& file, App& app, bool showsProgress) {
    ProgressBar bar(app, "Writing", showsProgress);
    const auto write = [&](FileReplacement& target, BookPart part, std::string_view usualTitle) {
        const PageStyle& style = file.style;
        PdfCanvas canvas(style.paper.size, style.title.empty() ? usualTitle : style.title,
                         sinkInto(target));
        drawBook(canvas, style, book, part, bar.reporter());
        canvas.finish();
    };
    FileReplacement mazes(file.name);
    if (file.answers) {
        FileReplacement answers(*file.answers);
        write(mazes, BookPart::puzzles, "Mazes");
        write(answers, BookPart::answers, "Answers");
        answers.commit();
    } else {
        write(mazes, BookPart::whole, "Mazes with answers");
    }
    mazes.commit();
}

std::string smallCellWarning(Size maze, const MazeFile& file) {
    if (formatOf(file.name) == MazeFormat::text ||
        cellSizeOn(file.style, maze) >= kSmallestUsefulCell) {
        return "";
    }
    return concat("the cells of a ", toText(maze), " maze print smaller than ",
                  thousandths(1'000 * kSmallestUsefulCell / kMillimetre),
                  " mm, too small for a pencil. About 80x90 fills a page",
                  file.style.perPage > 1 ? ", with /per-page:1." : ".");
}

std::string statsText(const Maze& maze) {
    const auto withShare = [cells = std::int64_t{maze.size().area()}](std::int64_t count) {
        const std::int64_t tenths = (1'000 * count + cells / 2) / cells;
        return concat(count, " (", tenths / 10, '.', tenths % 10, "%)\n");
    };
    const MazeStats stats = statsOf(maze);
    const int steps = solve(maze).steps;
    return concat("Dead ends: ", withShare(stats.deadEnds),
                  "Junctions: ", withShare(stats.junctions), "Solution: ", steps,
                  steps == 1 ? " step\n" : " steps\n");
}

}  // namespace snake
