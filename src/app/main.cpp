#include <algorithm>
#include <vector>

#include "app/run.h"

int main(int count, char** values) {
    const std::vector<std::string> arguments(values + std::min(count, 1), values + count);
    return snake::run(arguments, *snake::openHost());
}
