#include "replay/code.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "replay/course_fields.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "replay/flight.hpp"

namespace wingbeat::replay {
namespace {

std::string write_body(const Run& run) {
  DigitWriter out;
  out.number(static_cast<int>(spelling_of(run.course)));
  write_course(out, run.course);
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
  const std::int64_t format = in.number();
  if (format > format_version) return Fault::newer_version;
  if (format == 0) return Fault::damaged;
  if (const Fault fault = read_course(in, static_cast<Spelling>(format), run.course); fault != Fault::none)
    return fault;
  const std::int64_t slowdown = in.number();
  const std::int64_t score = in.number();
  const std::int64_t ticks = in.number();
  const std::int64_t cause = in.number();
  const std::int64_t flap_count = in.number();
  if (ticks > sim::max_ticks) return Fault::too_long;
  const sim::Cause last_cause = run.course.made ? sim::Cause::finish : sim::Cause::ceiling;
  if (slowdown > full_speed - min_speed || score > sim::max_ticks || cause > static_cast<int>(last_cause))
    return Fault::damaged;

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

Verdict decode(const FoundCode& entry) {
  if (entry.body.empty()) return {Fault::damaged};
  if (entry.body.size() > max_text_bytes) return {Fault::too_long};
  Verdict verdict;
  verdict.fault = read_body(entry.body, verdict.run);
  return verdict;
}

Verdict decode(std::string_view text) {
  if (text.size() > max_text_bytes) return {Fault::too_long};
  const std::vector<FoundCode> entries = find_replays(text).entries;
  if (entries.empty()) return {Fault::no_code};
  const bool any_whole =
      std::ranges::any_of(entries, [](const FoundCode& each) { return !each.body.empty(); });
  return entries.size() > 1 && any_whole ? Verdict{Fault::ambiguous} : decode(entries.front());
}

Verdict verify(std::string_view text) { return check_result(decode(text)); }

Verdict verify(const FoundCode& entry) { return check_result(decode(entry)); }

std::string_view describe(Fault fault) {
  switch (fault) {
    case Fault::none:
      return "The replay is valid.";
    case Fault::no_code:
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
    case Fault::impossible_course:
      return "The replay is of a made course that cannot be flown.";
  }
  return {};
}

std::string link(std::string_view page, std::string_view code, std::string_view key) {
  std::string_view query = take_until(page, "#");
  std::string result(take_until(query, "?"));
  for (char separator = '?'; !query.empty();) {
    const std::string_view parameter = take_until(query, "&");
    if (parameter.starts_with("replay=") || parameter.starts_with("course=")) continue;
    result.append(1, std::exchange(separator, '&')).append(parameter);
  }
  result.append("#").append(key).append("=");
  // Some chat apps end a link where about 300 letters and digits have come in a row.
  constexpr std::size_t piece = 100;
  for (std::size_t at = 0; at < code.size(); at += piece)
    result.append(at == 0 ? "" : "-").append(code.substr(at, piece));
  return result;
}

}  // namespace wingbeat::replay
