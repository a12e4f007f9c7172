#include "replay/code.hpp"

#include <algorithm>
#include <utility>

#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "replay/flight.hpp"

namespace wingbeat::replay {
namespace {

std::string write_body(const Run& run) {
  DigitWriter out;
  out.number(format_version);
  out.number(run.course.ruleset->version);
  out.number(run.course.mode);
  out.number(run.course.seed < 0 ? -2 * run.course.seed - 1 : 2 * run.course.seed);
  out.number(full_speed - run.speed);
  out.number(run.result.score);
  out.number(run.result.ticks);
  out.number(static_cast<std::uint64_t>(run.result.cause));
  out.number(run.flaps.size());
  for (std::size_t i = 1; i < run.flaps.size(); ++i) out.wait(run.flaps[i] - run.flaps[i - 1] - 1);
  return out.finish();
}

Fault read_body(std::string_view body, Run& run) {
  DigitReader in(body);
  if (in.number() > format_version) return Fault::newer_version;
  const std::int64_t rules_version = in.number();
  if (rules_version > sim::newest_ruleset().version) return Fault::newer_version;
  const sim::Ruleset* ruleset = sim::find_ruleset(rules_version);
  if (!ruleset) return Fault::damaged;
  const std::int64_t mode = in.number();
  if (mode >= std::ssize(ruleset->modes)) return Fault::newer_version;
  const std::int64_t folded_seed = in.number();
  const std::int64_t slowdown = in.number();
  const std::int64_t score = in.number();
  const std::int64_t ticks = in.number();
  const std::int64_t cause = in.number();
  const std::int64_t flap_count = in.number();
  if (ticks > sim::max_ticks) return Fault::too_long;
  if (folded_seed > 2 * sim::max_seed || slowdown > full_speed - min_speed || score > sim::max_ticks ||
      std::cmp_greater_equal(cause, sim::cause_names.size())) {
    return Fault::damaged;
  }

  run.course.ruleset = ruleset;
  run.course.mode = static_cast<sim::Mode>(mode);
  run.course.seed = folded_seed % 2 == 0 ? folded_seed / 2 : -(folded_seed + 1) / 2;
  run.speed = full_speed - static_cast<int>(slowdown);
  run.result = {.score = static_cast<std::int32_t>(score),
                .ticks = static_cast<std::int32_t>(ticks),
                .cause = static_cast<sim::Cause>(cause)};
  for (std::int64_t tick = 0;; tick += in.wait() + 1) {
    if (tick >= ticks || in.overran()) return Fault::damaged;
    run.flaps.push_back(static_cast<std::int32_t>(tick));
    if (std::cmp_greater_equal(run.flaps.size(), flap_count)) break;
  }
  // A run has one spelling, so equal runs have equal codes.
  return write_body(run) == body ? Fault::none : Fault::damaged;
}

Verdict decode_entry(const Entry& entry) {
  if (entry.body.empty()) return {Fault::damaged};
  if (entry.body.size() > max_text_bytes) return {Fault::too_long};
  Verdict verdict;
  verdict.fault = read_body(entry.body, verdict.run);
  return verdict;
}

/// Flies a decoded run again and compares the result with its claim.
Verdict check_result(Verdict verdict) {
  if (verdict.fault != Fault::none) return verdict;
  const Result claim = verdict.run.result;
  verdict.run = fly(std::move(verdict.run));
  if (verdict.run.result != claim) verdict.fault = Fault::false_result;
  return verdict;
}

}  // namespace

std::string encode(const Run& run) { return add_envelope(write_body(run)); }

SearchResult find_replays(std::string_view text) { return find_codes(text, code_prefix); }

Verdict decode(std::string_view text) {
  if (text.size() > max_text_bytes) return {Fault::too_long};
  const std::vector<Entry> entries = find_replays(text).entries;
  if (entries.empty()) return {Fault::not_a_replay};
  const bool any_whole = std::ranges::any_of(entries, [](const Entry& entry) { return !entry.body.empty(); });
  if (entries.size() > 1 && any_whole) return {Fault::ambiguous};
  return decode_entry(entries.front());
}

Verdict verify(std::string_view text) { return check_result(decode(text)); }

Verdict verify_entry(const Entry& entry) { return check_result(decode_entry(entry)); }

std::string_view describe(Fault fault) {
  switch (fault) {
    case Fault::none:
      return "The replay is valid.";
    case Fault::not_a_replay:
      return "This is not a replay: it holds no code that starts with \"wbrun\".";
    case Fault::damaged:
      return "The replay is damaged or cut short; copy the whole code again.";
    case Fault::newer_version:
      return "The replay was made by a newer version of Wingbeat; update to read it.";
    case Fault::false_result:
      return "The claimed result is false: these flaps lead to a different one.";
    case Fault::too_long:
      return "The replay is too long: the limits are 24 hours of flight and 1 MB of text.";
    case Fault::ambiguous:
      return "The text holds different replays; give one at a time.";
  }
  return {};
}

std::string link(std::string_view page, std::string_view code) {
  constexpr std::string_view key = "replay=";
  std::string result;
  bool in_query = false;
  bool dropping = false;
  char separator = '?';
  for (; !page.empty() && page.front() != '#'; page.remove_prefix(1)) {
    char c = page.front();
    if (c == (in_query ? '&' : '?')) {
      in_query = true;
      dropping = std::string_view(page.begin() + 1, page.end()).starts_with(key);
      if (!dropping) c = std::exchange(separator, '&');
    }
    if (!dropping) result.push_back(c);
  }
  result.push_back('#');
  result.append(key).append(code);
  return result;
}

}  // namespace wingbeat::replay
