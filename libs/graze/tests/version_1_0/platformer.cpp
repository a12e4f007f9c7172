// A hero runs right over separate tiles, jumps whenever a wall is in the way, and leaves a trail of dots.
// Like the other files here, it was written against graze 1.0, and must never need a change.
#include <cstddef>
#include <cstdio>
#include <string>
#include <vector>

#include <graze/aabb.hpp>

namespace {

using Level = std::vector<std::string>;

constexpr float tile = 16;  // pixels; speeds are in pixels a frame
constexpr float run_speed = 2.3F;
constexpr float jump_speed = 6.5F;
constexpr float gravity = 0.4F;

std::vector<graze::Box<float>> walls_of(const Level& level) {
  std::vector<graze::Box<float>> walls;
  for (std::size_t row = 0; row < level.size(); ++row) {
    for (std::size_t column = 0; column < level[row].size(); ++column) {
      if (level[row][column] != '#') continue;
      walls.push_back({static_cast<float>(column) * tile, static_cast<float>(row) * tile, tile, tile});
    }
  }
  return walls;
}

char& cell_at(Level& level, const graze::Box<float>& box) {
  return level[static_cast<std::size_t>((box.top + box.height / 2) / tile)]
              [static_cast<std::size_t>((box.left + box.width / 2) / tile)];
}

}  // namespace

int main() {
  Level level{
      "########################################",  //
      "#                                      #",  //
      "#                                      #",  //
      "#                                      #",  //
      "#                 #####                #",  //
      "#                 #####                #",  //
      "#        ##############       ##       #",  //
      "#        ##############       ##      F#",  //
      "########################################",
  };
  const auto walls = walls_of(level);
  graze::Box<float> hero{20, 60, 12, 14};
  float fall_speed = 0;
  int frames = 0;
  int jumps = 0;

  for (; cell_at(level, hero) != 'F'; ++frames) {
    cell_at(level, hero) = '.';
    fall_speed += gravity;
    const auto moved = graze::aabb_move(hero, {run_speed, fall_speed}, walls);
    if (moved.stuck) return 1;
    hero = moved.box;

    bool on_ground = false;
    bool against_wall = false;
    for (const auto& hit : moved.hits) {
      if (hit.normal.y != 0) fall_speed = 0;  // a floor or a ceiling
      if (hit.normal.y < 0) on_ground = true;
      if (hit.normal.x != 0) against_wall = true;
    }
    if (on_ground && against_wall) {
      fall_speed = -jump_speed;
      ++jumps;
    }
  }

  for (const std::string& row : level) std::puts(row.c_str());
  std::printf("Reached the flag in %d frames with %d jumps.\n", frames, jumps);
}
