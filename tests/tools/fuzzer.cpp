// The libFuzzer entry point. SNAKE_PARSER names the parser; scripts/fuzz.sh runs each in turn.

#include <cstdint>
#include <cstdlib>

#include "support/parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::parsers;
    static const char* name = std::getenv("SNAKE_PARSER");
    static const auto* parser = std::ranges::find(kAll, name == nullptr ? "" : name, &Parser::name);
    require(parser != kAll.end(), "SNAKE_PARSER names a parser");
    parser->accepts(std::string(data, data + size));
    return 0;
}
