#pragma once

// The two functions that differ by platform. platform.cpp defines them for the native program, and
// app/site/platform.cpp for a browser.

namespace connect4::search {

/// The bytes of data/book.bin. In a browser, this throws until the book has been downloaded.
const unsigned char* bookBytes();

/// A search calls this before each look at its stop token. A browser has no second thread, so this
/// is its only chance to request a stop.
void lookForStop();

}  // namespace connect4::search
