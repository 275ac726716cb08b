#include "maze/maze_output.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "files/data_folder.h"
#include "files/files.h"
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

// A text maze has no mark or sum, so it is known by its shape, a line at a time: the pattern, one
// entrance, one exit, the gaps of a perfect maze, and dots on the whole way through or nowhere.
class TextMazeShape {
public:
    // It may have been saved again: with CRLF or Ctrl+Z, or as UTF-16 with its zeros.
    void add(std::string_view part) {
        for (const char each : part) {
            if (each == '\n' || each == '\r' || each == '\x1A') {
                endLine();
            } else if (each != '\0' && isRight_) {
                line_ += each;
                isRight_ = std::ssize(line_) / 4 < kMazeLimits.most;
            }
        }
    }

    bool endsWhole() {
        endLine();
        return isRight_ && rows_ % 2 == 1 && std::ranges::count(walls_, ' ') == 2 &&
               gaps_ == rows_ / 2 * (walls_.size() / 3) + 1;
    }

private:
    void endLine() {
        line_.erase(line_.find_last_not_of(" \t") + 1);
        if (isRight_ && !line_.empty()) {
            isRight_ = (rows_ == 0 || line_.size() == walls_.size()) &&
                       (rows_ % 2 == 0 ? readWalls() : readCells());
            ++rows_;
        }
        line_.clear();
    }

    bool readWalls() {
        walls_ = line_;
        wayGoesDown_.resize(line_.size());
        for (std::size_t x = 1; x < line_.size(); x += 3) {
            const std::string_view wall = std::string_view(line_).substr(x, 3);
            gaps_ += wall == "  *" ? 1U : 0U;
            if (wall != "  *" && (wall != "--*" || wayGoesDown_[x])) {
                return false;
            }
        }
        return line_.front() == '*' && (rows_ > 0 || gaps_ == 1);
    }

    bool readCells() {
        if (rows_ == 1) {
            wayGoesDown_[walls_.find(' ')] = line_.find('.') != std::string::npos;
        }
        for (std::size_t x = 1; x < line_.size(); x += 3) {
            const std::string_view rest = std::string_view(line_).substr(x);
            const bool isOnWay = rest.starts_with("..");
            const bool isJoinedLeft = line_[x - 1] == ' ' && x > 1 && line_[x - 2] == '.';
            const int joins = (wayGoesDown_[x] ? 1 : 0) + (isJoinedLeft ? 1 : 0) +
                              (rest.starts_with(".. .") ? 1 : 0);
            // The way enters a cell once and leaves it once, downwards if by no other side.
            const bool isCell =
                isOnWay ? joins == 1 || joins == 2 : rest.starts_with("  ") && !wayGoesDown_[x];
            if (!isCell || (rest[2] != ' ' && rest[2] != '|')) {
                return false;
            }
            wayGoesDown_[x] = isOnWay && joins == 1;
            gaps_ += rest[2] == ' ' ? 1U : 0U;
        }
        return line_.front() == '|';
    }

    std::string line_;
    std::string walls_;              // the last line of them
    std::vector<bool> wayGoesDown_;  // from the last row of cells, by column
    std::size_t rows_ = 0;
    std::size_t gaps_ = 0;
    bool isRight_ = true;
};

// Whether all of a file is as snake wrote it, given that its start is.
bool isUnchanged(const std::string& name) {
    const MazeFormat format = formatOf(name);
    if (format == MazeFormat::text) {
        TextMazeShape shape;
        bool isFirstPart = true;
        readInParts(name, [&](std::string_view part) {
            // Decoding drops the byte-order mark.
            shape.add(std::exchange(isFirstPart, false) ? decodeText(part) : std::string(part));
        });
        return shape.endsWhole();
    }
    Checksum sum;
    readInParts(name, [&](std::string_view part) { sum.add(part); });
    return sum.holdsOwnLine(format == MazeFormat::pdf ? kPdfComment : kSvgComment);
}

void requireOwnMaze(const DataFolder& data, const std::string& name) {
    const MazeFormat format = formatOf(name);
    if (format == MazeFormat::text) {
        data.requireFitToWrite(name, "a maze", startsLikeMaze);
    } else {
        data.requireFitToWrite(
            name, "a maze that snake 1.3 or later has saved", [](std::string_view bytes) {
                return bytes.starts_with(kPdfStart) || bytes.starts_with(kSvgStart);
            });
    }
    if (!startOfFile(name).empty() && !isUnchanged(name)) {
        throw UsageError(inQuotes(name) +
                         " was changed since snake saved it, and would be lost. Choose another "
                         "name, or delete it.");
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
    if (const MazeFormat format = formatOf(file.name); format == MazeFormat::text) {
        writeText(drawing, sinkInto(maze), bar.reporter());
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
