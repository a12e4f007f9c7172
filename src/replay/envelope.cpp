#include "replay/envelope.hpp"

#include <array>
#include <cstdint>
#include <utility>

#include "replay/digits.hpp"

namespace wingbeat::replay {
namespace {

/// What each value of a byte adds to the checksum.
constexpr auto crc_table = [] {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t crc = byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xedb88320U;
    table[byte] = crc;
  }
  return table;
}();

/// The same checksum as zlib's, which the WebAssembly toolchain lacks.
std::uint32_t crc32(std::string_view text) {
  std::uint32_t crc = ~0U;
  for (const char byte : text) crc = crc >> 8 ^ crc_table[(crc ^ static_cast<std::uint8_t>(byte)) & 255];
  return ~crc;
}

}  // namespace

std::string add_envelope(std::string_view body, std::string_view prefix) {
  DigitWriter length;
  length.number(body.size());
  std::string code;
  code.append(prefix).append(length.finish()).append(body);
  DigitWriter checksum;
  checksum.bits(crc32(code), checksum_digits * digit_bits);
  code.append(checksum.finish());
  return code;
}

OpenedCode open_envelope(std::string_view text, std::string_view prefix) {
  std::string_view body = text;
  body.remove_prefix(prefix.size());
  DigitReader reader(body);
  const std::int64_t length = reader.number();
  if (reader.overran()) return {};
  body.remove_prefix(reader.digits_read());
  if (std::cmp_greater(length, body.size())) return {};
  body.remove_suffix(body.size() - static_cast<std::size_t>(length));
  const std::string code = add_envelope(body, prefix);
  return text.starts_with(code) ? OpenedCode{text.substr(0, code.size()), body} : OpenedCode{};
}

}  // namespace wingbeat::replay
