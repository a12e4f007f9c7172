#include "contest/server/room.hpp"

namespace wingbeat::contest {

std::optional<Millis> Room::next_countdown() const {
  return is_held_ || is_racing() || is_over() ? std::nullopt : std::optional(next_countdown_);
}

std::vector<std::int64_t> Room::present() const {
  std::vector<std::int64_t> players;
  players.reserve(last_heard_.size());
  for (const auto& [player, time] : last_heard_) players.push_back(player);
  return players;
}

void Room::report(std::int64_t player, Millis start, std::span<const std::int32_t> flaps, std::int32_t tick,
                  Millis now) {
  if (heat_ && heat_->start() == start) heat_->report(player, flaps, tick, now);
}

void Room::go() {
  is_held_ = false;
  next_countdown_ = 0;
}

Room::Event Room::advance(Millis now, sim::Seed seed) {
  std::erase_if(last_heard_, [&](const auto& one) { return one.second + longest_silence < now; });
  // The server has dropped off the network. The heat's places would only tell who was heard of last.
  static_assert(longest_silence < most_behind);
  if (is_racing() && last_heard_.empty()) {
    heat_.reset();
    hold();
  }
  if (heat_ && !heat_->is_decided()) {
    heat_->advance(now);
    if (!heat_->is_decided()) return Event::none;
    ++flown_;
    next_countdown_ = now + between_heats;
    return Event::heat_decided;
  }
  const std::optional<Millis> due = next_countdown();
  if (!due || now < *due || last_heard_.empty()) return Event::none;
  if (!plan_.course.made) plan_.course.seed = seed;
  heat_.emplace(plan_, present(), now + countdown);
  return Event::heat_begun;
}

}  // namespace wingbeat::contest
