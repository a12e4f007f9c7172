#include "desktop/window.hpp"

#include <algorithm>
#include <cstdint>

#include "desktop/icon.hpp"

namespace wingbeat::desktop {
namespace {

constexpr int pitch(int width) { return width * static_cast<int>(sizeof(present::Pixel)); }

void set_icon(SDL_Window* window) {
  constexpr int side = 128;
  std::vector<present::Pixel> pixels = icon(side);
  const Owned<SDL_Surface, SDL_FreeSurface> surface{
      SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), side, side, 32, pitch(side), SDL_PIXELFORMAT_RGBA32)};
  SDL_SetWindowIcon(window, surface.get());
}

/// Where `place`, on a line of `length` units, falls among `pixels` that are shown from `start` on.
int to_pixel(int place, int length, int device_length, int start, int shown, int pixels) {
  const std::int64_t device = std::int64_t{place} * device_length / std::max(1, length) - start;
  return device < 0 ? -1 : static_cast<int>(device * pixels / std::max(1, shown));
}

}  // namespace

Size opening_size(Size room) {
  constexpr int title_bar = 40;
  const int height = std::max(1, room.height - title_bar);
  // As in `ui::fit`, some ground is given up for a step of scale, while the steps are still large.
  constexpr int least_height = (ui::usual_picture.height + ui::min_picture.height) / 2;
  const int tallest = std::max(height / ui::usual_picture.height, std::min(height / least_height, 4));
  const int scale = std::max(1, std::min(tallest, room.width / ui::usual_picture.width));
  const int rows = std::min(ui::usual_picture.height, height / scale);
  const int columns = std::min(ui::usual_picture.height * 3 / 4, room.width / scale);
  return {columns * scale, rows * scale};
}

Window::Window(bool fullscreen) {
  SDL_Rect room{0, 0, 1024, 768};
  SDL_GetDisplayUsableBounds(0, &room);
  const Size size = opening_size({room.w, room.h});
  const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                       (fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
  window_.reset(made(SDL_CreateWindow("Wingbeat", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                      size.height, flags),
                     "a window"));
  // Choosing a renderer may replace the native window, so it stays hidden until then.
  renderer_.reset(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "a renderer"));
  set_icon(window_.get());
  SDL_ShowWindow(window_.get());
}

Size Window::fit() {
  SDL_GetRendererOutputSize(renderer_.get(), &device_size_.width, &device_size_.height);
  const ui::Viewport viewport = ui::fit(device_size_);
  if (viewport.picture != viewport_.picture) forget_texture();
  viewport_ = viewport;
  return viewport_.picture;
}

void Window::show(std::span<const present::Pixel> pixels) {
  const auto [picture, target] = viewport_;
  if (!texture_) {
    texture_.reset(made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height),
                        "a texture"));
  }
  const bool shrunk = target.width < picture.width;
  SDL_SetTextureScaleMode(texture_.get(), shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  SDL_UpdateTexture(texture_.get(), nullptr, pixels.data(), pitch(picture.width));

  const SDL_Rect place{target.left, target.top, target.width, target.height};
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
  SDL_RenderPresent(renderer_.get());
}

void Window::toggle_fullscreen() {
  const bool fullscreen = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? 0 : Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP});
}

bool Window::visible() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

std::chrono::microseconds Window::refresh_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return std::chrono::microseconds{1'000'000 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60)};
}

Size Window::size() const {
  Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return size;
}

Point Window::to_picture(Point place) const {
  const auto [picture, target] = viewport_;
  const Size whole = size();
  return {to_pixel(place.x, whole.width, device_size_.width, target.left, target.width, picture.width),
          to_pixel(place.y, whole.height, device_size_.height, target.top, target.height, picture.height)};
}

}  // namespace wingbeat::desktop
