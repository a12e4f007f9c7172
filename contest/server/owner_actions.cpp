#include <map>
#include <random>

#include "contest/server/actions.hpp"
#include "contest/server/export.hpp"
#include "contest/server/limits.hpp"
#include "contest/server/names.hpp"
#include "contest/server/wire.hpp"
#include "course_file/course_file.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
#include "sim/parse.hpp"
#include "sim/seeds.hpp"
#include "text/names.hpp"

namespace wingbeat::contest {
namespace {

constexpr std::array<std::pair<const char*, Status>, 3> statuses{
    {{"listed", Status::listed}, {"removed", Status::removed}, {"keptOut", Status::kept_out}}};

const text::Language& requested_language(const Json& body) {
  return text::languages()[text::find_language(optional_text(body, "language").value_or("")).value_or(0)];
}

/// The contest that the body names, or else the present one.
Contest requested_contest(const Json& body, Store& store) {
  const auto id = optional_number(body, "contest");
  return id ? store.contest(*id) : store.present();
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
  const text::Language& tr = requested_language(body);
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    all.modes.push_back({std::string(text::mode_name(tr, mode)), std::string(sim::modes[mode].name)});
  }
  for (int index = 0; const sim::Course& course : sim::designed_courses()) {
    all.journey.push_back({text::journey_name(tr, index++), replay::encode_course(course)});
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
  const auto with_title = [&tr = requested_language(body)](const Contest& contest) {
    wire::Contest titled = for_page(contest);
    if (contest.course.code) titled.title = title_of(tr, contest.course);
    return titled;
  };
  const Contest shown = requested_contest(body, store);
  wire::Overview all{.shown = with_title(shown),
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
    if (is_worth_listing) all.contests.push_back(with_title(contest));
  }
  for (const Player& player : store.wishes())
    all.wishes.push_back({player.id, player.name, player.wish.value_or("")});
  return all;
}

Json preview(Store& /*store*/, const Json& body, Time /*now*/) {
  const course_file::GivenCourse given = course_file::read_text(text_member(body, "course"));
  const replay::Run proof = course_file::prove(given).flight;
  return wire::Preview{replay::encode_course(given.course),
                       text::course_title(requested_language(body), given.course),
                       std::string(given.course.rules().name), replay::encode(proof), proof.result.ticks};
}

Json start(Store& store, const Json& body, Time now) {
  const std::string kind = text_member(body, "kind");
  const std::optional<Time> ends = requested_end(body, now);
  Plan plan;
  if (kind == "made") {
    plan.contest.course =
        StoredCourse::of(course_file::proved(course_file::read_text(text_member(body, "course"))));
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
  return {{"text", spreadsheet_of(store, requested_contest(body, store), requested_language(body))}};
}

Json list_hand_ins(Store& store, const Json& body, Time /*now*/) {
  wire::HandIns all;
  for (const auto& [id, maker, code] : store.hand_ins(max_hand_ins)) {
    const sim::Course course = replay::decode_course(code).course;
    // A newer server may have stored a course that this one cannot read.
    if (course.made)
      all.courses.push_back({id, maker, text::course_title(requested_language(body), course), code});
  }
  return all;
}

Json remove_hand_in(Store& store, const Json& body, Time /*now*/) {
  store.set_hand_in_removed(number_member(body, "id"), is_true(body, "removed"));
  return Json::object();
}

}  // namespace

Action owner_action(std::string_view name) {
  static const std::map<std::string_view, Action> actions{{"choices", choices},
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
  const auto found = actions.find(name);
  return found == actions.end() ? nullptr : found->second;
}

}  // namespace wingbeat::contest
