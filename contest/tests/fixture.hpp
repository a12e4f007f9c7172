#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "contest/server/store.hpp"
#include "contest/tests/runs.hpp"
#include "tests/desktop/scratch.hpp"

namespace wingbeat::contest {

inline constexpr const char* store_file = "contest.db";

inline std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "no error";
}

inline Plan plan_on(sim::Seed seed) { return {{.course = StoredCourse::of({.seed = seed})}}; }

/// A store with a contest on course 4711.
struct ContestStore : ::testing::Test {
  ContestStore() { store.start(plan_on(4711), 0); }

  Contest present() { return store.present(); }
  Outcome offer(const std::string& player, const replay::Run& run, const std::string& name = "") {
    return store.enter(std::vector<ValidSubmission>{{present(), name.empty() ? player : name, player, run}})
        .front();
  }
  Entry enter(const std::string& player, const replay::Run& run, const std::string& name = "") {
    return std::get<Entry>(offer(player, run, name));
  }
  std::string_view refusal(const std::string& player, const replay::Run& run, const std::string& name = "") {
    return std::get<Refusal>(offer(player, run, name)).reason.word;
  }
  /// Enters a run as a page does, under whatever name the player has.
  Entry enter_unnamed(const std::string& player, const replay::Run& run) {
    return std::get<Entry>(store.enter(std::vector<ValidSubmission>{{present(), {}, player, run}}).front());
  }
  Player player(const std::string& secret) { return store.player(secret).value_or(Player{}); }
  void set_status(const Entry& entry, Status status) { store.set_status(std::array{entry.id}, status); }
  std::string standings() {
    std::string text;
    for (const Entry& entry : store.top(present().id, 100))
      text += entry.name + "=" + std::to_string(entry.score) + " ";
    return text;
  }

  test::Scratch scratch;
  Store store{store_file, Access::create};
};

}  // namespace wingbeat::contest
