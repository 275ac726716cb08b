#include <vector>

#include "app/run.h"
#include "base/text.h"

// Windows' narrow arguments would lose every character outside the system's code page.
int wmain(int count, wchar_t** values) {
    std::vector<std::string> arguments;
    for (int at = 1; at < count; ++at) {
        const std::wstring_view value = values[at];
        arguments.push_back(snake::toUtf8(std::u16string(value.begin(), value.end())));
    }
    return snake::run(arguments, *snake::openHost());
}
