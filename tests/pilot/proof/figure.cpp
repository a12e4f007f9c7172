// Draws the picture in docs/fairness.md from the real game, painter and proof: fairness_figure FILE.png
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

#include <stb/stb_image_write.h>

#include "pilot/autopilot.hpp"
#include "pilot/proof/proof.hpp"
#include "present/colour/palette.hpp"
#include "present/scene/scene_painter.hpp"
#include "tests/support/clumsy.hpp"
#include "ui/viewport.hpp"

namespace {

using namespace wingbeat;
using present::Pixel;
using ui::bar_height;

constexpr Pixel white = 0xffffffff;
constexpr Pixel red = 0xff2020e0;
constexpr Pixel green = 0xff50e030;
constexpr Pixel navy = 0xff502010;
constexpr int panel_height = ui::min_scene.height;

struct Image {
  Image(int columns, int rows) : width(columns), pixels(static_cast<std::size_t>(columns) * rows, white) {}

  Pixel& at(int x, int y) { return pixels[y * width + x]; }
  void fill(Rect rect, Pixel colour) {
    for (int y = rect.top; y < rect.top + rect.height; ++y) {
      for (int x = std::max(rect.left, 0); x < std::min(rect.left + rect.width, width); ++x)
        at(x, y) = colour;
    }
  }
  void outline(Rect rect, Pixel colour) {
    fill({rect.left, rect.top, rect.width, 2}, colour);
    fill({rect.left, rect.top + rect.height - 2, rect.width, 2}, colour);
    fill({rect.left, rect.top, 2, rect.height}, colour);
    fill({rect.left + rect.width - 2, rect.top, 2, rect.height}, colour);
  }

  int width;
  std::vector<Pixel> pixels;
};

Image paint(const sim::World& world, int camera, int width) {
  const present::Scene scene{.world = &world,
                             .bird = {world.bird.pixel(), world.bird.pose},
                             .leftmost = world.terrain.obstacles.first(),
                             .camera = camera,
                             .travelled = camera,
                             .daylight = present::points_per_theme * fraction_one};
  assets::Picture frame(width, ui::usual_scene.height);
  present::ScenePainter().paint(frame, scene);
  Image image(frame.width(), frame.height());
  std::ranges::copy(present::PixelCache().update(frame, present::palette_for(scene)), image.pixels.begin());
  return image;
}

/// A crash on a lower corner, at which the box is already well inside the obstacle.
sim::World corner_crash() {
  for (sim::Seed seed = 0;; ++seed) {
    sim::World world({0, seed});
    for (testing::Clumsy player(seed); !world.crash && world.score < 5;)
      sim::step(world, player.wants_flap(world));
    const Point depth{world.bird.pixel().x + 16 - world.unscored.x,
                      world.bird.pixel().y + 16 - world.unscored.gap_bottom};
    if (world.crash && depth.x >= 8 && depth.x < 16 && depth.y >= 8 && depth.y < 16) return world;
  }
}

Image touch_panel() {
  constexpr int zoom = 7;
  constexpr int side = panel_height / zoom;
  const sim::World world = corner_crash();
  const Point corner{world.bird.pixel().x - side / 2 + 6, world.bird.pixel().y - side / 2 + 4};
  Image scene = paint(world, corner.x, ui::usual_scene.width);
  Image panel(panel_height, panel_height);
  for (int y = 0; y < panel_height; ++y) {
    for (int x = 0; x < panel_height; ++x)
      panel.at(x, y) = scene.at(x / zoom, bar_height + corner.y + y / zoom);
  }
  const auto zoomed = [&](Rect rect) {
    return Rect{(rect.left - corner.x) * zoom, (rect.top - corner.y) * zoom, rect.width * zoom,
                rect.height * zoom};
  };
  panel.outline(zoomed(sim::bird_box(world.bird.pixel())), navy);
  const Rect contact = zoomed({world.crash->contact.x, world.crash->contact.y, 1, 1});
  panel.fill(contact, red);
  panel.outline(inset(contact, -2 * zoom), red);
  return panel;
}

/// Tints the places where a flap keeps the bird in the proof's safe sets.
void tint_leg(Image& panel, int camera, const pilot::Model& model, const pilot::Proof& proof,
              const sim::Obstacle& behind, const sim::Obstacle& ahead) {
  const std::size_t leg = model.route().leg_at(ahead.index);
  const pilot::BirdSet& goal = proof.safe[model.route().leg_at(ahead.index + 1)].front();
  std::vector<pilot::BirdSet> timeline;
  model.trace(goal, leg, {ahead.gap_top - behind.gap_top, 0}, 0, timeline);
  const pilot::Leg& flown = model.route().legs[leg];
  for (int x = std::max(behind.right(), camera); x < std::min(ahead.right(), camera + panel.width); ++x) {
    const int tick = std::max(0, ((x - ahead.x) * sim::units_per_pixel - flown.start) / flown.speed);
    for (int y = 0; y < sim::field_height; ++y) {
      if (!timeline[tick].contains(0, (y - behind.gap_top) * sim::units_per_pixel)) continue;
      Pixel& pixel = panel.at(x - camera, bar_height + y);
      pixel = (pixel >> 1 & 0x7f7f7f7fU) + (green >> 1 & 0x7f7f7f7fU) + 0x01000000U;
    }
  }
}

Image course_panel() {
  constexpr int width = 760;
  constexpr int score = 42;
  sim::World world({0, 3});
  pilot::Autopilot autopilot;
  std::vector<std::pair<Point, bool>> path;
  sim::World shown = world;
  while (world.score < score + 5) {
    path.emplace_back(world.bird.pixel(), autopilot.wants_flap(world));
    sim::step(world, path.back().second);
    if (world.score < score && world.bird.pixel().x < world.unscored.x + 20) shown = world;
  }
  const int camera = shown.bird.pixel().x - 60;
  Image panel = paint(shown, camera, width);

  const pilot::Model model(world.rules());
  const pilot::Proof proof = pilot::prove(model);
  for (sim::Obstacle behind = shown.unscored; behind.right() < camera + width;
       behind = world.terrain.obstacles.after(behind)) {
    tint_leg(panel, camera, model, proof, behind, world.terrain.obstacles.after(behind));
  }
  for (const auto& [centre, flap] : path) {
    const Rect dot{centre.x - camera - 1, bar_height + centre.y - 1, 2, 2};
    if (centre.x > shown.bird.pixel().x + 16) panel.fill(inset(dot, flap ? -3 : 0), navy);
  }
  return panel;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: fairness_figure FILE.png\n", stderr);
    return 2;
  }
  Image touch = touch_panel();
  Image course = course_panel();
  Image figure(touch.width + 8 + course.width, panel_height);
  for (int y = 0; y < panel_height; ++y) {
    std::copy_n(&touch.at(0, y), touch.width, &figure.at(0, y));
    std::copy_n(&course.at(0, y), course.width, &figure.at(figure.width - course.width, y));
  }
  if (stbi_write_png(argv[1], figure.width, panel_height, 4, figure.pixels.data(), 0) != 0) return 0;
  std::perror(argv[1]);
  return 1;
}
