#pragma once

#include "desktop/mixer.hpp"
#include "desktop/sdl.hpp"

namespace wingbeat::desktop {

/// Plays a mixer on the default audio device, or does nothing where there is none.
class Speaker {
 public:
  explicit Speaker(Mixer& mixer);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

 private:
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace wingbeat::desktop
