#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "text/characters.hpp"

namespace connect4 {

std::string takeAsUtf8(std::string& bytes, const std::string& encoding) {
    const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 4;
    std::string text(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), "could not read " + encoding);
    }
    while (iconv(converter, &in, &unread, &out, &room) == std::size_t(-1) && errno == EILSEQ) {
        // A unit that is no character becomes a byte that is no UTF-8, and is refused as such.
        *out++ = '\xFF';
        --room;
        in += unit;
        unread -= unit;
    }
    iconv_close(converter);
    bytes.erase(0, bytes.size() - unread);
    text.resize(text.size() - room);
    return text;
}

}  // namespace connect4
