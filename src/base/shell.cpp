#include "base/shell.h"

#include <string>
#include <string_view>

#include "base/text.h"

namespace snake {

std::string quotedFor(Shell shell, std::string_view text) {
    const std::string shown = printable(text);
    // Double quotes do not stop cmd's %, nor much at all in a POSIX shell.
    const bool isSingle =
        shell == Shell::posix && shown.find_first_of("$`\\\"!") != std::string::npos;
    const char quote = isSingle ? '\'' : '"';
    std::string quoted(1, quote);
    for (const char character : shown) {
        if (isSingle && character == '\'') {
            quoted += R"('\'')";
        } else if (shell == Shell::cmd && character == '%') {
            quoted += R"("^%")";
        } else if (shell == Shell::cmd && character == '"') {
            quoted += R"(\")";
        } else {
            quoted += character;
        }
    }
    return quoted + quote;
}

}  // namespace snake
