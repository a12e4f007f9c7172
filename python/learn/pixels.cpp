#include <algorithm>

#include "learn/observation.hpp"
#include "learn/silhouettes.hpp"

namespace wingbeat::learn {
namespace {

/// World pixels along a cell, and along the picture.
constexpr int cell = 5;
constexpr int view_side = pixels_side * cell;
/// The ceiling and the ground take the rows that the field leaves.
constexpr int margin = (view_side - sim::field_height) / 2;
static_assert(margin % cell == 0);
constexpr int bird_column = assets::bird_size;

/// What one world pixel adds to its cell: a full cell is 125, 200 or 250.
constexpr int solid_grey = 5;
constexpr int dragonfly_grey = 8;
constexpr int bird_grey = 10;

/// How much of the stretch from `start` to `end` lies in the cell with this number.
constexpr int length_in_cell(int number, int start, int end) {
  return std::min(end, (number + 1) * cell) - std::max(start, number * cell);
}

/// `corner` is in world pixels from the picture's own.
void draw(Pixels& pixels, const Silhouette& silhouette, Point corner, int grey) {
  for (const Rect box : silhouette) {
    const int left = std::max(corner.x + box.left, 0);
    const int right = std::min(corner.x + box.left + box.width, view_side);
    const int top = std::max(corner.y + box.top, margin);
    const int bottom = std::min(corner.y + box.top + box.height, view_side - margin);
    if (left >= right || top >= bottom) continue;

    for (int column = left / cell; column * cell < right; ++column) {
      const int per_row = grey * length_in_cell(column, left, right);
      for (int row = top / cell; row * cell < bottom; ++row) {
        std::uint8_t& pixel = pixels[row * pixels_side + column];
        pixel = static_cast<std::uint8_t>(std::min(pixel + per_row * length_in_cell(row, top, bottom), 255));
      }
    }
  }
}

}  // namespace

void observe(const Episode& episode, Pixels& pixels) {
  constexpr int margin_cells = margin / cell * pixels_side;
  pixels.fill(solid_grey * cell * cell);
  std::fill(pixels.begin() + margin_cells, pixels.end() - margin_cells, 0);

  const sim::World& world = episode.world();
  const int left = world.bird.pixel().x - bird_column;
  const auto corner = [&](Rect place) { return Point{place.left - left, place.top + margin}; };
  for_each_half(world, left, left + view_side, [&](const Silhouette& silhouette, Rect place) {
    draw(pixels, silhouette, corner(place), solid_grey);
  });
  if (const sim::MadeCourse* made = world.terrain.obstacles.made) {
    for (std::size_t index = 0; index < made->dragonflies().size(); ++index) {
      const Rect box = sim::dragonfly_box(made->dragonflies()[index]);
      if (box.left >= left + view_side) break;
      if (box.left + box.width > left && !world.caught[index])
        draw(pixels, silhouettes().dragonfly, corner(box), dragonfly_grey);
    }
  }
  draw(pixels, silhouettes().birds[world.bird.pose], corner(sim::bird_box(world.bird.pixel())), bird_grey);
}

}  // namespace wingbeat::learn
