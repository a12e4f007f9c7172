#include "cli/report.hpp"

#include <iomanip>
#include <iostream>
#include <sstream>
#include <variant>

#include <nlohmann/json.hpp>

#include "base/options.hpp"
#include "course_file/report.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
#include "text/names.hpp"

namespace wingbeat::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string_view name_of(sim::Cause cause) { return sim::cause_names[static_cast<std::size_t>(cause)]; }

Json as_json(const replay::Run& run) {
  Json object{{"mode", sim::modes[run.course.mode].name}, {"seed", run.course.seed}};
  if (run.course.made) object.update({{"seed", nullptr}, {"course", replay::encode_course(run.course)}});
  object.update({{"score", run.result.score},
                 {"ticks", run.result.ticks},
                 {"cause", name_of(run.result.cause)},
                 {"flaps", run.flaps},
                 {"speed", run.speed},
                 {"replay", replay::encode(run)}});
  return object;
}

Json as_json(const sim::Thing& thing, bool swings) {
  Json object{{"x", thing.x}};
  for (const sim::Field& field : sim::row_of(thing.kind).fields) {
    if (field.member == &sim::Thing::swing && !swings) break;
    if (field.member == &sim::Thing::lowest_at) object["period"] = sim::swing_period;
    const int value = thing.*field.member;
    object[std::string(field.name)] = field.words.empty() ? Json(value) : Json(field.words[value]);
  }
  return object;
}

/// A message may quote bytes of the user's that are no UTF-8.
void print_json(const Json& value) {
  std::cout << value.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void print_report(const course_file::Report& report) {
  Json object;
  for (const auto& [key, value] : report)
    object[std::string(key)] = std::visit([](const auto& each) { return Json(each); }, value);
  print_json(object);
}

/// Describes the run in one line of words.
std::string summary(const replay::Run& run) {
  std::ostringstream line;
  line << describe_course(run.course);
  if (run.speed != replay::full_speed) line << ", speed " << run.speed << '%';
  line << ", score " << run.result.score
       << (run.result.cause == sim::Cause::finish ? ", reached the " : ", hit the ")
       << name_of(run.result.cause) << " after " << run.result.ticks << " ticks (" << std::fixed
       << std::setprecision(1) << static_cast<double>(run.result.ticks) / sim::ticks_per_second << " s)";
  return line.str();
}

}  // namespace

std::string describe_course(const sim::Course& course) {
  std::string mode(course.rules().name);
  if (course.ruleset != &sim::newest_ruleset()) mode += ", rules " + std::to_string(course.ruleset->version);
  if (!course.made) return mode + ", seed " + std::to_string(course.seed);
  if (const std::optional<int> index = sim::find_in_journey(course))
    return mode + ", journey course " + quote(std::string(sim::journey_english_name(*index)));
  // A code ends in its checksum, which tells courses apart.
  constexpr std::size_t shown = 6;
  const std::string code = replay::encode_course(course.unnamed());
  return mode + ", made course ..." + code.substr(code.size() - shown);
}

void print_run(const replay::Run& run, bool json) {
  if (json) {
    print_json(as_json(run));
  } else {
    std::cout << summary(run) << '\n' << replay::encode(run) << '\n';
  }
}

void print_things(std::span<const sim::Thing> things, bool swings, bool json) {
  constexpr int column = 12;
  Json list = Json::array();
  for (const sim::Thing& thing : things) list.push_back(as_json(thing, swings));
  if (json) return print_json(list);
  if (things.empty()) return;
  // The obstacles come first. Any table below them says what it lists.
  const sim::Kind kind = things.front().kind;
  const std::string x = kind == sim::Kind::obstacle ? "x" : std::string(sim::row_of(kind).name) + " x";
  if (kind != sim::Kind::obstacle) std::cout << '\n';
  for (const auto& field : list.front().items())
    std::cout << std::setw(column) << (field.key() == "x" ? x : field.key());
  for (const Json& row : list) {
    std::cout << '\n';
    for (const Json& cell : row)
      std::cout << std::setw(column) << (cell.is_string() ? cell.get<std::string>() : cell.dump());
  }
  std::cout << '\n';
}

void print_proof(const pilot::CourseProof& proof, bool json) {
  if (json) {
    print_report(course_file::report_of(proof));
  } else {
    std::cout << "passable, difficulty " << proof.difficulty << " of " << pilot::max_difficulty << '\n'
              << "course: " << replay::encode_course(proof.flight.course)
              << "\nreplay: " << replay::encode(proof.flight) << '\n';
  }
}

void print_course_error(const course_file::CourseError& error, bool json) {
  if (json) {
    print_report(course_file::report_of(error));
  } else {
    std::cout << "not passable: " << error.what() << '\n';
  }
}

void print_journey(int count, bool json) {
  Json list = Json::array();
  for (int index = 0; index < count; ++index) {
    const sim::Course& course = sim::designed_courses()[index];
    const std::string_view name = sim::journey_english_name(index);
    const std::string code = replay::encode_course(course);
    list.push_back({{"name", name}, {"course", code}});
    if (json) continue;
    std::cout << std::right << std::setw(2) << sim::journey_number(index) << "  " << std::left
              << std::setw(16) << name << std::setw(10) << course.rules().name << code << '\n';
  }
  if (json) print_json(list);
}

void print_verdict(const replay::Verdict& verdict, const std::string& error, const std::string& name,
                   bool json) {
  const bool flown = verdict.has_run();
  if (json) {
    Json object = flown ? as_json(verdict.run) : Json::object();
    object["valid"] = error.empty();
    if (!error.empty()) object["error"] = error;
    print_json(object);
  } else if (error.empty()) {
    std::cout << "valid: " << summary(verdict.run) << '\n';
  } else {
    std::cout << "invalid: " << name << ": " << error << (flown ? " In truth: " + summary(verdict.run) : "")
              << '\n';
  }
}

}  // namespace wingbeat::cli
