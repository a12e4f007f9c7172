#include "profile/save_line.hpp"

#include "base/strings.hpp"
#include "sim/parse.hpp"

namespace wingbeat::profile {

std::string_view SaveLine::word() {
  rest_ = trim(rest_);
  return take_until(rest_, " \t");
}

std::int64_t SaveLine::number64(std::int64_t low, std::int64_t high) {
  const auto value = parse_integer(word(), low, high);
  expect(value.has_value());
  return value.value_or(low);
}

int SaveLine::number(int low, int high, int step) {
  const auto value = static_cast<int>(number64(low, high));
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

ScoreTableKey SaveLine::table_key() {
  const int percent = speed();
  const sim::Mode named = mode();
  const int rules_version = number(1, max_count);
  const sim::Ruleset* ruleset = sim::find_ruleset(rules_version);
  expect(ruleset != nullptr && named < ruleset->modes.size(), SaveHealth::newer);
  return {rules_version, named, percent};
}

Entry SaveLine::entry() {
  return {number(0, sim::max_ticks), number(1, sim::max_ticks), number64(-sim::max_seed, sim::max_seed)};
}

MedalCounts SaveLine::medal_counts() {
  MedalCounts counts{};
  for (int& count : counts) count = number(0, max_count);
  return counts;
}

void SaveLine::expect(bool holds, SaveHealth otherwise) {
  if (!holds && health_ == SaveHealth::ok) health_ = otherwise;
}

bool SaveLine::complete() {
  expect(word().empty());
  return health_ == SaveHealth::ok;
}

void write_line(std::string& text, std::string_view key, std::initializer_list<std::int64_t> numbers,
                std::string_view rest) {
  text.append(key);
  for (const std::int64_t number : numbers) text.append(" ").append(std::to_string(number));
  if (!rest.empty()) text.append(" ").append(rest);
  text.append("\n");
}

std::string table_key_words(ScoreTableKey key) {
  return std::to_string(key.speed)
      .append(" ")
      .append(sim::modes[key.mode].name)
      .append(" ")
      .append(std::to_string(key.rules_version));
}

void write_medal_counts(std::string& text, const MedalCounts& medal_counts, std::string_view rest) {
  if (medal_counts == MedalCounts{}) return;
  write_line(text, "rounds",
             {medal_counts[0], medal_counts[1], medal_counts[2], medal_counts[3], medal_counts[4]}, rest);
}

}  // namespace wingbeat::profile
