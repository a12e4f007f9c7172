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
  std::optional<std::string> mode, seed, language, watch, players;
  std::vector<std::string> ghosts;
  bool daily = false;
  bool no_intro = false;
  bool mute = false;
  bool fullscreen = false;
};

/// What `course`, `simulate` and `autoplay` have in common.
struct CourseOptions {
  std::string seed;
  std::string mode;
  bool json = false;
};

struct Course : CourseOptions {
  std::string count = "10";
};

struct Simulate : CourseOptions {
  std::vector<std::string> flaps;
};

struct Autoplay : CourseOptions {
  std::string score;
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
Status run(const Course& command);
Status run(const Simulate& command);
Status run(const Autoplay& command);
Status run(const Verify& command);
Status run(const Render& command);

}  // namespace wingbeat::cli
