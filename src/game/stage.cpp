#include "game/stage.hpp"

#include <array>

#include "base/fraction.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {
namespace {

/// Shorter than the quickest possible crash.
constexpr int obstacles_slide_ticks = 48;

Figure hovering(Point centre, std::int64_t clock, bool bob) {
  using enum assets::Wings;
  static constexpr std::array beat{up, gliding, down, gliding};
  static constexpr std::array<std::int8_t, 16> heights{0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1};
  if (bob) centre.y += heights[static_cast<std::size_t>(clock / 9 % std::ssize(heights))];
  return {centre, assets::pose_of(beat[static_cast<std::size_t>(clock / 12 % std::ssize(beat))], 0)};
}

}  // namespace

Stage::Stage(const replay::Run& run, const replay::Run* ghost, Backdrop backdrop)
    : bird_(run), backdrop_(backdrop), waiting_(run.flaps.empty()), leftmost_(world().unscored) {
  if (ghost) ghost_.emplace(*ghost);
}

std::optional<int> Stage::score_to_beat() const {
  return ghost_ ? std::optional(ghost_->run().result.score) : std::nullopt;
}

std::pair<int, int> Stage::progress_to_next_point(int x) const {
  const int next = world().unscored.right();
  const int last = world().score == 0 ? 0 : next - world().rules().spacing;
  return {x - last, next - last};
}

std::optional<int> Stage::since_point() const {
  if (world().score == 0) return std::nullopt;
  const int units = progress_to_next_point(world().bird.pixel().x).first * sim::units_per_pixel;
  return units / sim::forward_speed(world().rules(), world().score) + bird_.since_crash().value_or(0);
}

Backdrop Stage::backdrop_for_next_round() const {
  return {backdrop_.travelled + world().bird.centre.x, backdrop_.clock};
}

void Stage::flap() {
  waiting_ = false;
  bird_.flap();
}

bool Stage::step() {
  ++backdrop_.clock;
  if (waiting_) {
    backdrop_.travelled += world().rules().start_speed;
    return false;
  }
  const bool flapped = bird_.step();
  follow_bird();
  if (ghost_) {
    ghost_->step();
    if (!overtaken_at_ && world().score > score_to_beat()) overtaken_at_ = bird_.age();
  }
  return flapped;
}

void Stage::seek(int age) {
  bird_.seek(age);
  backdrop_.clock = age;
  leftmost_ = world().surroundings.course.first();
  follow_bird();
}

void Stage::follow_bird() {
  while (leftmost_.right() <= world().bird.pixel().x - view_behind)
    leftmost_ = world().surroundings.course.after(leftmost_);
}

Scene Stage::scene(int fraction, int picture_width, Look look) const {
  Scene scene{.world = &world(),
              .bird = bird_.figure(fraction),
              .leftmost = leftmost_,
              .last_move = bird_.last_move(),
              .clock = backdrop_.clock,
              .look = look};
  // The camera stays at the crash while the bird rebounds.
  const int x = world().crash ? world().bird.pixel().x : scene.bird.centre.x;
  scene.camera = x - bird_column(picture_width);
  const int hovered = waiting_ ? world().rules().start_speed * fraction / fraction_one : 0;
  scene.travelled = (backdrop_.travelled + hovered) / sim::units_per_pixel + scene.camera;
  scene.obstacles_out = ease_out(world().tick, obstacles_slide_ticks);
  const auto [flown, between_points] = progress_to_next_point(x);
  scene.daylight = world().score * fraction_one + flown * fraction_one / between_points;
  scene.since_crash = bird_.since_crash();
  if (ghost_) {
    shown_ghost_.figure = ghost_->figure(fraction);
    scene.ghosts = {&shown_ghost_, 1};
  }
  if (overtaken_at_) scene.since_overtaking = bird_.age() - *overtaken_at_;
  if (world().tick > 0) scene.since_flap = bird_.since_flap();

  if (waiting_) {
    shown_ghost_.figure = hovering({x - 14, sim::start_height - 10}, backdrop_.clock + 30, false);
    scene.bird = hovering(scene.bird.centre, backdrop_.clock, !look.reduced_motion);
  }
  return scene;
}

}  // namespace wingbeat::game
