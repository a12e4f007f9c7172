#include "present/scene/effects.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"
#include "base/random.hpp"
#include "present/scene/birds.hpp"
#include "present/scene/placement.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace ink = assets::ink;

// How long each effect lasts, in ticks.
constexpr int puff_life = 36;
constexpr int spark_life = 30;
constexpr int flutter_life = 220;

/// Something light that is thrown out, slowed by the air, and then sways as it sinks.
Point flutter(Random& random, Point from, int age, int reach) {
  const int heading = random.between(0, 255);
  const int thrown = random.between(reach / 3, reach) * age / (age + 14);
  return {from.x + (assets::wave(heading + 64) * thrown + assets::wave(age * 3 + heading) * age / 32) / 256,
          from.y + assets::wave(heading) * thrown / 256 + age * age / (age + 90) * random.between(5, 9) / 16};
}

void paint_puff(Picture& frame, const Scene& scene, int age) {
  // The puff stays in the air where the flap was.
  const Point at = on_screen(scene, scene.last_flap.centre);
  const int down = assets::is_upside_down(scene.last_flap.pose) ? -1 : 1;
  const int spread = 22 * age / (age + 12);
  for (int i = 0; i < 3; ++i) {
    const int radius = (puff_life - age + 7 - i * 3) / 8;
    const Point centre{at.x - 6 + (i - 1) * spread * 2 / 3, at.y + down * (6 + spread * (2 + i % 2) / 3)};
    assets::disc(frame, {centre.x + 1, centre.y + 1}, radius, ink::cloud_shade);
    assets::disc(frame, centre, radius, ink::white);
  }
}

void paint_confetti(Picture& frame, const Scene& scene, int age) {
  static constexpr std::array<Ink, 5> inks{ink::blossom, ink::copper_shine, ink::back_light, ink::white,
                                           ink::breast};
  Random random(8);
  const Point from{on_screen(scene, scene.bird.centre).x + 30 - age / 2, ui::bar_height + 110};
  for (int i = 0; i < 60; ++i) {
    const Point at = flutter(random, from, age, 130);
    const int spin = (age / 7 + i) % 4;
    if (age < flutter_life - i) frame.fill({at.x, at.y, 4 - spin, 1 + spin % 3}, inks[i % inks.size()]);
  }
}

void paint_feathers(Picture& frame, Point from, int age, int player, int down) {
  // Rocking from side to side. The digits count along the back's ramp or the breast's.
  static constexpr std::array<std::string_view, 3> feather{
      "....22."
      "..2221."
      ".22110."
      ".2100.."
      "0......",
      "......."
      "..2222."
      "0211112"
      "..0000."
      ".......",
      "0......"
      ".222..."
      ".01122."
      "..0112."
      "....00."};
  Random random(9);
  for (int i = 0; i < 10; ++i) {
    const Point sunk = flutter(random, {0, 0}, age, 54);
    const Point at{from.x + sunk.x, from.y + down * sunk.y};
    const int rock = (age / 12 + i) % 4;
    if (age >= flutter_life - i * 10 || at.y < ui::bar_height + 2) continue;
    assets::stamp(frame, {at.x - 3, at.y - 2}, 7, feather[rock == 3 ? 1 : rock],
                  feather_inks(player, i % 3 == 0));
  }
}

void paint_rays(Picture& frame, Point at, int age) {
  const int from = 3 + 26 * age / (age + 12);
  const int length = (spark_life - age) / 3;
  for (int i = 0; i < 9; ++i) {
    const Point step{i % 3 - 1, i / 3 - 1};
    const int scale = i % 2 == 0 ? 2 : 3;
    const Point start{at.x + step.x * from * scale / 3, at.y + step.y * from * scale / 3};
    assets::line(frame, {start.x + (step.x == 0 ? 1 : 0), start.y + (step.x == 0 ? 0 : 1)}, step,
                 length * scale / 3, ink::copper_light);
    assets::line(frame, start, step, length * scale / 3, ink::white);
  }
}

