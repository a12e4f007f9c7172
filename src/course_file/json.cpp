#include "course_file/json.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>
#include <vector>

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
        throw CourseError("There are too many things: a course holds at most " +
                          std::to_string(sim::max_obstacles) + " of each kind.");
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

/// The fields of the course or a thing. A field that is null counts as left out.
class Fields {
 public:
  using Blame = std::function<CourseError(const std::string& predicate)>;

  Fields(const Json& object, const std::vector<std::string_view>& names, Blame blame)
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

  bool has(const std::string& name) const { return object_->contains(name) && !object_->at(name).is_null(); }

  const Json& get(const std::string& name) const {
    if (!has(name)) fail("lacks the field " + quote(name) + ".");
    return object_->at(name);
  }

  int number(const std::string& name) const {
    constexpr double largest = 1e9;
    const double value = get(name).is_number() ? get(name).get<double>() : 0.5;
    if (value != std::round(value)) refuse(name, "a whole number");
    if (std::abs(value) > largest) refuse(name, "within the field");
    return static_cast<int>(value);
  }

  std::string word(const std::string& name) const {
    return get(name).is_string() ? get(name).get<std::string>() : "";
  }

  const Json& list(const std::string& name) const {
    if (!get(name).is_array()) refuse(name, "a list");
    return get(name);
  }

  [[noreturn]] void refuse(const std::string& name, const std::string& allowed) const {
    fail("has " + describe_value(get(name)) + " as its " + name + ", which must be " + allowed + ".");
  }

 private:
  [[noreturn]] void fail(const std::string& predicate) const { throw blame_(predicate); }

  const Json* object_;
  Blame blame_;
};

int read_field(const Fields& fields, const sim::Field& field) {
  const std::string name(field.name);
  if (field.optional && !fields.has(name)) return 0;
  if (field.words.empty()) return fields.number(name);
  std::string choices;
  for (int value = 0; const std::string_view word : field.words) {
    if (equals_ignoring_case(fields.word(name), word)) return value;
    choices.append(value == 0 ? "" : value == field.most ? " or " : ", ").append(word);
    ++value;
  }
  fields.refuse(name, choices);
}

sim::Thing read_thing(const Json& object, sim::Kind kind, int number) {
  std::vector<std::string_view> names{"x"};
  for (const sim::Field& field : sim::row_of(kind).fields) names.push_back(field.name);
  // `wingbeat course --json` prints the period, and what it prints can be read again.
  if (kind == sim::Kind::obstacle) names.emplace_back("period");
  const Fields fields(object, names, std::bind_front(thing_error, kind, number));
  sim::Thing thing{.x = fields.number("x"), .kind = kind};
  for (const sim::Field& field : sim::row_of(kind).fields) thing.*field.member = read_field(fields, field);
  if (thing.swing == 0) thing.lowest_at = 0;
  if (fields.has("period") && fields.number("period") != sim::swing_period)
    fields.refuse("period", std::to_string(sim::swing_period) + ", as for every swing");
  return thing;
}

/// Adds the things of one kind, each with its number. Obstacles must be there, and in order.
void read_list(const Fields& course, sim::Kind kind, std::vector<std::pair<sim::Thing, int>>& numbered) {
  const std::string name(sim::row_of(kind).plural);
  if (kind != sim::Kind::obstacle && !course.has(name)) return;
  for (int number = 0; const Json& object : course.list(name)) {
    const sim::Thing thing = read_thing(object, kind, ++number);
    if (kind == sim::Kind::obstacle && number > 1 && thing.x < numbered.back().first.x) {
      throw thing_error(kind, number,
                        "is out of order: its x is " + std::to_string(thing.x) + ", left of obstacle " +
                            std::to_string(number - 1) + ". List the obstacles from left to right.");
    }
    numbered.emplace_back(thing, number);
  }
}

}  // namespace

GivenCourse read_json(std::string_view text) {
  const Json root = parse(text);
  std::vector<std::string_view> names{"mode"};
  for (const sim::KindRow& row : sim::kinds) names.push_back(row.plural);
  const Fields fields(root, names,
                      [](const std::string& predicate) { return CourseError("The course " + predicate); });
  const std::optional<sim::Mode> mode = sim::parse_mode(fields.word("mode"));
  if (!mode) fields.refuse("mode", "one of " + sim::mode_names());

  std::vector<std::pair<sim::Thing, int>> numbered;
  for (int kind = 0; kind < sim::kind_count; ++kind)
    read_list(fields, static_cast<sim::Kind>(kind), numbered);
  std::ranges::sort(numbered);
  GivenCourse given;
  std::vector<sim::Thing> things;
  for (const auto& [thing, number] : numbered) {
    things.push_back(thing);
    given.numbers.push_back(number);
  }
  given.course = sim::make_course(*mode, std::move(things));
  if (const std::optional<sim::Flaw> flaw = sim::find_flaw(*given.course.made))
    throw flaw_error(given, *flaw);
  return given;
}

}  // namespace wingbeat::course_file
