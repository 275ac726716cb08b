#pragma once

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

// Long work unwinds, because the user has asked for its end. It is no failure.
class Stopped : public std::exception {};

}  // namespace snake
