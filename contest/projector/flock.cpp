// The contest pages' own module. It flies birds on one course and paints the world around them, for the
// projector and for a pupil in a heat. contest/pages/common/engine.ts calls it.
#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "assets/ink.hpp"
#include "present/colour/palette.hpp"
#include "present/painter.hpp"
#include "present/round/moving_gaps.hpp"
#include "present/round/round.hpp"
#include "present/sound.hpp"
#include "present/widgets/course_picture.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/parse.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::contest {
namespace {

struct Bird {
  present::Round round;
  std::deque<std::int32_t> flaps;  ///< Those still to come.
};

struct Show {
  std::string text;
  replay::Run plan;
  std::deque<Bird> birds;
  present::Painter painter;
  std::int32_t gap_tick = 0;  ///< The tick at which the last picture showed the moving gaps.
  std::array<std::int32_t, 6> numbers{};
  std::vector<present::Pixel> pixels;
};

Show& show() {
  static auto* const one = new Show;
  return *one;
}

constexpr int bit(present::Cue cue, bool happened) { return happened ? 1 << static_cast<int>(cue) : 0; }

/// A picture as RGBA, which is valid until the next call.
const present::Pixel* pixels_of(const assets::Picture& picture, const present::Scene& scene) {
  present::Palette palette = present::palette_for(scene);
  palette[assets::ink::clear] = 0;
  show().pixels.resize(picture.inks().size());
  std::ranges::transform(picture.inks(), show().pixels.begin(),
                         [&](assets::Ink ink) { return palette[ink]; });
  return show().pixels.data();
}

}  // namespace

/// Where the page writes the text for `open_course`, `add_run` and `paint_course`.
[[clang::export_name("text_buffer")]] char* text_buffer(int size) {
  show().text.resize(size);
  return show().text.data();
}

/// Takes the course of the replay in the text, or else the mode that it names, and drops all birds.
[[clang::export_name("open_course")]] void open_course() {
  const replay::Verdict verdict = replay::decode(show().text);
  show().plan = {.course = verdict.has_run() ? verdict.run.course
                                             : sim::Course{sim::parse_mode(show().text).value_or(0)}};
  show().birds.clear();
}

/// Adds a bird that hovers at the start, and returns its number.
[[clang::export_name("add_bird")]] int add_bird() {
  show().birds.push_back({present::Round(show().plan), {}});
  return static_cast<int>(show().birds.size()) - 1;
}

/// Gives a bird the flaps of the replay in the text.
[[clang::export_name("add_run")]] void add_run(int bird) {
  const replay::Run run = replay::decode(show().text).run;
  show().birds[bird].flaps.assign(run.flaps.begin(), run.flaps.end());
}

/// Flaps must come in order, and before the bird has flown their tick.
[[clang::export_name("add_flap")]] void add_flap(int bird, int tick) {
  show().birds[bird].flaps.push_back(tick);
}

/// Flies a bird on until it is `age` ticks old. Returns a bit for each cue of sound that fell due.
[[clang::export_name("fly")]] int fly(int bird, int age) {
  using enum present::Cue;
  auto& [round, flaps] = show().birds[bird];
  int cues = 0;
  while (round.bird().age() < age && !round.bird().at_rest()) {
    round.start();
    for (; !flaps.empty() && flaps.front() <= round.world().tick; flaps.pop_front()) round.flap();
    const present::TickEvents step = round.step();
    cues |= bit(flap, step.flapped) | bit(point, step.scored) | bit(crash, step.crashed) |
            bit(finish, step.finished);
    if (step.new_air) cues |= bit(present::cue_of(*step.new_air), true);
  }
  return cues;
}

/// A bird's x, y, pose, score and tick, and 1 if it has crashed or 2 if it has finished.
[[clang::export_name("look_at")]] const std::int32_t* look_at(int bird, int fraction) {
  const present::AnimatedBird& one = show().birds[bird].round.bird();
  const sim::World& world = one.world();
  present::BirdSprite sprite = one.sprite(fraction);
  if (!world.over()) sprite = present::among_gaps_at(show().gap_tick, world, sprite).value_or(sprite);
  show().numbers = {sprite.centre.x, sprite.centre.y, sprite.pose,
                    world.score,     world.tick,      world.crash ? 1 : world.finished ? 2 : 0};
  return show().numbers.data();
}

/// The world around a bird as RGBA, from the column `camera` on. The page draws all birds over it. Only the
/// page's `own` bird has the effects of flaps and crashes. `drift` moves the scenery on, and `clock` the
/// clouds.
[[clang::export_name("paint")]] const present::Pixel* paint(int bird, int fraction, bool own, int width,
                                                            int height, int camera, int drift, int clock,
                                                            bool high_contrast, bool reduced_motion) {
  const present::Round& round = show().birds[bird].round;
  present::Scene scene =
      round.scene({.scene_width = width,
                   .fraction = fraction,
                   .look = {.high_contrast = high_contrast, .reduced_motion = reduced_motion}});
  scene.camera = camera;
  scene.travelled = drift + camera;
  scene.clock = clock;
  scene.bird.centre.y = -sim::field_height;
  if (!own) scene.since_flap = scene.since_crash = std::nullopt;
  show().gap_tick = round.world().terrain.tick;
  const Size size{width, height};
  return show().painter.paint({.size = size, .framing = {.scene_size = size}, .scene = scene}).data();
}

/// The picture's least width and height, the row of the ceiling, the ground below that, and a bird's size.
[[clang::export_name("measures")]] const std::int32_t* measures() {
  show().numbers = {ui::min_scene.width, ui::min_scene.height, ui::bar_height, sim::field_height,
                    assets::bird_size};
  return show().numbers.data();
}

/// One of the four poses of a hovering bird's beat.
[[clang::export_name("hovering_pose")]] int hovering_pose(int step) {
  using enum assets::Wings;
  return assets::pose_of(std::array{up, gliding, down, gliding}[step % 4], 0);
}

/// A bird in the plumage that the game gives it for a site's `colour`.
[[clang::export_name("paint_bird")]] const present::Pixel* paint_bird(present::Colour colour, int pose) {
  present::Scene scene{};
  scene.look.site.bird = colour;
  return pixels_of(assets::bird_art(static_cast<assets::Pose>(pose)), scene);
}

/// The whole course whose code is the text, as the game's lists show it.
[[clang::export_name("paint_course")]] const present::Pixel* paint_course(int width, int height) {
  const sim::Course course = replay::decode_course(show().text).course;
  assets::Picture picture(width, height);
  if (course.made) present::paint_course_picture(picture, {0, 0, width, height}, course);
  return pixels_of(picture, {});
}

}  // namespace wingbeat::contest
