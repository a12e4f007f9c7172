// The least that a program can be and still fill a window from a texture: bare_window WIDTH HEIGHT
#include <cstdint>
#include <string>
#include <vector>

#include <SDL.h>

int main(int argc, char** argv) {
  if (argc != 3 || SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
  const int width = std::stoi(argv[1]);
  const int height = std::stoi(argv[2]);
  SDL_Window* window = SDL_CreateWindow("Bare", 0, 0, width, height, SDL_WINDOW_RESIZABLE);
  SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
  SDL_Texture* texture =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
  if (!texture) return 1;

  const std::vector<std::uint32_t> pixels(std::size_t(width) * height, 0xff808080);
  for (SDL_Event event{}; event.type != SDL_QUIT; SDL_WaitEventTimeout(&event, 16)) {
    SDL_UpdateTexture(texture, nullptr, pixels.data(), width * 4);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, nullptr, nullptr);
    SDL_RenderPresent(renderer);
  }
  SDL_Quit();
  return 0;
}
