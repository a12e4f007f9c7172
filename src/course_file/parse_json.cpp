#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "course_file/course_file.hpp"
#include "course_file/json_value.hpp"

namespace wingbeat::course_file {
namespace {

using Json = nlohmann::json;
using Event = Json::parse_event_t;

JsonValue scalar(const Json& value) {
  using enum JsonValue::Kind;
  if (value.is_string()) return {.kind = string, .text = value.get<std::string>()};
  if (value.is_number()) return {.kind = number, .text = value.dump(), .number = value.get<double>()};
  return value.is_boolean() ? JsonValue{.kind = boolean, .text = value.dump()} : JsonValue{};
}

}  // namespace

// This follows the parser's events, as the library's own result keeps only the last of a repeated field.
JsonValue parse_json(std::string_view text) {
  constexpr int most_objects = 2000;  // The library's time grows with their square.
  int objects = 0;
  JsonValue holder;
  std::vector<JsonValue*> open{&holder};
  std::string key;
  const auto follow = [&](int depth, Event event, const Json& value) {
    if (event == Event::object_start && ++objects > most_objects) {
      throw CourseError("There are too many things: a course holds at most " +
                        std::to_string(sim::max_obstacles) + " of each kind.");
    }
    if (depth > JsonValue::deepest) return true;
    if (event == Event::key) {
      key = value.get<std::string>();
    } else if (event == Event::object_end || event == Event::array_end) {
      open.pop_back();
    } else {
      JsonValue& added = open.back()->items.emplace_back(scalar(value));
      added.key = std::exchange(key, {});
      if (event == Event::value) return true;
      added.kind = event == Event::object_start ? JsonValue::Kind::object : JsonValue::Kind::list;
      open.push_back(&added);
    }
    return true;
  };
  try {
    std::ignore = Json::parse(text, follow, true, true);
  } catch (const Json::exception& error) {
    // The library's message begins with its own code, and ends with all that it last read.
    std::string_view reason = error.what();
    take_until(reason, " ");
    throw syntax_error(reason.substr(0, reason.find("; last read")));
  }
  return std::move(holder.items.front());
}

}  // namespace wingbeat::course_file
