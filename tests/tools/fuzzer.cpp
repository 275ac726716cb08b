// The libFuzzer entry points. SNAKE_PARSER names the parser; without it, the program lists them
// for scripts/dev/fuzz.sh.

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "support/parsers.h"

namespace {

const snake::parsers::Parser* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes the names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("SNAKE_PARSER");
    for (const snake::parsers::Parser& parser : snake::parsers::kAll) {
        if (name == nullptr) {
            std::cout << parser.name << '\n';
        } else if (parser.name == name) {
            chosen = &parser;
            return 0;
        }
    }
    std::exit(name == nullptr ? EXIT_SUCCESS : EXIT_FAILURE);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->accepts(std::string(data, data + size));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
