#pragma once

// What the solver needs of the place where it runs. platform.cpp answers it, or in a browser
// app/site/platform.cpp.

namespace connect4::search {

/// data/book.bin. In a browser it throws until that has come.
const unsigned char* bookBytes();

/// Called as often as a search looks at its stop token. With no second thread, this is the one
/// chance to set that.
void lookForStop();

}  // namespace connect4::search
