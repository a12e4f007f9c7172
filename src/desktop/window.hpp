#pragma once

#include <chrono>
#include <span>

#include "desktop/sdl.hpp"
#include "present/painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::desktop {

/// The size at which the window opens on a screen with this much room: a whole multiple of a picture.
Size opening_size(Size room);

/// Shows pictures, scaled by `ui::fit`.
class Window {
 public:
  explicit Window(bool fullscreen);

  /// Follows the window's size and pixel density, and returns the size of the picture that fills it.
  Size fit();
  /// `pixels` has the size that `fit` returned.
  void show(std::span<const present::Pixel> pixels);
  /// For when the graphics device has lost it.
  void forget_texture() { texture_.reset(); }
  void toggle_fullscreen();

  bool visible() const;
  std::chrono::microseconds refresh_period() const;
  /// In the units of mouse events, which on a dense screen are larger than its pixels.
  Size size() const;
  /// The picture's pixel under a place in the window, in the units of `size`.
  Point to_picture(Point place) const;

 private:
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  Size device_size_;
  ui::Viewport viewport_{};
};

}  // namespace wingbeat::desktop
