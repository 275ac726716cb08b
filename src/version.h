// The one place where the version stands. CMake and the resource compiler read it too.
#pragma once

#define SNAKE_VERSION_MAJOR 1
#define SNAKE_VERSION_MINOR 3
#define SNAKE_VERSION_PATCH 0

#define SNAKE_QUOTE(text) #text
#define SNAKE_TEXT_OF(macro) SNAKE_QUOTE(macro)
#define SNAKE_VERSION SNAKE_TEXT_OF(SNAKE_VERSION_MAJOR.SNAKE_VERSION_MINOR.SNAKE_VERSION_PATCH)
