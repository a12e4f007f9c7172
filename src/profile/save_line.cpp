#include "profile/save_line.hpp"

#include "base/strings.hpp"
#include "sim/parse.hpp"

namespace wingbeat::profile {

std::string_view SaveLine::word() {
  rest_ = trim(rest_);
  return take_until(rest_, " \t");
}

std::int64_t SaveLine::wide_number(std::int64_t low, std::int64_t high) {
  const auto value = parse_integer(word(), low, high);
  expect(value.has_value());
  return value.value_or(low);
}

int SaveLine::number(int low, int high, int step) {
  const auto value = static_cast<int>(wide_number(low, high));
  expect(value % step == 0);
  return value;
}

int SaveLine::speed() { return number(replay::min_speed, replay::full_speed, speed_step); }

sim::Mode SaveLine::mode() {
  const std::string_view name = word();
  const auto mode = sim::parse_mode(name);
  expect(!name.empty());
  expect(mode.has_value(), SaveHealth::newer);
  return mode.value_or(0);
}

Entry SaveLine::entry() {
  return {number(0, sim::max_ticks), number(1, sim::max_ticks), wide_number(-sim::max_seed, sim::max_seed)};
}

Tally SaveLine::tally() {
  Tally counts{};
  for (int& count : counts) count = number(0, max_count);
  return counts;
}

void SaveLine::expect(bool holds, SaveHealth otherwise) {
  if (!holds && health_ == SaveHealth::sound) health_ = otherwise;
}

bool SaveLine::complete() {
  expect(word().empty());
  return health_ == SaveHealth::sound;
}

void write_line(std::string& text, std::string_view key, std::initializer_list<std::int64_t> numbers,
                std::string_view rest) {
  text.append(key);
  for (const std::int64_t number : numbers) text.append(" ").append(decimal(number));
  if (!rest.empty()) text.append(" ").append(rest);
  text.append("\n");
}

std::string board_words(BoardKey key) {
  return decimal(key.speed)
      .append(" ")
      .append(sim::modes[key.mode].name)
      .append(" ")
      .append(decimal(key.rules_version));
}

void write_tally(std::string& text, const Tally& tally, BoardKey key) {
  if (tally == Tally{}) return;
  write_line(text, "rounds", {tally[0], tally[1], tally[2], tally[3], tally[4]}, board_words(key));
}

}  // namespace wingbeat::profile
