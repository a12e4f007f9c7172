#pragma once

#include <cstdint>
#include <utility>

#include "base/random.hpp"
#include "game/model.hpp"

namespace wingbeat::game {

/// The pieces of one `Game`, wired to each other. Each piece may use only those above it.
struct Session {
  explicit Session(HostConfig config) : host(std::move(config)) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  HostConfig host;
  ui::Viewport viewport;
  text::Language tr;
  Outbox outbox;
  profile::Profile profile{static_cast<std::int64_t>(Random(host.entropy, 1).next() % sim::max_seed)};
  Preferences preferences{host, profile, outbox};
  SaveSync save{host, profile, preferences, outbox};
  Scorekeeper scorekeeper{host, profile, preferences, outbox};
  RoundSeries series{host, preferences, scorekeeper};
  MyCourses my_courses{host, profile, save, outbox};
  ScreenStack screens;
  Model model{host,   viewport,   tr,   profile, scorekeeper, preferences,
              series, my_courses, save, outbox,  screens};
};

}  // namespace wingbeat::game
