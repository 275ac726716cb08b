#pragma once

#include <exception>
#include <stdexcept>

namespace snake {

// The program cannot do what was asked. The message is for the user, and names the cause.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The command line is wrong.
class UsageError : public Failure {
public:
    using Failure::Failure;
};

// Thrown out of long work when the user cancels it. It is not an error.
class Stopped : public std::exception {};

}  // namespace snake
