#pragma once

namespace snake {

// How a person wants scenes to look. None of it changes what is printed.
struct Preferences {
    bool wide = false;  // two columns a cell
    bool colour = true;
};

}  // namespace snake
