// A window and a keyboard for the game in game.hpp.
//
//   c++ -std=c++20 -I../include platformer.cpp $(sdl2-config --cflags --libs) && ./a.out
//
// `--tour [FOLDER]` plays a fixed round without a window, and saves every third frame in the folder.
#include <algorithm>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>

#include <SDL.h>

#include "draw.hpp"
#include "game.hpp"

namespace platformer {
namespace {

int fail() {
  std::fprintf(stderr, "platformer: %s\n", SDL_GetError());
  return 1;
}

int play() {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_CreateWindowAndRenderer(2 * width, 2 * height, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
    return fail();
  SDL_SetWindowTitle(window, "Take all the coins. Arrows run, Space jumps, X shoots, R restarts.");
  SDL_RenderSetLogicalSize(renderer, width, height);

  Game game;
  Keys tapped;  // so that a press shorter than a frame counts
  for (Uint64 due = SDL_GetTicks64() * 60 / 1000;; SDL_Delay(4)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return 0;
      if (key == SDLK_r) game = {};
      tapped = {0, tapped.jump || key == SDLK_SPACE || key == SDLK_UP, tapped.shoot || key == SDLK_x};
    }
    const Uint64 now = SDL_GetTicks64() * 60 / 1000;
    if (now < due) continue;
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    for (due = std::max(due + 5, now) - 5; due <= now; ++due) {
      game.step({held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT],
                 tapped.jump || held[SDL_SCANCODE_SPACE] != 0, tapped.shoot});
      tapped = {};
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    Painter(renderer).draw(game);
    SDL_RenderPresent(renderer);
  }
}

int tour(const char* folder) {
  struct Hold {
    int frames;
    Keys keys;
  };
  constexpr Keys wait{};
  constexpr Keys left{.run = -1};
  constexpr Keys right{.run = 1};
  constexpr Keys jump{.jump = true};
  constexpr Keys shoot{.shoot = true};
  const std::initializer_list<Hold> round{
      {10, wait},  {87, right}, {78, wait},  {16, wait},  {21, right}, {1, jump},  {27, wait}, {1, jump},
      {28, right}, {21, right}, {62, wait},  {38, right}, {1, shoot},  {13, wait}, {1, jump},  {4, wait},
      {1, shoot},  {29, wait},  {79, right}, {311, wait}, {67, left},  {1, jump},  {51, left}, {23, wait},
      {15, left},  {106, wait}, {16, left},  {1, jump},   {51, wait}};

  SDL_Surface* canvas = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(canvas);
  if (!renderer) return fail();
  Game game;
  for (const auto& [frames, keys] : round) {
    for (int frame = 0; frame < frames; ++frame) {
      game.step(keys);
      if (!folder || game.frame % 3 != 0) continue;
      Painter(renderer).draw(game);
      SDL_RenderFlush(renderer);
      const std::string path = std::string(folder) + '/' + std::to_string(10'000 + game.frame) + ".bmp";
      if (SDL_SaveBMP(canvas, path.c_str()) != 0) return fail();
    }
  }
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(canvas);
  std::printf("Coins left: %td. Times crushed: %d.\n", game.count(Kind::coin), game.crushes);
  return 0;
}

}  // namespace
}  // namespace platformer

int main(int argc, char** argv) {
  if (argc > 3 || (argc > 1 && std::string_view(argv[1]) != "--tour")) {
    std::fprintf(stderr, "Usage: %s [--tour [FOLDER]]\n", argv[0]);
    return 2;
  }
  const int status = argc > 1 ? platformer::tour(argv[2]) : platformer::play();
  SDL_Quit();
  return status;
}
