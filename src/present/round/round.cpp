#include "present/round/round.hpp"

#include <array>
#include <tuple>

#include "replay/ranking.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

/// Shorter than the quickest possible crash.
constexpr int obstacles_slide_ticks = 48;

BirdSprite hovering(Point centre, std::int64_t clock, const Look& look, bool upside_down = false) {
  using enum assets::Wings;
  static constexpr std::array beat{up, gliding, down, gliding};
  static constexpr std::array<std::int8_t, 16> heights{0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1};
  if (!look.reduced_motion) centre.y += heights[static_cast<std::size_t>(clock / 9 % std::ssize(heights))];
  return {centre,
          assets::pose_of(beat[static_cast<std::size_t>(clock / 12 % std::ssize(beat))], 0, upside_down)};
}

constexpr int trail_ticks = 5;
/// Far above the picture.
constexpr Point nowhere{0, -sim::field_height};

void extend_trail(std::span<Point> trail, Point latest) {
  std::ranges::copy_backward(trail.first(trail.size() - 1), trail.end());
  trail.front() = latest;
}

/// What decides between the players of one round: who flew longest, and then the usual ranking.
auto merit_of(const AnimatedBird& bird) {
  return std::tuple(bird.world().tick, replay::merit_of(bird.run()));
}

}  // namespace

Round::Round(const replay::Run& run, int players, Flock flock, Backdrop backdrop)
    : flock_(std::move(flock)),
      backdrop_(backdrop),
      waiting_(run.flaps.empty()),
      leftmost_(run.course.obstacles().first()) {
  for (int player = 0; player < players; ++player) birds_.emplace_back(run, player);
  trail_.fill(nowhere);
}

int Round::daylight_at(int x) const {
  // A made course has its points at uneven distances, so its day goes by the distance alone.
  if (run().course.made) return x * fraction_one / world().rules().spacing;
  const int next = world().unscored.right();
  const int last = world().score == 0 ? 0 : next - world().rules().spacing;
  return world().score * fraction_one + (x - last) * fraction_one / (next - last);
}

std::optional<int> Round::ticks_since(std::optional<int> age) const {
  return age ? std::optional(bird().age() - *age) : std::nullopt;
}

bool Round::flap_is_waiting() const {
  return in_flight() && std::ranges::any_of(birds_, [](const AnimatedBird& each) {
           return !each.world().over() && each.run().flaps.back() == each.world().tick;
         });
}

std::optional<int> Round::winner() const {
  for (const AnimatedBird& other : birds_) {
    if (&other != &bird() && merit_of(other) == merit_of(bird())) return std::nullopt;
  }
  return lead_;
}

std::optional<int> Round::since_point() const { return ticks_since(scored_at_); }

Backdrop Round::backdrop_for_next_round() const {
  return {backdrop_.travelled + world().bird.centre.x, backdrop_.clock};
}

TickEvents Round::step() {
  ++backdrop_.clock;
  if (waiting_) {
    backdrop_.travelled += world().rules().start_speed;
    // The bird hovers on the spot, so its trail drifts away instead.
    for (Point& point : trail_) point.x -= static_cast<int>(backdrop_.clock % 2);
    if (backdrop_.clock % (2 * trail_ticks) == 0)
      extend_trail(trail_, hovering({0, sim::start_height}, backdrop_.clock, {}).centre);
    return {};
  }
  const int score = world().score;
  const std::size_t caught = world().caught.count();
  const sim::Air air = world().air;
  TickEvents happened{.ghost_ended = flock_.step()};
  for (AnimatedBird& each : birds_) {
    if (each.step()) happened.flapped = true;
    if (each.since_crash() == 0) happened.crashed = true;
    if (each.since_finish() == 0) happened.finished = true;
  }
  follow_bird();
  if (backdrop_.clock % trail_ticks == 0) extend_trail(trail_, bird().sprite(fraction_one).centre);
  happened.scored = world().score > score;
  happened.caught = world().caught.count() > caught;
  if (world().air != air) happened.new_air = world().air;
  if (happened.scored) scored_at_ = bird().age();
  if (happened.caught) caught_at_ = bird().age();
  const replay::Run* to_beat = flock_.to_beat();
  happened.overtook = !overtaken_at_ && to_beat != nullptr && world().score > to_beat->result.score;
  if (happened.overtook) overtaken_at_ = bird().age();
  return happened;
}

