// Where a drawing comes from and goes to: a level's file, or the kept games until it is saved.
#pragma once

#include <string>
#include <string_view>

#include "editor/drawing.h"
#include "files/data_folder.h"
#include "shell/feature.h"

namespace snake {

struct DrawingFile {
    std::string name{};         // empty until a new level is first saved
    std::string fingerprint{};  // of the level that was last read or written, if any
};

struct StoredDrawing {
    Drawing drawing;
    DrawingFile file{};
    bool wraps = false;
};

// Throws a Failure unless the file is a level. Nothing if it is empty or not there.
std::optional<StoredDrawing> readDrawing(const std::string& name);

// The plain picture, with the notes of the level that it replaces. Throws a Failure if the result
// would not be read back as this drawing.
std::string levelText(const Drawing& drawing, std::string_view oldBytes);

// If the file cannot be replaced, or not without loss, the drawing goes to a new one in the levels
// folder. Gives a sentence that says what was done. Throws a Failure if it was not saved.
std::string saveDrawing(const Drawing& drawing, DrawingFile& file, const DataFolder& folder);

KeptLines keptLinesOf(const StoredDrawing& stored);
// Throws a Failure if the lines are damaged.
StoredDrawing readKeptDrawing(KeptLines lines);

}  // namespace snake
