#include "course_file/json.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "base/options.hpp"
#include "course_file/messages.hpp"
#include "sim/parse.hpp"

namespace wingbeat::course_file {
namespace {

using Type = JsonValue::Kind;

std::string describe_value(const JsonValue& value) {
  switch (value.kind) {
    case Type::null:
      return "null";
    case Type::string:
      return "the text " + quote(value.text);
    case Type::list:
      return "a list";
    case Type::object:
      return "an object";
    default:
      return value.text;
  }
}

/// The fields of the course or a thing. A field that is null counts as left out.
class Fields {
 public:
  using Blame = std::function<CourseError(const std::string& predicate)>;

  Fields(const JsonValue& object, const std::vector<std::string_view>& names, Blame blame)
      : object_(&object), blame_(std::move(blame)) {
    std::string list;
    for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
    if (object.kind != Type::object)
      fail("is " + describe_value(object) + ", and must be an object with the fields " + list + ".");
    for (const JsonValue& field : object.items) {
      if (std::ranges::find(names, field.key) == names.end())
        fail("has an unknown field " + quote(field.key) + "; its fields are " + list + ".");
      if (find(field.key) != &field) fail("has the field " + quote(field.key) + " twice.");
    }
  }

  bool has(const std::string& name) const { return find(name) != nullptr && find(name)->kind != Type::null; }

  const JsonValue& get(const std::string& name) const {
    const JsonValue* field = find(name);
    if (!field || field->kind == Type::null) fail("lacks the field " + quote(name) + ".");
    return *field;
  }

  int number(const std::string& name) const {
    constexpr double largest = 1e9;
    const double value = get(name).kind == Type::number ? get(name).number : 0.5;
    if (value != std::round(value)) refuse(name, "a whole number");
    if (std::abs(value) > largest) refuse(name, "within the field");
    return static_cast<int>(value);
  }

  std::string word(const std::string& name) const {
    return get(name).kind == Type::string ? get(name).text : "";
  }

  const std::vector<JsonValue>& list(const std::string& name) const {
    if (get(name).kind != Type::list) refuse(name, "a list");
    return get(name).items;
  }

  [[noreturn]] void refuse(const std::string& name, const std::string& allowed) const {
    fail("has " + describe_value(get(name)) + " as its " + name + ", which must be " + allowed + ".");
  }

 private:
  const JsonValue* find(const std::string& name) const {
    const auto found = std::ranges::find(object_->items, name, &JsonValue::key);
    return found == object_->items.end() ? nullptr : &*found;
  }

  [[noreturn]] void fail(const std::string& predicate) const { throw blame_(predicate); }

  const JsonValue* object_;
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

sim::Thing read_thing(const JsonValue& object, sim::Kind kind, int number) {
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

}  // namespace

GivenCourse read_json(const JsonValue& root) {
  std::vector<std::string_view> names{"mode"};
  for (const sim::KindRow& row : sim::kinds) names.push_back(row.plural);
  const Fields fields(root, names,
                      [](const std::string& predicate) { return CourseError("The course " + predicate); });
  const std::optional<sim::Mode> mode = sim::parse_mode(fields.word("mode"));
  if (!mode) fields.refuse("mode", "one of " + sim::mode_names());

  std::vector<std::pair<sim::Thing, int>> numbered;
  for (int index = 0; index < sim::kind_count; ++index) {
    const auto kind = static_cast<sim::Kind>(index);
    const std::string name(sim::row_of(kind).plural);
    if (kind != sim::Kind::obstacle && !fields.has(name)) continue;
    for (int number = 1; const JsonValue& object : fields.list(name)) {
      numbered.emplace_back(read_thing(object, kind, number), number);
      ++number;
    }
  }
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