/// Sparkles that shrink as they fall behind. Each trail has its own inks.
void paint_trail(Picture& frame, const Scene& scene) {
  namespace menu_ink = assets::menu_ink;
  static constexpr std::array<std::array<Ink, 4>, 3> trails{{
      {ink::white, menu_ink::platinum.body, ink::white, menu_ink::teal.light},
      {menu_ink::gold.light, menu_ink::gold.body, ink::white, menu_ink::gold.shadow},
      {ink::blossom, menu_ink::gold.body, ink::verdigris_light, ink::wing_edge},
  }};
  const auto& inks = trails[std::min<std::size_t>(scene.look.trail, trails.size()) - 1];
  for (int age = 0; const Point point : scene.trail) {
    const auto noise = static_cast<unsigned>(point.y * 7 + (scene.world->tick > 0 ? point.x * 13 : 0));
    const Point at = on_screen(scene, {point.x - 10, point.y + static_cast<int>(noise % 9) - 1});
    const int reach = 3 - age++ / 4;
    const Ink colour = inks[noise / 3 % inks.size()];
    frame.fill({at.x - reach, at.y, 2 * reach + 1, 1}, colour);
    frame.fill({at.x, at.y - reach, 1, 2 * reach + 1}, colour);
    if (reach > 1) frame.fill({at.x - 1, at.y - 1, 3, 3}, colour);
  }
}

/// Rings of glitter round the bird's beak, where a dragonfly was.
void paint_glitter(Picture& frame, const Scene& scene, int age) {
  const Point at = on_screen(scene, {scene.bird.centre.x + 14 - age / 2, scene.bird.centre.y});
  const int reach = 4 + 30 * age / (age + 14);
  const int side = (spark_life - age + 9) / 10;
  for (int turn = 0; turn < 256; turn += 32) {
    const Point place{at.x + assets::wave(turn + 64) * reach / 256, at.y + assets::wave(turn) * reach / 256};
    frame.fill({place.x, place.y, side, side}, turn % 64 == 0 ? ink::dragonfly : ink::wing);
  }
}

}  // namespace

void paint_hit_mark(Picture& frame, Point at, int reach) {
  for (int rim = 1; rim >= 0; --rim) {
    const Ink colour = rim == 1 ? ink::blossom : ink::white;
    frame.fill(inset({at.x - reach, at.y, 2 * reach + 1, 1}, -rim), colour);
    frame.fill(inset({at.x, at.y - reach, 1, 2 * reach + 1}, -rim), colour);
    frame.fill(inset({at.x, at.y, 1, 1}, -rim - reach / 3), colour);
  }
}

void paint_puff_and_confetti(Picture& frame, const Scene& scene) {
  if (scene.look.reduced_motion) return;
  if (scene.look.trail > 0) paint_trail(frame, scene);
  const int flap_age = scene.since_flap.value_or(puff_life);
  if (flap_age < puff_life && !scene.world->over()) paint_puff(frame, scene, flap_age);
  const int joy_age = scene.since_finish.value_or(scene.since_overtaking.value_or(flutter_life));
  if (joy_age < flutter_life) paint_confetti(frame, scene, joy_age);
  const int catch_age = scene.since_catch.value_or(spark_life);
  if (catch_age < spark_life) paint_glitter(frame, scene, catch_age);
}

void paint_crash(Picture& frame, const Scene& scene) {
  for (const OtherPlayer& other : scene.other_players) {
    if (other.hit) paint_hit_mark(frame, on_screen(scene, *other.hit), resting_mark_reach);
  }
  if (!scene.since_crash || !scene.world->crash) return;
  const int age = scene.look.reduced_motion ? flutter_life : *scene.since_crash;
  const Point contact = on_screen(scene, scene.world->crash->contact);
  if (age < flutter_life)
    paint_feathers(frame, on_screen(scene, scene.world->crash->position), age, scene.player,
                   scene.world->air.down);
  if (age < spark_life) paint_rays(frame, contact, age);
  paint_hit_mark(frame, contact, age < spark_life ? 7 - age / 6 : resting_mark_reach);
}

}  // namespace wingbeat::present
