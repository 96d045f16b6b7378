#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

/// Turns a stream of bytes into UTF-8. Text is UTF-8 unless a byte-order mark declares UTF-16 or
/// UTF-32, so any other bytes pass through unchanged, to be refused where they matter.
class TextDecoder {
public:
    /// Decodes the next bytes. An incomplete character at their end is kept for the next call.
    std::string decode(std::string_view bytes);

private:
    /// Nothing until the first bytes have come, and then "" for UTF-8.
    std::optional<std::string> encoding_;
    std::string undecoded_;
};

/// Decodes a whole file as a TextDecoder does, but does not copy one that is UTF-8.
std::string decodeText(std::string bytes);

/// The encoding that the byte-order mark at the start declares, or "" for UTF-8 or no mark.
std::string declaredEncoding(std::string_view bytes);

/// Escapes bytes as a URL does, as in %20, except ASCII letters, digits and those in `kept`.
std::string percentEncoded(std::string_view bytes, std::string_view kept = "");
std::string percentDecoded(std::string_view text);

}  // namespace connect4
