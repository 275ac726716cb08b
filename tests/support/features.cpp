#include "support/features.h"

#define SNAKE_WITHOUT_MAIN
#include "main.cpp"  // NOLINT(bugprone-suspicious-include): the list stands only there
