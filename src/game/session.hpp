#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/random.hpp"
#include "game/host_config.hpp"
#include "game/outbox.hpp"
#include "game/preferences.hpp"
#include "game/round_series.hpp"
#include "game/save_sync.hpp"
#include "game/scorekeeper.hpp"
#include "profile/profile.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {

/// The pieces that outlive a screen, wired to each other. Each piece may use only those above it.
struct Session {
  explicit Session(HostConfig config) : host(std::move(config)) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  HostConfig host;
  ui::Viewport viewport;
  Outbox outbox;
  profile::Profile profile{static_cast<std::int64_t>(Random(host.entropy, 1).next() % sim::max_seed)};
  Preferences preferences{host, profile, outbox};
  SaveSync save{host, profile, preferences, outbox};
  Scorekeeper scorekeeper{host, profile, preferences, outbox};
  RoundSeries series{host, preferences, scorekeeper};
  bool has_explained_dots = false;  ///< The coach says what its dots are only once in a visit.
};

/// The best score for the player's round. The round's own counts as it grows, unless it is practice.
inline int best_to_show(const Session& session) {
  const present::Round& round = session.series.round();
  const int recorded = session.scorekeeper.recorded_best(round.run());
  return round.solo() && !session.series.practice() ? std::max(recorded, round.world().score) : recorded;
}

}  // namespace wingbeat::game