void Round::seek(int age) {
  if (age < bird().age()) leftmost_ = world().terrain.obstacles.first();
  scored_at_ = caught_at_ = std::nullopt;
  trail_.fill(nowhere);
  for (AnimatedBird& each : birds_) each.seek(age);
  flock_.seek(age);
  backdrop_.clock = age;
  follow_bird();
}

void Round::follow_bird() {
  for (int player = 0; player < std::ssize(birds_); ++player) {
    if (world().over() && (!birds_[player].world().over() || merit_of(birds_[player]) > merit_of(bird())))
      lead_ = player;
  }
  for (AnimatedBird& each : birds_) each.follow_moving_gaps(world().terrain.tick);
  // After a crash the picture may look back further than in flight.
  while (leftmost_.right() <= world().bird.pixel().x - 2 * ui::view_behind)
    leftmost_ = world().terrain.obstacles.after(leftmost_);
}

void Round::add_birds(Scene& scene, const View& view) const {
  const bool starts_flipped = world().terrain.obstacles.air_at(0).down < 0;
  other_players_.clear();
  for (int player = 0; const AnimatedBird& each : birds_) {
    const std::optional<sim::Collision>& crash = each.world().crash;
    BirdSprite sprite = each.sprite(view.fraction);
    if (waiting_) {
      // Side by side, so that each player finds their own.
      const int aside = 2 * player + 1 - players();
      sprite = hovering({0, sim::start_height + 14 * aside}, backdrop_.clock + 20 * player, view.look,
                        starts_flipped);
    }
    if (player++ == lead_)
      scene.bird =
          crash && !view.crashed_bird_drops ? BirdSprite{crash->position, world().bird.pose} : sprite;
    else
      other_players_.push_back({sprite, player, crash ? std::optional(crash->contact) : std::nullopt});
  }
  scene.player = solo() ? 0 : lead_ + 1;
  scene.other_players = other_players_;
  const auto hover = [&](Point centre, int index) {
    return hovering(centre, backdrop_.clock + 30 + 23 * index, view.look, starts_flipped);
  };
  scene.ghosts =
      waiting_ ? flock_.waiting_sprites(hover) : flock_.sprites(view.fraction, world().terrain.tick);
}

Scene Round::scene(const View& view) const {
  Scene scene{.world = &world(), .look = view.look};
  add_birds(scene, view);
  scene.leftmost = leftmost_;
  if (solo() && !world().crash) scene.trail = trail_;
  scene.last_move = bird().last_move();
  scene.clock = backdrop_.clock;
  // The camera stays at the crash while the bird rebounds.
  const int x = world().crash ? world().bird.pixel().x : scene.bird.centre.x;
  scene.camera = x - ui::bird_column(view.scene_width);
  const int hovered = waiting_ ? world().rules().start_speed * view.fraction / fraction_one : 0;
  scene.travelled = (backdrop_.travelled + hovered) / sim::units_per_pixel + scene.camera;
  scene.obstacles_out = run().course.made ? fraction_one : ease_out(world().tick, obstacles_slide_ticks);
  scene.daylight = daylight_at(x);
  scene.since_crash = bird().since_crash();
  scene.since_finish = bird().since_finish();
  scene.since_catch = ticks_since(caught_at_);
  scene.since_overtaking = ticks_since(overtaken_at_);
  scene.last_flap = bird().last_flap();
  if (world().tick > 0) scene.since_flap = bird().since_flap();
  return scene;
}

}  // namespace wingbeat::present
