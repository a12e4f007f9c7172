#include "cli/values.hpp"

#include "base/options.hpp"
#include "base/strings.hpp"
#include "course_file/course_file.hpp"
#include "sim/parse.hpp"

namespace wingbeat::cli {

sim::Mode read_mode(std::string_view text) {
  return required(sim::parse_mode(text), "--mode", text, "one of " + sim::mode_names());
}

sim::Seed read_seed(std::string_view text) {
  return required(sim::parse_seed(text), "--seed", text,
                  whole_numbers(-sim::max_seed, sim::max_seed) + ", in decimal digits");
}

sim::Course read_made_course(const std::string& argument) {
  try {
    return course_file::proved(course_file::read_argument(argument));
  } catch (const course_file::CourseError& error) {
    throw std::runtime_error("--course " + quote(argument) + ": " + error.what());
  }
}

sim::Course read_course(const CourseOptions& options) {
  if (options.course) return read_made_course(*options.course);
  if (!options.seed) throw UsageError("--seed or --course is required");
  return {read_mode(options.mode), read_seed(*options.seed)};
}

std::vector<std::int32_t> read_flaps(std::span<const std::string> arguments) {
  constexpr const char* separators = ",; \t\r\n[]";
  std::vector<std::int32_t> flaps;
  for (std::string_view rest : arguments) {
    while (!rest.empty()) {
      const std::string_view word = take_until(rest, separators);
      if (word.empty()) continue;

      const std::int32_t tick = read_number("--flaps", word, 0, sim::last_flap_tick);
      if (flaps.empty() && tick != 0)
        refuse("--flaps", word, "0: a round starts with its first flap, at tick 0");
      if (!flaps.empty() && tick <= flaps.back()) {
        refuse("--flaps", word, "later than " + std::to_string(flaps.back()) + ": the ticks must rise");
      }
      flaps.push_back(tick);
    }
  }
  if (flaps.empty())
    refuse("--flaps", arguments.empty() ? "" : arguments.front(), "a list of ticks such as 0,40,80");
  return flaps;
}

Size read_size(std::string_view text, int longest_side) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const std::size_t at = text.find(times);
    if (at == std::string_view::npos) continue;
    const auto width = parse_integer(text.substr(0, at), 1, longest_side);
    const auto height = parse_integer(text.substr(at + times.size()), 1, longest_side);
    if (width && height) return {static_cast<int>(*width), static_cast<int>(*height)};
  }
  refuse("--size", text, "a size such as 1920x1080, with each side " + whole_numbers(1, longest_side));
}

}  // namespace wingbeat::cli
