#include "present/flock.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::present {
namespace {

constexpr int most_names = 3;

std::string shown_name(const Ghost& ghost) {
  if (ghost.name.empty() || !text::has_glyphs(ghost.name)) return {};
  // The speed comes first, as a long name is cut.
  return ghost.run.speed == replay::full_speed ? ghost.name : percent(ghost.run.speed) + " " + ghost.name;
}

}  // namespace

Flock::Flock(std::vector<Ghost> ghosts, Kind kind) : own_best_(kind == Kind::own_best) {
  if (kind == Kind::challenge) challenger_ = ghosts.front().run;
  std::ranges::stable_sort(ghosts, {}, [](const Ghost& ghost) { return ghost.run.result.ticks; });
  for (const Ghost& ghost : ghosts) members_.push_back({AnimatedBird(ghost.run), shown_name(ghost)});
  shown_.reserve(ghosts.size());
}

const replay::Run* Flock::to_beat() const {
  if (challenger_) return &*challenger_;
  return members_.empty() ? nullptr : &members_.back().bird.run();
}

const replay::Run* Flock::worth_beating() const {
  const replay::Run* run = to_beat();
  return run && run->result.score > 0 ? run : nullptr;
}

int Flock::still_flying() const {
  int count = 0;
  for (const Member& member : members_) count += member.bird.world().crash ? 0 : 1;
  return count;
}

int Flock::place_of(const replay::Result& result) const {
  int place = 1;
  for (const Member& member : members_) {
    const replay::Result& theirs = member.bird.run().result;
    if (theirs.score > result.score || (theirs.score == result.score && theirs.ticks > result.ticks)) ++place;
  }
  return place;
}

bool Flock::step() {
  bool crashed = false;
  for (Member& member : members_) {
    member.bird.step();
    crashed = crashed || member.bird.since_crash() == 0;
  }
  return crashed;
}

void Flock::seek(int age) {
  for (Member& member : members_) member.bird.seek(age);
}

std::span<const GhostSprite> Flock::sprites(int fraction) const {
  shown_.clear();
  int names = 0;
  for (const auto& [bird, name] : members_) {
    if (bird.at_rest()) continue;
    const bool named = !name.empty() && !bird.world().crash && names++ < most_names;
    shown_.push_back({bird.sprite(fraction), named ? name : std::string_view()});
  }
  return shown_;
}

std::span<const GhostSprite> Flock::waiting_at(BirdSprite sprite) const {
  shown_.clear();
  if (!members_.empty()) shown_.push_back({sprite});
  return shown_;
}

}  // namespace wingbeat::present
