#include "contest/server/json.hpp"

#include <nlohmann/json.hpp>

#include "contest/server/dates.hpp"

namespace wingbeat::contest {
namespace {

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json public_fields(const Entry& entry) {
  return {{"id", entry.id},       {"rank", entry.rank},   {"name", entry.name},    {"score", entry.score},
          {"ticks", entry.ticks}, {"speed", entry.speed}, {"replay", entry.replay}};
}

Json public_fields(const StoredCourse& course) {
  return {{"mode", course.mode}, {"seed", or_null(course.seed)}, {"course", or_null(course.code)}};
}

[[noreturn]] void refuse_member(const std::string& type, const std::string& key) {
  throw Refusal(reasons::request, "The body must have a " + type + " \"" + key + "\".");
}

}  // namespace

Json read_object(std::string_view body) {
  // Deeper values are dropped as they are read. Copying one would take as much stack as it is deep.
  const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    return depth < 3;
  };
  Json object = Json::parse(body, is_shallow, false);
  if (!object.is_object()) throw Refusal(reasons::request, "The body must be a JSON object.");
  return object;
}

std::optional<std::string> optional_text(const Json& object, const std::string& key) {
  const auto member = object.find(key);
  if (member == object.end() || member->is_null()) return std::nullopt;
  if (!member->is_string()) refuse_member("string", key);
  return member->get<std::string>();
}

std::optional<std::int64_t> optional_number(const Json& object, const std::string& key) {
  // Sums of such numbers cannot overflow.
  constexpr std::uint64_t largest = std::uint64_t{1} << 53;
  const auto member = object.find(key);
  if (member == object.end() || member->is_null()) return std::nullopt;
  if (!member->is_number_unsigned() || member->get<std::uint64_t>() > largest)
    refuse_member("whole number", key);
  return member->get<std::int64_t>();
}

std::string text_member(const Json& object, const std::string& key) {
  if (auto text = optional_text(object, key)) return *text;
  refuse_member("string", key);
}

std::int64_t number_member(const Json& object, const std::string& key) {
  if (const auto number = optional_number(object, key)) return *number;
  refuse_member("whole number", key);
}

Submission read_submission(std::string_view body) {
  const Json object = read_object(body);
  return {text_member(object, "name"), text_member(object, "replay"), text_member(object, "player"),
          optional_number(object, "contestId"), optional_number(object, "roundAge")};
}

std::string to_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string to_json(const Contest& contest) {
  Json all = public_fields(contest.course);
  all["ends"] = contest.ends ? Json(iso_time(*contest.ends)) : Json();
  return to_line(all);
}

std::string to_json(const Entry& entry) { return to_line(public_fields(entry)); }

std::string to_json(const Refusal& refusal) { return to_line(page_json(refusal)); }

std::string to_json(const Contest& contest, const Entry& entry) {
  Json all = public_fields(entry);
  all["mode"] = contest.course.mode;
  all["seed"] = or_null(contest.course.seed);
  if (contest.course.code) all["course"] = *contest.course.code;
  all["day"] = contest.day ? Json(iso_date(*contest.day)) : Json();
  all["entered"] = iso_time(entry.entered);
  return to_line(all);
}

Json page_json(const Contest& contest) {
  Json all = public_fields(contest.course);
  all.update({{"id", contest.id},
              {"day", or_null(contest.day)},
              {"started", contest.started},
              {"ends", or_null(contest.ends)},
              {"closed", contest.closed},
              {"entries", contest.entries}});
  return all;
}

Json page_json(const Entry& entry, bool with_replay) {
  Json all = public_fields(entry);
  if (!with_replay) all.erase("replay");
  if (entry.renamed) all["renamed"] = true;
  return all;
}

Json page_json(const Refusal& refusal) {
  Json all{{"error", refusal.what()}, {"reason", refusal.reason.word}};
  if (!refusal.reason.detail.empty()) all["detail"] = refusal.reason.detail;
  return all;
}

}  // namespace wingbeat::contest
