#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

namespace wingbeat::desktop {

template <auto release>
struct Releaser {
  void operator()(auto* object) const { release(object); }
};

/// Owns something that SDL made and that `release` gives back.
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

/// Returns the object that an SDL call made. If it is null, throws SDL's reason.
template <class T>
T* or_throw(T* object, const std::string& what) {
  if (!object) throw std::runtime_error("cannot make " + what + ": " + SDL_GetError());
  return object;
}

/// Keeps SDL running. It throws where there is no display; sound and gamepads are optional.
class Sdl {
 public:
  Sdl();
  ~Sdl() { SDL_Quit(); }
  Sdl(const Sdl&) = delete;
  Sdl& operator=(const Sdl&) = delete;
};

}  // namespace wingbeat::desktop
