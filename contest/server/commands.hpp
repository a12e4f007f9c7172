#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "contest/server/export.hpp"
#include "contest/server/limits.hpp"
#include "contest/server/static_files.hpp"

namespace wingbeat::contest {

inline constexpr const char* default_file = "wingbeat-board.db";

struct Serve {
  std::string file = default_file;
  std::string host = "127.0.0.1";
  /// Browsers keep a player's secret by port, so the default is always the same.
  int port = 4712;
  std::optional<sim::Mode> mode;
  std::optional<sim::Seed> seed;
  bool daily = false;
  std::optional<std::string> course;  ///< A made course, or the file that holds one.
  std::vector<std::string> origins;
  int rate = default_rate;

  /// The contest to serve: these options laid over the store's `earlier` one. None if that one goes on. A new
  /// store gets the first mode and a random seed. `course` is not looked at.
  std::optional<Plan> plan(const std::optional<Plan>& earlier, Time now) const;
  /// The options that name a course, in one spelling. Empty if there are none. `made` is what `course` names.
  std::string course_options(const std::optional<sim::Course>& made) const;
};

/// No arguments: serves from the user's data folder, and opens the owner's page.
struct Launch {};

struct List {
  std::string file = default_file;
  Format format = Format::table;
};

struct Remove {
  std::string file = default_file;
  std::vector<std::int64_t> ids;
};

struct Backup {
  std::string file = default_file;
  std::string copy;
};

/// The text that `--help` or `--version` asks for.
struct Print {
  std::string text;
};

using Command = std::variant<Print, Launch, Serve, List, Remove, Backup>;

/// Parses the command line. Throws `UsageError` if it is wrong.
Command read_arguments(int count, const char* const* arguments);

/// Does what the arguments say, and returns the exit status.
int run_program(int count, const char* const* arguments, std::span<const StaticFile> built);

}  // namespace wingbeat::contest
