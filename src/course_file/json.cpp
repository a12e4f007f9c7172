#include "course_file/json.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <set>
#include <tuple>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/options.hpp"
#include "course_file/messages.hpp"
#include "sim/parse.hpp"

namespace wingbeat::course_file {
namespace {

using Json = nlohmann::json;

/// A key that no JSON text can hold, as it is no UTF-8. Under it, `parse` notes a field that came twice.
constexpr const char* repeated_field_key = "\xFF";

/// Parses as usual, but notes repeated fields, of which the library would silently keep the last.
Json parse(std::string_view text) {
  constexpr int most_objects = 2000;  // The library's time grows with their square.
  struct Keys {
    std::set<std::string> seen;
    std::optional<std::string> repeated;
  };
  std::vector<Keys> open;
  int objects = 0;
  const auto watch = [&](int /*depth*/, Json::parse_event_t event, Json& value) {
    if (event == Json::parse_event_t::object_start) {
      if (++objects > most_objects) {
        throw CourseError("There are too many obstacles or dragonflies: a course holds at most " +
                          std::to_string(sim::max_obstacles) + " of each.");
      }
      open.emplace_back();
    } else if (event == Json::parse_event_t::key) {
      const auto key = value.get<std::string>();
      if (!open.back().seen.insert(key).second) open.back().repeated = key;
    } else if (event == Json::parse_event_t::object_end) {
      if (const std::optional<std::string>& key = open.back().repeated) value[repeated_field_key] = *key;
      open.pop_back();
    }
    return true;
  };
  try {
    return Json::parse(text, watch, true, true);
  } catch (const Json::exception& error) {
    // The library's message begins with its own code, and ends with all that it last read.
    std::string_view reason = error.what();
    take_until(reason, " ");
    constexpr std::size_t longest = 200;
    throw CourseError("The JSON is wrong: " +
                      std::string(reason.substr(0, std::min(longest, reason.find("; last read")))) + ".");
  }
}

std::string describe_value(const Json& value) {
  if (value.is_structured()) return value.is_array() ? "a list" : "an object";
  return value.is_string() ? "the text " + quote(value.get<std::string>()) : value.dump();
}

/// The fields of the course, an obstacle or a dragonfly. A field that is null counts as left out.
class Fields {
 public:
  using Blame = std::function<CourseError(const std::string& predicate)>;

  Fields(const Json& object, std::initializer_list<std::string_view> names, Blame blame)
      : object_(&object), blame_(std::move(blame)) {
    std::string list;
    for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
    if (!object.is_object())
      fail("is " + describe_value(object) + ", and must be an object with the fields " + list + ".");
    if (object.contains(repeated_field_key))
      fail("has the field " + quote(object[repeated_field_key].get<std::string>()) + " twice.");
    for (const auto& field : object.items()) {
      if (std::ranges::find(names, field.key()) == names.end())
        fail("has an unknown field " + quote(field.key()) + "; its fields are " + list + ".");
    }
  }

  bool has(const char* name) const { return object_->contains(name) && !object_->at(name).is_null(); }

  const Json& get(const char* name) const {
    if (!has(name)) fail("lacks the field " + quote(name) + ".");
    return object_->at(name);
  }

  int number(const char* name) const {
    constexpr double largest = 1e9;
    const double value = get(name).is_number() ? get(name).get<double>() : 0.5;
    if (value != std::round(value)) refuse(name, "a whole number");
    if (std::abs(value) > largest) refuse(name, "within the field");
    return static_cast<int>(value);
  }

  std::string word(const char* name) const {
    return get(name).is_string() ? get(name).get<std::string>() : "";
  }

  const Json& list(const char* name) const {
    if (!get(name).is_array()) refuse(name, "a list");
    return get(name);
  }

  [[noreturn]] void refuse(const char* name, const std::string& allowed) const {
    fail("has " + describe_value(get(name)) + " as its " + name + ", which must be " + allowed + ".");
  }

 private:
  [[noreturn]] void fail(const std::string& predicate) const { throw blame_(predicate); }

  const Json* object_;
  Blame blame_;
};

sim::Layout read_layout(const Fields& fields) {
  if (!fields.has("layout")) return sim::Layout::pair;
  for (std::size_t index = 0; index < sim::layout_names.size(); ++index) {
    if (equals_ignoring_case(fields.word("layout"), sim::layout_names[index]))
      return static_cast<sim::Layout>(index);
  }
  fields.refuse("layout", "pair, top or bottom");
}

sim::Obstacle read_obstacle(const Json& object, int index) {
  const Fields fields(object, {"x", "gap_top", "gap_bottom", "layout", "swing", "period", "lowest_at"},
                      std::bind_front(obstacle_error, index + 1));
  sim::Obstacle obstacle{index, fields.number("x"), fields.number("gap_top"), fields.number("gap_bottom"),
                         read_layout(fields)};
  if (fields.has("swing")) obstacle.swing = fields.number("swing");
  if (fields.has("lowest_at")) obstacle.lowest_at = fields.number("lowest_at");
  if (obstacle.swing == 0) obstacle.lowest_at = 0;
  if (fields.has("period") && fields.number("period") != sim::swing_period)
    fields.refuse("period", std::to_string(sim::swing_period) + ", as for every swing");
  return obstacle;
}

}  // namespace

GivenCourse read_json(std::string_view text) {
  const Json root = parse(text);
  const Fields fields(root, {"mode", "obstacles", "dragonflies"},
                      [](const std::string& predicate) { return CourseError("The course " + predicate); });
  const std::optional<sim::Mode> mode = sim::parse_mode(fields.word("mode"));
  if (!mode) fields.refuse("mode", "one of " + sim::mode_names());

  sim::MadeCourse course;
  for (const Json& object : fields.list("obstacles"))
    course.obstacles.push_back(read_obstacle(object, static_cast<int>(course.obstacles.size())));

  std::vector<std::tuple<int, int, int>> numbered;
  if (fields.has("dragonflies")) {
    for (int number = 0; const Json& object : fields.list("dragonflies")) {
      const Fields dragonfly(object, {"x", "y"}, std::bind_front(dragonfly_error, ++number));
      numbered.push_back({dragonfly.number("x"), dragonfly.number("y"), number});
    }
  }
  std::ranges::sort(numbered);
  GivenCourse given;
  for (const auto& [x, y, number] : numbered) {
    course.dragonflies.push_back({x, y});
    given.dragonfly_numbers.push_back(number);
  }
  given.course = sim::make_course(*mode, std::move(course));
  if (const std::optional<sim::Flaw> flaw = sim::find_flaw(*given.course.made))
    throw flaw_error(given, *flaw);
  return given;
}

}  // namespace wingbeat::course_file
