// The preferences that are remembered from run to run.
#pragma once

#include <functional>

#include "storage/data_folder.h"
#include "storage/preferences.h"

namespace snake {

struct Settings {
    Preferences preferences{};
    std::string warning{};  // about a file that could not be read whole
};

Settings readSettings(const DataFolder& folder);

// Makes one change to the file as it is now, so that neither another snake's change is lost nor a
// switch remembered. Gives what became of a damaged file, if it was one, or throws a Failure.
std::string changeSettings(const DataFolder& folder,
                           const std::function<void(Preferences&)>& change);

}  // namespace snake
