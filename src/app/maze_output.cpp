#include "app/maze_output.h"

#include <atomic>
#include <csignal>
#include <functional>
#include <gsl/util>

#include "app/progress_bar.h"
#include "maze/maze_svg.h"
#include "storage/files.h"

namespace snake {
namespace {

std::atomic<bool> wasInterrupted = false;

void noteInterrupt(int /*signal*/) {
    wasInterrupted = true;
}

using Sink = std::function<void(std::string_view)>;

// Gathers parts into pieces of a good size to write, so that the whole is never in memory.
template <typename Appender>
void pour(int parts, Appender append, const Sink& sink, Host& host, bool showsProgress) {
    constexpr std::size_t kBytesAtOnce = 1U << 16U;
    ProgressBar bar(host, "Writing");
    std::string text;
    for (int part = 0; part < parts; ++part) {
        append(text, part);
        if (text.size() >= kBytesAtOnce || part + 1 == parts) {
            sink(text);
            text.clear();
        }
        if (showsProgress) {
            bar.show(static_cast<double>(part) / parts);
        }
    }
}

void pourText(const MazePicture& picture, const Sink& sink, Host& host, bool showsProgress) {
    pour(
        picture.size().height, [&](std::string& text, int row) { picture.appendLine(text, row); },
        sink, host, showsProgress);
}

bool isLarge(const MazePicture& picture) {
    return picture.maze.size().area() > kCellsWorthProgress;
}

}  // namespace

void printMaze(const MazePicture& picture, Host& host) {
    pourText(
        picture, [&](std::string_view text) { host.print(text); }, host,
        isLarge(picture) && !host.isConsole(Stream::output));
}

void saveMaze(const MazePicture& picture, const std::string& name, Host& host) {
    // Ctrl+C must unwind, or the half-written file would stay behind.
    wasInterrupted = false;
    const auto restore = gsl::finally([onInterrupt = std::signal(SIGINT, noteInterrupt),
                                       onTerminate = std::signal(SIGTERM, noteInterrupt)] {
        std::signal(SIGINT, onInterrupt);
        std::signal(SIGTERM, onTerminate);
    });
    FileReplacement file(name);
    const Sink sink = [&](std::string_view text) {
        if (wasInterrupted) {
            throw Failure("stopped before " + inQuotes(name) + " was written.");
        }
        file.write(text);
    };
    if (plainForm(name).ends_with(".svg")) {
        const MazeSvg svg{picture};
        pour(
            svg.partCount(), [&](std::string& text, int part) { svg.appendPart(text, part); }, sink,
            host, isLarge(picture));
    } else {
        pourText(picture, sink, host, isLarge(picture));
    }
    file.commit();
}

}  // namespace snake
