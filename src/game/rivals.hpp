#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "replay/code.hpp"

namespace wingbeat::game {

inline constexpr int max_ghosts = 100;

struct RivalText {
  std::string replay;
  std::string name;
};

struct Rival {
  replay::Run run;
  std::string name;
};

/// Who flies beside the player in one round.
struct Opponents {
  std::optional<replay::Run> challenger;  ///< Also among the ghosts.
  std::vector<Rival> ghosts;
  bool own_best = false;  ///< The one ghost is the player's.
};

/// The valid runs of one replay or a list, or else the first fault.
struct Guests {
  std::vector<replay::Run> runs;
  replay::Fault fault = replay::Fault::none;
};

Guests read_guests(std::string_view text);

/// Other people's runs. They stay until they are dismissed, and fly whenever their course is flown.
class Rivals {
 public:
  /// Only reads them, which is too quick to stall a round. Returns the first fault.
  replay::Fault set_flock(std::span<const RivalText> texts);
  /// From a link, or a list that the player brought. These have been verified, and share a course.
  void set_guests(std::span<const replay::Run> runs) { guests_ = std::vector(runs.begin(), runs.end()); }
  void dismiss_guests() { guests_.clear(); }

  /// The guests' rules, where they flew this mode and seed; otherwise the newest.
  const sim::Ruleset& ruleset_for(sim::Mode mode, sim::Seed seed) const;
  /// Leaves out those whose claims turn out to be false.
  Opponents on_course_of(const replay::Run& plan);

 private:
  struct Member {
    Rival rival;
    std::optional<bool> truthful;
  };

  std::vector<replay::Run> guests_;
  std::vector<Member> flock_;
};

}  // namespace wingbeat::game
