#include "desktop/speaker.hpp"

#include "present/sound.hpp"

namespace wingbeat::desktop {

Speaker::Speaker(Mixer& mixer) {
  SDL_AudioSpec format{};
  format.freq = present::sample_rate;
  format.format = AUDIO_F32SYS;
  format.channels = 1;
  format.samples = 512;  // 12 ms: less than a frame behind the picture.
  format.userdata = &mixer;
  format.callback = [](void* source, Uint8* bytes, int count) {
    static_cast<Mixer*>(source)->mix({reinterpret_cast<float*>(bytes), count / sizeof(float)});
  };
  // With no change allowed, SDL converts to whatever the device needs.
  device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace wingbeat::desktop
