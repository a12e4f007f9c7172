#include "board/json.hpp"

#include <nlohmann/json.hpp>

#include "board/dates.hpp"

namespace wingbeat::board {
namespace {

using Json = nlohmann::ordered_json;

std::string line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json members(const Entry& entry) {
  return {{"id", entry.id},       {"rank", entry.rank},   {"name", entry.name},    {"score", entry.score},
          {"ticks", entry.ticks}, {"speed", entry.speed}, {"replay", entry.replay}};
}

}  // namespace

Submission read_submission(std::string_view body) {
  // Nested values are dropped as they are read. Copying one would take as much stack as it is deep.
  const auto is_flat = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    return depth < 2;
  };
  const Json object = Json::parse(body, is_flat, false);
  if (!object.is_object()) {
    throw Refusal(reasons::request, R"(The body must be a JSON object with "name", "replay" and "player".)");
  }
  const auto text = [&](const std::string& key) {
    const auto member = object.find(key);
    if (member == object.end() || !member->is_string()) {
      throw Refusal(reasons::request, "The body must have a string \"" + key + "\".");
    }
    return member->get<std::string>();
  };
  return {text("name"), text("replay"), text("player")};
}

std::string to_json(const Contest& contest) { return line({{"mode", contest.mode}, {"seed", contest.seed}}); }

std::string to_json(const Entry& entry) { return line(members(entry)); }

std::string to_json(const Refusal& refusal) {
  return line({{"error", refusal.what()}, {"reason", std::string(refusal.reason.word)}});
}

std::string to_json(const Contest& contest, const Entry& entry) {
  Json all = members(entry);
  all["mode"] = contest.mode;
  all["seed"] = contest.seed;
  all["day"] = contest.day ? Json(iso_date(*contest.day)) : Json();
  all["entered"] = iso_time(entry.entered);
  return line(all);
}

}  // namespace wingbeat::board
