#pragma once

// The encodings that Windows editors save in, turned into UTF-8.

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

/// The byte order of `bytes` if they start like UTF-16: with its mark, or with ASCII in it.
std::optional<std::endian> utf16ByteOrder(std::string_view bytes);

/// Without the byte-order mark. What is not UTF-16 becomes U+FFFD.
std::string fromUtf16(std::string_view bytes, std::endian order);

/// How many of `bytes`, which may stop anywhere, are whole characters.
std::size_t wholeUtf16Length(std::string_view bytes, std::endian order);

std::string fromWindows1252(std::string_view bytes);

/// As in an address: %20 and the like for each byte but ASCII letters, digits and those `kept`.
std::string percentEncoded(std::string_view bytes, std::string_view kept = "");
std::string percentDecoded(std::string_view text);

}  // namespace connect4
