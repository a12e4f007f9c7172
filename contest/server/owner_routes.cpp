#include "contest/server/owner_routes.hpp"

#include <map>
#include <random>
#include <sstream>

#include "contest/server/courses.hpp"
#include "contest/server/hand_in_routes.hpp"
#include "contest/server/json.hpp"
#include "contest/server/limits.hpp"
#include "contest/server/listing.hpp"
#include "contest/server/names.hpp"
#include "contest/server/wire.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/parse.hpp"
#include "sim/seeds.hpp"
#include "text/names.hpp"

namespace wingbeat::contest {
namespace {

constexpr std::array<std::pair<const char*, Status>, 3> statuses{
    {{"listed", Status::listed}, {"removed", Status::removed}, {"keptOut", Status::kept_out}}};

/// The contest that the body names, or else the present one.
Contest requested_contest(const Json& body, Store& store) {
  const auto id = optional_number(body, "contest");
  return id ? store.contest(*id) : store.contests(INT64_MAX).front();
}

/// The end that the body asks for, in `minutes` from now or as a time. With neither there is none.
std::optional<Time> requested_end(const Json& body, Time now) {
  const auto minutes = optional_number(body, "minutes");
  const auto ends = minutes ? now + *minutes * 60 : optional_number(body, "ends");
  if (ends > now + Time{max_contest_minutes} * 60)
    throw Refusal(reasons::request, "A contest lasts at most a year.");
  return ends;
}

Json choices(Store& /*store*/, const Json& body, Time /*now*/) {
  wire::Choices all;
  const text::Language& tr =
      text::languages()[text::find_language(text_member(body, "language")).value_or(0)];
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    all.modes.push_back({std::string(text::mode_name(tr, mode)), std::string(sim::modes[mode].name)});
  }
  for (const auto& [name, code] : journey_courses(tr)) {
    all.journey.push_back({name, code});
  }
  return all;
}

std::vector<wire::Row> rows_for_page(const std::vector<Entry>& entries) {
  std::vector<wire::Row> rows;
  rows.reserve(entries.size());
  for (const Entry& entry : entries) rows.push_back(for_page(entry, false));
  return rows;
}

Json overview(Store& store, const Json& body, Time /*now*/) {
  const Contest shown = requested_contest(body, store);
  wire::Overview all{.shown = for_page(shown),
                     .contests = {},
                     .daily = store.plan().value_or(Plan{}).daily,
                     .approves_names = store.approves_names(),
                     .wishes = {},
                     .listed = rows_for_page(store.top(shown.id, max_owner_rows)),
                     .removed = rows_for_page(store.top(shown.id, max_owner_rows, Status::removed)),
                     .kept_out = rows_for_page(store.kept_out(max_owner_rows))};
  for (const Contest& contest : store.contests()) {
    const bool is_worth_listing = all.contests.empty() || contest.entries > 0 ||
                                  !store.top(contest.id, 1, Status::removed).empty() ||
                                  !store.top(contest.id, 1, Status::kept_out).empty();
    if (is_worth_listing) all.contests.push_back(for_page(contest));
  }
  for (const Player& player : store.wishes())
    all.wishes.push_back({player.id, player.name, player.wish.value_or("")});
  return all;
}

Json preview(Store& /*store*/, const Json& body, Time /*now*/) {
  const replay::Run proof = proving_run(text_member(body, "course"));
  return wire::Preview{replay::encode_course(proof.course), std::string(proof.course.rules().name),
                       replay::encode(proof), proof.result.ticks};
}

Json start(Store& store, const Json& body, Time now) {
  const std::string kind = text_member(body, "kind");
  const std::optional<Time> ends = requested_end(body, now);
  Plan plan;
  if (kind == "made") {
    plan.contest.course = StoredCourse::of(proved_course(text_member(body, "course")));
  } else {
    const auto mode = sim::parse_mode(text_member(body, "mode"));
    if (!mode) throw Refusal(reasons::request, "The mode must be one of " + sim::mode_names() + ".");
    plan.contest =
        kind == "daily"
            ? Contest::daily(*mode, now)
            : Contest{.course = StoredCourse::of({*mode, sim::random_seed(std::random_device()())})};
    plan.daily = kind == "daily" && !ends;
  }
  plan.contest.ends = ends;
  if (const auto heats = optional_number(body, "heats")) {
    const std::int64_t speed = optional_number(body, "speed").value_or(replay::full_speed);
    if (*heats < 1 || *heats > max_heats || speed < replay::min_speed || speed > replay::full_speed) {
      throw Refusal(reasons::request,
                    "A game has 1 to " + std::to_string(max_heats) + " heats, at a speed of 50 to 100.");
    }
    // Each heat gets a seed of its own at its countdown.
    plan.contest.course.seed.reset();
    plan = {
        {.course = plan.contest.course, .heats = static_cast<int>(*heats), .speed = static_cast<int>(speed)}};
  }
  store.start(plan, now);
  return Json::object();
}

/// Reopens a contest, gives it more time, or with 0 minutes ends it.
Json set_end(Store& store, const Json& body, Time now) {
  const Contest contest = requested_contest(body, store);
  if (contest.course.rules != sim::newest_ruleset().version) {
    throw Refusal(reasons::course,
                  "This contest was flown by an older version's rules, and cannot be reopened.");
  }
  store.reopen(contest.id, requested_end(body, now), is_true(body, "daily"), now);
  return Json::object();
}

/// Stops waiting for rounds in the air.
Json settle(Store& store, const Json& body, Time now) {
  store.settle(requested_contest(body, store).id, now);
  return Json::object();
}

Json set_approval(Store& store, const Json& body, Time /*now*/) {
  store.set_approves_names(is_true(body, "approves"));
  return Json::object();
}

Json answer_wish(Store& store, const Json& body, Time /*now*/) {
  store.answer_wish(number_member(body, "player"), text_member(body, "wish"), is_true(body, "granted"));
  return Json::object();
}

Json set_closed(Store& store, const Json& body, Time /*now*/) {
  store.set_closed(requested_contest(body, store).id, is_true(body, "closed"));
  return Json::object();
}

Json set_status(Store& store, const Json& body, Time /*now*/) {
  const std::string word = text_member(body, "status");
  const auto* status = std::ranges::find(statuses, word, &std::pair<const char*, Status>::first);
  const Json ids = body.value("ids", Json());
  if (status == statuses.end() || !ids.is_array() || !std::ranges::all_of(ids, &Json::is_number_unsigned)) {
    throw Refusal(reasons::request, R"(The body must have a known "status" and a list of "ids".)");
  }
  store.set_status(ids.get<std::vector<std::int64_t>>(), status->second);
  return Json::object();
}

Json rename(Store& store, const Json& body, Time /*now*/) {
  const std::optional<std::string> name = optional_text(body, "name");
  return {{"before",
           store.rename(number_member(body, "id"), name ? std::optional(clean_name(*name)) : std::nullopt)}};
}

Json run(Store& store, const Json& body, Time /*now*/) {
  return for_page(store.entry(number_member(body, "id")), true);
}

Json csv(Store& store, const Json& body, Time /*now*/) {
  std::ostringstream text;
  write_listing(store, std::array{requested_contest(body, store)}, Format::csv, text);
  return {{"text", text.str()}};
}

}  // namespace

StoreThread::Task owner_task(std::string_view action) {
  static const std::map<std::string_view, Json (*)(Store&, const Json&, Time)> actions{
      {"choices", choices},
      {"overview", overview},
      {"start", start},
      {"end", set_end},
      {"close", set_closed},
      {"status", set_status},
      {"rename", rename},
      {"run", run},
      {"csv", csv},
      {"preview", preview},
      {"settle", settle},
      {"approval", set_approval},
      {"wish", answer_wish},
      {"handIns", list_hand_ins},
      {"removeHandIn", remove_hand_in}};
  const auto found = actions.find(action);
  if (found == actions.end()) return nullptr;
  return [act = found->second](Store& store, std::string_view body, Time now) {
    return json_reply(200, to_line(act(store, read_object(body), now)));
  };
}

}  // namespace wingbeat::contest
