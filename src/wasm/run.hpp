#pragma once

#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "wasm/marshal.hpp"

namespace wingbeat::wasm {

/// A run as the element's events and `verify` show it.
struct Run {
  Text mode;
  std::optional<double> seed;  ///< None on a made course.
  std::optional<Text> course;  ///< The code of a made course.
  int score;
  int ticks;
  sim::Cause cause;
  List<int> flaps;
  int speed;
  Text replay;
  std::optional<int> player;  ///< From 1, at the end of a round that several played.
};

inline std::optional<double> export_seed(const sim::Course& course) {
  return course.made ? std::nullopt : std::optional{static_cast<double>(course.seed)};
}

inline Run export_run(const replay::Run& run) {
  return {.mode = run.course.rules().name,
          .seed = export_seed(run.course),
          .course = run.course.made ? std::optional<Text>{temporary(replay::encode_course(run.course))}
                                    : std::nullopt,
          .score = run.result.score,
          .ticks = run.result.ticks,
          .cause = run.result.cause,
          .flaps = temporary(run.flaps),
          .speed = run.speed,
          .replay = temporary(replay::encode(run))};
}

/// The sentence for a replay's fault; empty if there is no fault.
inline Text error_message(replay::Fault fault) {
  return fault == replay::Fault::none ? Text{} : replay::describe(fault);
}

}  // namespace wingbeat::wasm
