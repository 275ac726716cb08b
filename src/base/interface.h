#pragma once

namespace snake {

// A base for classes with virtual functions: deleted through the base, and never sliced by a copy.
class Interface {
public:
    Interface() = default;
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    virtual ~Interface() = default;
};

}  // namespace snake
