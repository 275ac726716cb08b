#include <algorithm>
#include <vector>

#include "app/run.h"

#ifdef _WIN32
// Windows' narrow arguments would lose every character outside the system's code page.
int wmain(int count, wchar_t** values) {
#else
int main(int count, char** values) {
#endif
    const std::vector<std::filesystem::path> arguments(values + std::min(count, 1), values + count);
    return snake::run(arguments, *snake::openHost());
}
