#pragma once

#include <exception>
#include <string>

namespace connect4::test {

/// The message of the exception that `action` throws, or "no error".
template <class Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace connect4::test
