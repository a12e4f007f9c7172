#include "contest/server/json.hpp"

#include <nlohmann/json.hpp>

#include "contest/server/dates.hpp"
#include "contest/server/secrets.hpp"
#include "contest/server/wire.hpp"

namespace wingbeat::contest {
namespace {

Json public_fields(const Entry& entry) {
  return {{"id", entry.id},       {"rank", entry.rank},   {"name", entry.name},     {"score", entry.score},
          {"ticks", entry.ticks}, {"speed", entry.speed}, {"replay", entry.replay}, {"flaps", entry.flaps}};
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

bool is_true(const Json& object, const std::string& key) {
  return object.contains(key) && object[key] == true;
}

std::string secret_member(const Json& object) {
  std::string secret = text_member(object, "player");
  check_secret(secret);
  return secret;
}

Submission read_submission(std::string_view body) {
  const Json object = read_object(body);
  return {optional_text(object, "name"), text_member(object, "replay"), text_member(object, "player"),
          optional_number(object, "contestId"), optional_number(object, "roundAge")};
}

std::string to_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string to_json(const Contest& contest) {
  return to_line({{"mode", contest.course.mode},
                  {"seed", contest.course.seed},
                  {"course", contest.course.code},
                  {"ends", contest.ends ? Json(iso_time(*contest.ends)) : Json()},
                  {"kind", contest.heats ? "heats" : "list"}});
}

std::string to_json(const Entry& entry) { return to_line(public_fields(entry)); }

std::string to_json(const Contest& contest, const Entry& entry, std::span<const HeatResult> heats) {
  Json all = public_fields(entry);
  all["mode"] = contest.course.mode;
  all["seed"] = contest.course.seed;
  if (contest.course.code) all["course"] = *contest.course.code;
  all["day"] = contest.day ? Json(iso_date(*contest.day)) : Json();
  all["entered"] = iso_time(entry.entered);
  if (contest.heats) all["heats"] = Json::array();
  for (const HeatResult& one : heats)
    all["heats"].push_back(
        {{"heat", one.heat}, {"place", one.place}, {"points", one.points}, {"replay", one.replay}});
  return to_line(all);
}

wire::Contest for_page(const Contest& contest) {
  const StoredCourse& course = contest.course;
  return {contest.id,      course.mode,   course.seed,     course.code,    contest.day,
          contest.started, contest.ends,  contest.settled, contest.closed, contest.ranks_by_arrival,
          contest.entries, contest.heats, std::nullopt};
}

wire::Row for_page(const Entry& entry, bool with_replay) {
  return {entry.id,    entry.rank,  entry.name,  entry.score,
          entry.ticks, entry.flaps, entry.speed, with_replay ? std::optional(entry.replay) : std::nullopt};
}

Reply refusal_reply(const Refusal& refusal, bool is_public) {
  const auto& [word, status, public_word] = refusal.reason;
  return json_reply(status,
                    to_line(wire::Refusal{refusal.what(), std::string(is_public ? public_word : word)}));
}

}  // namespace wingbeat::contest
