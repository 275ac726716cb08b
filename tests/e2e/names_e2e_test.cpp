#include "level_names.h"

namespace snake::e2e {
namespace {

TEST(Names, OfAnyScriptTakeTheirColumnsInTheMenu) {
    expectNamesOfAnyScriptInTheMenu(snakeWith({"/menu"}));
}

}  // namespace
}  // namespace snake::e2e
