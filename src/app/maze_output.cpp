#include "app/maze_output.h"

#include <functional>

#include "app/progress_bar.h"
#include "maze/maze_svg.h"
#include "storage/files.h"

namespace snake {
namespace {

using Sink = std::function<void(std::string_view)>;

// Gathers parts into pieces of a good size to write, so that the whole is never in memory.
template <typename Appender>
void pour(int parts, Appender append, const Sink& sink, Loop& loop, bool showsProgress) {
    constexpr std::size_t kBytesAtOnce = 1U << 16U;
    ProgressBar bar(loop, "Writing", showsProgress);
    std::string text;
    for (int part = 0; part < parts; ++part) {
        append(text, part);
        if (text.size() >= kBytesAtOnce || part + 1 == parts) {
            sink(text);
            text.clear();
            bar.show(static_cast<double>(part) / parts);
        }
    }
}

void pourText(const MazePicture& picture, const Sink& sink, Loop& loop, bool showsProgress) {
    pour(
        picture.size().height, [&](std::string& text, int row) { picture.appendLine(text, row); },
        sink, loop, showsProgress);
}

bool isLarge(const MazePicture& picture) {
    return picture.maze.size().area() > kCellsWorthProgress;
}

}  // namespace

void printMaze(const MazePicture& picture, Loop& loop) {
    pourText(
        picture, [&](std::string_view text) { loop.print(text); }, loop,
        isLarge(picture) && !loop.host().isConsole(Stream::output));
}

void saveMaze(const MazePicture& picture, const std::string& name, Loop& loop) {
    FileReplacement file(name);
    const Sink sink = [&](std::string_view text) { file.write(text); };
    if (plainForm(name).ends_with(".svg")) {
        const MazeSvg svg{picture};
        pour(
            svg.partCount(), [&](std::string& text, int part) { svg.appendPart(text, part); }, sink,
            loop, isLarge(picture));
    } else {
        pourText(picture, sink, loop, isLarge(picture));
    }
    file.commit();
}

}  // namespace snake
