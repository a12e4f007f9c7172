#include "present/round/flock.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/strings.hpp"
#include "present/round/moving_gaps.hpp"
#include "replay/ranking.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::present {
namespace {

constexpr int most_names = 3;
/// The flock spreads out over this many ticks.
constexpr int spreading_ticks = 2 * sim::ticks_per_second;

std::string shown_name(const Ghost& ghost) {
  if (ghost.name.empty() || !text::has_glyphs(ghost.name)) return {};
  // The speed comes first, as a long name is cut.
  return ghost.run.speed == replay::full_speed ? ghost.name : percent(ghost.run.speed) + " " + ghost.name;
}

/// Pixels ahead of the player's bird for the ghost of this rank, from 0. All fit in the narrowest picture,
/// and none is level with the player's bird.
int lead_of(int rank, Flock::Kind kind) {
  constexpr int nearest = 26;
  constexpr int range = 40;
  const int scattered = rank * 49 % (2 * range);
  if (kind == Flock::Kind::followers) return -nearest - scattered / 2;
  if (rank == 0) return nearest + range + assets::bird_size;
  return scattered < range ? nearest + scattered : range - nearest - scattered;
}

/// Ghosts of equal rank keep their order. `std::stable_sort` would do, but Clang 19 warns of libstdc++ 12's.
std::vector<std::reference_wrapper<const Ghost>> best_first(std::span<const Ghost> ghosts) {
  std::vector<std::reference_wrapper<const Ghost>> sorted(ghosts.begin(), ghosts.end());
  std::ranges::sort(sorted, [](const Ghost& a, const Ghost& b) {
    return replay::ranks_above(a.run, b.run) || (!replay::ranks_above(b.run, a.run) && &a < &b);
  });
  return sorted;
}

}  // namespace

Flock::Flock(std::vector<Ghost> ghosts, Kind kind) : kind_(kind) {
  if (kind == Kind::challenge) challenger_ = ghosts.front().run;
  for (const Ghost& ghost : best_first(ghosts)) {
    ranking_.emplace_back(ghost.run).course = {};
    // The challenger flies in step with the player, however many others are better.
    if (ghosts.size() == 1 || ghost.run == challenger_)
      add_member(ghost, 0);
    else if (size() < max_ghosts)
      add_member(ghost, lead_of(size(), kind));
  }
  shown_.reserve(members_.size());
}

void Flock::add_member(const Ghost& ghost, int lead_pixels) {
  const int lead_ticks = lead_pixels * sim::units_per_pixel / ghost.run.course.rules().start_speed;
  members_.push_back({AnimatedBird(ghost.run, 1 + size() % 3), shown_name(ghost), lead_ticks});
}

const replay::Run* Flock::to_beat() const {
  if (challenger_) return &*challenger_;
  return members_.empty() ? nullptr : &members_.front().bird.run();
}

const replay::Run* Flock::worth_beating() const {
  const replay::Run* run = to_beat();
  return run && run->result.score > 0 ? run : nullptr;
}

int Flock::still_flying() const {
  return static_cast<int>(
      std::ranges::count_if(ranking_, [&](const replay::Run& run) { return run.result.ticks > age_; }));
}

int Flock::place_of(const replay::Run& run) const {
  return 1 + static_cast<int>(std::ranges::count_if(
                 ranking_, [&](const replay::Run& other) { return replay::ranks_above(other, run); }));
}

bool Flock::step() {
  seek(age_ + 1);
  return std::ranges::any_of(ranking_, [&](const replay::Run& run) { return run.result.ticks == age_; });
}

void Flock::seek(int age) {
  age_ = age;
  for (Member& member : members_)
    member.bird.seek(age + member.lead_ticks * std::min(age, spreading_ticks) / spreading_ticks);
}

std::span<const GhostSprite> Flock::sprites(int fraction, std::int32_t gap_tick) const {
  shown_.clear();
  const Member* leader = size() > 1 && kind_ != Kind::followers ? &members_.front() : nullptr;
  const auto add = [&](const Member& member, bool named) {
    const auto& [bird, name, lead_ticks] = member;
    if (bird.at_rest()) return;
    if (const auto sprite = among_gaps_at(gap_tick, bird.world(), bird.sprite(fraction))) {
      shown_.push_back({*sprite, named && !bird.world().crash ? name : std::string_view(), &member == leader,
                        bird.run().speed != replay::full_speed});
    }
  };
  // The first one is drawn on top.
  if (leader) add(*leader, true);
  int names = 0;
  for (std::size_t index = members_.size(); index-- > (leader ? 1 : 0);) {
    const Member& member = members_[index];
    add(member, !member.name.empty() && !member.bird.world().crash && names++ < most_names);
  }
  return shown_;
}

}  // namespace wingbeat::present
