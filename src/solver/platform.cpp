#include "solver/platform.hpp"

// The assembler copies the book in, which takes no time. It is read from the program's own file, a
// page at a time, and only when it is used.
asm(R"(
    .pushsection .rodata
    .globl connect4Book
    .hidden connect4Book
connect4Book:
    .incbin ")" CONNECT4_BOOK R"("
    .popsection
)");
extern "C" const unsigned char connect4Book[];

namespace connect4::search {

const unsigned char* bookBytes() {
    return connect4Book;
}

void lookForStop() {}

}  // namespace connect4::search
