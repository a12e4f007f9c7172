#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wingbeat::course_file {

/// Parsed JSON that belongs to no library, so that the Python package can bring Python's own parser.
struct JsonValue {  // NOLINT(misc-no-recursion): `deepest` bounds it.
  enum class Kind : std::uint8_t { null, boolean, number, string, list, object };
  /// Lists and objects this far below the root are left empty, as no course goes so deep.
  static constexpr int deepest = 4;

  Kind kind = Kind::null;
  std::string text{};  ///< A string's contents, or how JSON writes a number or boolean.
  double number = 0;
  std::vector<JsonValue> items{};  ///< In the text's order. An object's may repeat a key.
  std::string key{};               ///< If it is an object's item.
};

/// Throws a `CourseError` for a text that is no JSON. Comments are allowed.
using JsonParser = JsonValue (*)(std::string_view text);

/// The parser of `wingbeat` and `wingbeat-board`. The Python package is built without it.
JsonValue parse_json(std::string_view text);

}  // namespace wingbeat::course_file
