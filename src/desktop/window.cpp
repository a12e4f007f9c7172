#include "desktop/window.hpp"

#include <algorithm>
#include <cstdint>

#include "present/files/icon.hpp"

namespace wingbeat::desktop {
namespace {

constexpr int pitch(int width) { return width * static_cast<int>(sizeof(present::Pixel)); }

void set_icon(SDL_Window* window) {
  constexpr int side = 128;
  std::vector<present::Pixel> pixels = present::icon(side);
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
  constexpr int least_height = (ui::usual_scene.height + ui::min_scene.height) / 2;
  const int tallest = std::max(height / ui::usual_scene.height, std::min(height / least_height, 4));
  const int scale = std::max(1, std::min(tallest, room.width / ui::usual_scene.width));
  const int rows = std::min(ui::usual_scene.height, height / scale);
  const int columns = std::min(ui::usual_scene.height * 3 / 4, room.width / scale);
  return {columns * scale, rows * scale};
}

Window::Window(bool fullscreen) {
  SDL_Rect room{0, 0, 1024, 768};
  SDL_GetDisplayUsableBounds(0, &room);
  const Size size = opening_size({room.w, room.h});
  const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                       (fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
  window_.reset(or_throw(SDL_CreateWindow("Wingbeat", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.width, size.height, flags),
                         "a window"));
  // Choosing a renderer may replace the native window, so it stays hidden until then.
  renderer_.reset(or_throw(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "a renderer"));
  set_icon(window_.get());
  SDL_ShowWindow(window_.get());
}

ui::Display Window::display() const {
  ui::Display display;
  SDL_GetRendererOutputSize(renderer_.get(), &display.size.width, &display.size.height);
  display.density = 100 * display.size.width / std::max(1, size().width);
#ifdef _WIN32
  // Here a window's units are device pixels, and SDL's DPI is the user's scaling, with 96 for 100%.
  if (float dpi = 0; SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_.get()), nullptr, &dpi, nullptr) == 0)
    display.density = static_cast<int>(dpi) * 100 / 96;
#endif
  for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
    if (SDL_GetTouchDeviceType(SDL_GetTouchDevice(index)) == SDL_TOUCH_DEVICE_DIRECT) display.touch = true;
  }
  return display;
}

SDL_Texture* Window::make_texture(SDL_TextureAccess access, Size size, SDL_ScaleMode scaling) {
  SDL_Texture* texture =
      or_throw(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, access, size.width, size.height),
               "a texture");
  SDL_SetTextureScaleMode(texture, scaling);
  return texture;
}

void Window::show(std::span<const present::Pixel> pixels, const ui::Viewport& viewport) {
  const Size picture = viewport.framebuffer_size();
  const Rect target = viewport.window_rect;
  const int factor = viewport.enlargement();
  // Among pixels that large the odd wider one cannot be seen, and the texture would be huge.
  const bool even = picture.width * factor == target.width || factor > 6;
  if (!texture_ || picture != texture_size_ || factor != enlargement_) {
    drop_textures();
    texture_.reset(make_texture(SDL_TEXTUREACCESS_STREAMING, picture, SDL_ScaleModeNearest));
    texture_size_ = picture;
    enlargement_ = factor;
  }
  SDL_UpdateTexture(texture_.get(), nullptr, pixels.data(), pitch(picture.width));
  if (!even) {
    const Size large{picture.width * factor, picture.height * factor};
    if (!enlarged_) enlarged_.reset(make_texture(SDL_TEXTUREACCESS_TARGET, large, SDL_ScaleModeLinear));
    SDL_SetRenderTarget(renderer_.get(), enlarged_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_.get(), nullptr);
  }

  const SDL_Rect place{target.left, target.top, target.width, target.height};
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), even ? texture_.get() : enlarged_.get(), nullptr, &place);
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

Point Window::to_ui(Point place, const ui::Viewport& viewport) const {
  const Size picture = viewport.ui_size;
  const Rect target = viewport.window_rect;
  const Size units = size();
  const Size pixels = display().size;
  return {to_pixel(place.x, units.width, pixels.width, target.left, target.width, picture.width),
          to_pixel(place.y, units.height, pixels.height, target.top, target.height, picture.height)};
}

}  // namespace wingbeat::desktop
