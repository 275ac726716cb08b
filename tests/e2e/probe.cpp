// Takes over the console as the game does, then dies in a way that the game cannot be made to.

#include "console/host.h"

#include <gsl/assert>

#include <span>
#include <stdexcept>
#include <string_view>

// NOLINTNEXTLINE(bugprone-exception-escape): that is the point
int main(int argc, char** argv) {
    const std::string_view way = std::span(argv, static_cast<std::size_t>(argc)).back();
    const auto host = snake::openHost();
    const auto console = host->openConsole();
    Expects(way != "contract");
    if (way == "exception") {
        throw std::runtime_error("nobody catches this");
    }
}
