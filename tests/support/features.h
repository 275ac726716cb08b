#pragma once

#include <vector>

#include "shell/feature.h"

namespace snake {

// The list in src/main.cpp.
std::vector<Feature> allFeatures();

// The same, made once.
inline Features programFeatures() {
    static const std::vector<Feature> kAll = allFeatures();
    return kAll;
}

}  // namespace snake
