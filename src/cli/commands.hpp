#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Each command is its arguments, as typed, and a function in the file of its name.
// The function throws `UsageError` for a wrong value, and any other exception for a failure.
namespace wingbeat::cli {

enum class Status : std::uint8_t { done, failed, wrong_usage };

struct Play {
  std::optional<std::string> mode, seed, course, language, watch, players;
  std::vector<std::string> ghosts;
  bool daily = false;
  bool no_intro = false;
  bool mute = false;
  bool fullscreen = false;
};

/// What `course`, `simulate` and `autoplay` have in common.
struct CourseOptions {
  std::optional<std::string> seed, course;
  std::string mode;
  bool json = false;
};

struct ListCourse : CourseOptions {
  std::optional<std::string> count;
};

struct Simulate : CourseOptions {
  std::vector<std::string> flaps;
};

struct Autoplay : CourseOptions {
  std::optional<std::string> score;
};

struct Prove {
  std::string course;
  bool json = false;
};

struct Journey {
  bool all = false;
  bool json = false;
};

struct Verify {
  std::vector<std::string> replays;
  bool json = false;
};

struct Render {
  std::vector<std::string> replays;
  std::string out;
  std::optional<std::string> tick, size;
};

Status run(const Play& command);
Status run(const ListCourse& command);
Status run(const Simulate& command);
Status run(const Autoplay& command);
Status run(const Prove& command);
Status run(const Journey& command);
Status run(const Verify& command);
Status run(const Render& command);

}  // namespace wingbeat::cli
