#include "game/flock.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::game {
namespace {

constexpr int most_names = 3;

std::string shown_name(const Rival& rival) {
  if (rival.name.empty() || !text::has_glyphs(rival.name)) return {};
  // The speed comes first, as a long name is cut.
  return rival.run.speed == replay::full_speed ? rival.name : percent(rival.run.speed) + " " + rival.name;
}

}  // namespace

Flock::Flock(Opponents opponents)
    : challenger_(std::move(opponents.challenger)), own_best_(opponents.own_best) {
  std::vector<Rival>& rivals = opponents.ghosts;
  members_.reserve(rivals.size());
  shown_.reserve(rivals.size());
  while (!rivals.empty()) {
    Rival& shortest =
        *std::ranges::min_element(rivals, {}, [](const Rival& rival) { return rival.run.result.ticks; });
    members_.push_back({Flyer(shortest.run), shown_name(shortest)});
    std::swap(shortest, rivals.back());
    rivals.pop_back();
  }
}

const replay::Run* Flock::to_beat() const {
  if (challenger_) return &*challenger_;
  return members_.empty() ? nullptr : &members_.back().flyer.run();
}

const replay::Run* Flock::worth_beating() const {
  const replay::Run* run = to_beat();
  return run && run->result.score > 0 ? run : nullptr;
}

int Flock::still_flying() const {
  int count = 0;
  for (const Member& member : members_) count += member.flyer.world().crash ? 0 : 1;
  return count;
}

int Flock::place_of(const replay::Result& result) const {
  int place = 1;
  for (const Member& member : members_) {
    const replay::Result& theirs = member.flyer.run().result;
    if (theirs.score > result.score || (theirs.score == result.score && theirs.ticks > result.ticks)) ++place;
  }
  return place;
}

bool Flock::step() {
  bool crashed = false;
  for (Member& member : members_) {
    member.flyer.step();
    crashed = crashed || member.flyer.since_crash() == 0;
  }
  return crashed;
}

void Flock::seek(int age) {
  for (Member& member : members_) member.flyer.seek(age);
}

std::span<const present::Ghost> Flock::figures(int fraction) const {
  shown_.clear();
  int names = 0;
  for (const auto& [flyer, name] : members_) {
    if (flyer.settled()) continue;
    const bool named = !name.empty() && !flyer.world().crash && names++ < most_names;
    shown_.push_back({flyer.figure(fraction), named ? name : std::string_view()});
  }
  return shown_;
}

std::span<const present::Ghost> Flock::waiting_at(present::Figure figure) const {
  shown_.clear();
  if (!members_.empty()) shown_.push_back({figure});
  return shown_;
}

}  // namespace wingbeat::game
