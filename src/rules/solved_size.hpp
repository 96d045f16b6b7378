#pragma once

#include <connect4/size.hpp>

namespace connect4 {

/// Whether every question gets an exact answer in a moment. Only 7x6 has the opening book for that.
inline bool isSolvedExactly(Size size) {
    return size == Size();
}

}  // namespace connect4
