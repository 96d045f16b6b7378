#include "fuzz/fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    connect4::test::checkInput({reinterpret_cast<const char*>(data), size});
    return 0;
}
