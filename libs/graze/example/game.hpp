// The rules of a small platformer. Every collision is one call of graze; lengths are in pixels, speeds in
// pixels a frame.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <graze/graze.hpp>

namespace platformer {

using Box = graze::Box<float>;
using Vec = graze::Vec<float>;
using graze::Response;

// # is rock, - a one-way shelf, o a coin and B a brick.
constexpr std::array<std::string_view, 14> level{
    "#########################",  //
    "#       BBBBBBBBB       #",  //
    "#                       #",  //
    "#                       #",  //
    "#           o           #",  //
    "#o                o     #",  //
    "###      ############   #",  //
    "#               #       #",  //
    "#      o        #     o #",  //
    "#     ---       #       #",  //
    "#   o           B       #",  //
    "#  ---          B       #",  //
    "#            o  B o     #",  //
    "#########################",
};
constexpr int columns = level[0].size();
constexpr int rows = level.size();
constexpr float tile = 16;

constexpr graze::Tiles tiles{
    Vec{tile, tile}, columns, rows, [](int column, int row) {
      const char cell = level[row][column];
      return cell == '#' ? Response::slide : cell == '-' ? Response::one_way : Response::ignore;
    }};

enum class Kind : std::uint8_t { coin, brick, lift, crusher, gone };

struct Thing {
  Kind kind;
  Box box;
  Box home = box;
  Vec swing{};     ///< A platform goes this far from home and back,
  int period = 1;  ///< in this many frames.
};

inline graze::Wall<float> wall_of(const Thing& thing) {
  constexpr std::array responses{Response::cross, Response::slide, Response::one_way, Response::slide,
                                 Response::ignore};
  return {thing.box, responses[static_cast<std::size_t>(thing.kind)]};
}

struct Keys {
  int run = 0;  ///< -1 is left, 1 right.
  bool jump = false, shoot = false;
};

struct Game {
  static constexpr Box spawn{24, 194, 12, 14};

  std::vector<Thing> things{
      {.kind = Kind::crusher, .box = {160, 112, 32, 32}, .swing = {0, 64}, .period = 130},
      {.kind = Kind::lift, .box = {336, 96, 48, 6}, .swing = {0, 112}, .period = 280},
      {.kind = Kind::lift, .box = {48, 96, 32, 6}, .swing = {64, 0}, .period = 220},
  };
  Box hero = spawn;
  Vec velocity{};
  float facing = 1;
  bool on_ground = false;
  Box ball{200, 60, 6, 6};
  Vec ball_velocity{1.7F, -1.1F};
  Vec shot_from{}, shot_to{};
  int frame = 0, shot_frame = -99, crush_frame = -99;
  int crushes = 0;

  Game() {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const Vec at = Vec{static_cast<float>(column), static_cast<float>(row)} * tile;
        if (level[row][column] == 'o') things.push_back({Kind::coin, {at.x + 4, at.y + 4, 8, 8}});
        if (level[row][column] == 'B') things.push_back({Kind::brick, {at.x, at.y, tile, tile}});
      }
    }
  }

  auto count(Kind kind) const { return std::ranges::count(things, kind, &Thing::kind); }

  void step(Keys keys) {
    ++frame;
    move_platforms();
    move_hero(keys);
    move_ball();
    if (keys.shoot && frame - shot_frame > 12) shoot();
  }

 private:
  auto world() const { return graze::join(graze::Walls{things, wall_of}, tiles); }

  void remove_if_it_is(Kind kind, std::size_t wall) {
    const auto [thing, cell] = world().which(wall);
    if (thing && things[*thing].kind == kind) things[*thing].kind = Kind::gone;
  }

  void move_platforms() {
    std::vector<graze::Platform<float>> platforms;
    for (Thing& thing : things) {
      if (thing.swing == Vec{}) continue;
      const Box before = thing.box;
      const float turn = static_cast<float>(frame % thing.period) / static_cast<float>(thing.period);
      const float out = std::clamp(1.2F - std::abs(2.6F * turn - 1.3F), 0.F, 1.F);  // it rests at each end
      thing.box.left = thing.home.left + thing.swing.x * out;
      thing.box.top = thing.home.top + thing.swing.y * out;
      platforms.push_back({before, thing.box, wall_of(thing).response});
    }

    const auto carried =
        aabb_carry(hero, platforms, world(), [&](const auto& hit) { remove_if_it_is(Kind::coin, hit.wall); });
    hero = carried.stuck ? spawn : carried.box;
    if (carried.stuck) {
      crush_frame = frame;
      ++crushes;
    }
  }

  void move_hero(Keys keys) {
    velocity = {1.75F * static_cast<float>(keys.run), keys.jump && on_ground ? -5.8F : velocity.y + 0.35F};
    if (keys.run != 0) facing = static_cast<float>(keys.run);
    if (velocity.y < 0) hero = aabb_nudge(hero, velocity, world(), {4, 0});

    on_ground = false;
    hero = aabb_move(hero, velocity, world(), [&](const graze::MoveHit<float>& hit) {
             velocity = hit.deflect(velocity);
             if (hit.response != Response::cross && hit.normal.y < 0) on_ground = true;
             remove_if_it_is(Kind::coin, hit.wall);
           }).box;
  }

  void move_ball() {
    const auto bouncy = [](const Thing& thing) {
      return graze::Wall{thing.box, thing.kind == Kind::coin || thing.kind == Kind::gone ? Response::ignore
                                                                                         : Response::bounce};
    };
    constexpr graze::Tiles rock{Vec{tile, tile}, columns, rows, [](int column, int row) {
                                  return level[row][column] == '#' ? Response::bounce : Response::ignore;
                                }};
    const auto moved =
        aabb_move(ball, ball_velocity, graze::join(graze::Walls{things, bouncy}, rock), [&](const auto& hit) {
          ball_velocity = hit.deflect(ball_velocity);
          remove_if_it_is(Kind::brick, hit.wall);
        });
    ball = moved.stuck ? Game().ball : moved.box;
  }

  void shoot() {
    shot_frame = frame;
    shot_from = shot_to = hero.centre();
    if (const auto hit = ray_cast(shot_from, {facing * columns * tile, 0}, world())) {
      shot_to = hit->point;
      remove_if_it_is(Kind::brick, hit->wall);
    }
  }
};

}  // namespace platformer
