// Paints the platformer, all from rectangles.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <SDL.h>

#include "game.hpp"

namespace platformer {

constexpr int width = columns * static_cast<int>(tile);
constexpr int height = rows * static_cast<int>(tile);

class Painter {
 public:
  explicit Painter(SDL_Renderer* renderer) : renderer_(renderer) {}

  void draw(const Game& game) const {
    fill({0, 0, width, height}, game.frame - game.crush_frame < 6 ? 0x6b2737 : 0x1d2438);
    for (const Thing& thing : game.things) draw(thing, game.frame);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) draw_tile(column, row);
    }
    if (game.frame - game.shot_frame < 6) {
      const float left = std::min(game.shot_from.x, game.shot_to.x);
      fill({left, game.shot_from.y, std::abs(game.shot_to.x - game.shot_from.x), 1}, 0xff7b9c);
      disc({game.shot_to.x - 3, game.shot_to.y - 3, 7, 7}, 0xffe9ef);
    }
    disc(game.ball, 0xf4f7ff);
    draw_hero(game);
    for (int coin = 0; coin < game.count(Kind::coin); ++coin)
      disc({static_cast<float>(18 + 10 * coin), 4, 7, 7}, 0xffd04a);
  }

 private:
  void fill(Box box, std::uint32_t rgb) const {
    SDL_SetRenderDrawColor(renderer_, rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, 255);
    const SDL_FRect rect{std::round(box.left), std::round(box.top), std::round(box.width),
                         std::round(box.height)};
    SDL_RenderFillRectF(renderer_, &rect);
  }

  void disc(Box box, std::uint32_t rgb) const {
    fill({box.left + 1, box.top, box.width - 2, box.height}, rgb);
    fill({box.left, box.top + 1, box.width, box.height - 2}, rgb);
  }

  /// Lit from the upper left.
  void block(Box box, std::uint32_t light, std::uint32_t face, std::uint32_t shade) const {
    fill(box, shade);
    fill({box.left, box.top, box.width - 1, box.height - 1}, light);
    fill({box.left + 1, box.top + 1, box.width - 2, box.height - 2}, face);
  }

  void draw_tile(int column, int row) const {
    const Box box{static_cast<float>(column) * tile, static_cast<float>(row) * tile, tile, tile};
    if (level[row][column] == '-') block({box.left, box.top, tile, 4}, 0xe0b57c, 0xb98550, 0x6f4a2d);
    if (level[row][column] != '#') return;
    block(box, 0x566387, 0x46516f, 0x323a54);
    if (row > 0 && level[row - 1][column] != '#') fill({box.left, box.top, tile, 3}, 0x6cc070);
  }

  void draw(const Thing& thing, int frame) const {
    const Box& box = thing.box;
    if (thing.kind == Kind::coin) {
      const float edge = std::round(1.2F + 1.2F * std::sin(static_cast<float>(frame) / 7));
      disc({box.left + edge, box.top, box.width - 2 * edge, box.height}, 0xffd04a);
    } else if (thing.kind == Kind::brick) {
      block(box, 0xe89470, 0xc4664a, 0x7d3a2e);
    } else if (thing.kind == Kind::lift) {
      fill({thing.home.left + box.width / 2 - 1, thing.home.top + 2, thing.swing.x + 2, thing.swing.y + 2},
           0x2c3653);
      block(box, 0xa8ecf0, 0x4fb8cc, 0x2a6f8a);
    } else if (thing.kind == Kind::crusher) {
      fill({box.left + 13, thing.home.top, 6, box.top - thing.home.top}, 0x8791a8);
      block(box, 0xf08a8a, 0xc9434f, 0x70222f);
      for (const float x : {6.F, 20.F}) fill({box.left + x, box.top + 10, 6, 3}, 0x2a0f18);
      for (const float x : {4.F, 11.F, 17.F, 24.F}) fill({box.left + x, box.top + 24, 4, 7}, 0xf4f7ff);
    }
  }

  void draw_hero(const Game& game) const {
    const Box& hero = game.hero;
    const float stride = game.velocity.x != 0 && game.frame % 12 < 6 ? 2 : 0;
    disc({hero.left, hero.top, hero.width, hero.height - 2},
         game.count(Kind::coin) == 0 ? 0xffd04a : 0x8be08f);
    for (const float x : {1 + stride, 8 - stride}) fill({hero.left + x, hero.top + 12, 3, 2}, 0x4a9e62);
    for (const float x : {3.F, 7.F}) fill({hero.left + x + game.facing, hero.top + 3, 2, 4}, 0x1d2438);
  }

  SDL_Renderer* renderer_;
};

}  // namespace platformer
