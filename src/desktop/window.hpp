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

  ui::Display display() const;
  /// Scales the viewport's picture, `pixels`, to the window and presents it.
  void show(std::span<const present::Pixel> pixels, const ui::Viewport& viewport);
  /// Makes the next `show` create its textures anew, after the graphics device has lost them.
  void drop_textures() {
    texture_.reset();
    enlarged_.reset();
  }
  void toggle_fullscreen();

  bool visible() const;
  std::chrono::microseconds refresh_period() const;
  /// The window's size in the units of mouse events, which on a dense screen are larger than its pixels.
  Size size() const;
  /// The picture's pixel under a place in the window, in the units of `size`.
  Point to_ui(Point place, const ui::Viewport& viewport) const;

 private:
  SDL_Texture* make_texture(SDL_TextureAccess access, Size size, SDL_ScaleMode scaling);

  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  Owned<SDL_Texture, SDL_DestroyTexture> enlarged_;  ///< Only for a scale that is not whole.
  Size texture_size_;
  int enlargement_ = 0;
};

}  // namespace wingbeat::desktop
