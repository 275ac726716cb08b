#include "app/maze_question.h"

#include "app/maze_switches.h"
#include "base/failure.h"
#include "base/text.h"

namespace snake {

std::optional<Size> askMazeSize(Host& host, Stream stream, const Algorithm& algorithm) {
    host.write(stream, std::string(28, ' ') + "AMAZING PROGRAM\n" + std::string(15, ' ') +
                           "CREATIVE COMPUTING  MORRISTOWN, NEW JERSEY\n\n\n\n");
    while (true) {
        host.write(stream, "What are your width and length? ");
        std::optional<std::string> answer = host.readLine();
        if (!answer || !host.inputIsConsole()) {
            host.write(stream, "\n");  // no Enter was echoed
        }
        if (!answer) {
            return std::nullopt;
        }
        if (answer->size() > Host::kLongestLine) {
            throw Failure("the answer is longer than " + withCommas(Host::kLongestLine) +
                          " bytes.");
        }
        const std::optional<Size> size = parseSize(*answer);
        if (!size || algorithm.limits.tooSmall(*size)) {
            host.write(stream, "Meaningless dimensions. Try again.\n");
        } else if (algorithm.limits.tooLarge(*size)) {
            host.write(stream, "Too large: " + sizeRule(algorithm) + ". Try again.\n");
        } else {
            return size;
        }
    }
}

}  // namespace snake
