#include "desktop/keyboard.hpp"

namespace wingbeat::desktop {
namespace {

/// The key's symbol, or, where that is from another script, the Latin letter printed beside it.
SDL_Keycode latin_symbol(const SDL_Keysym& key) {
  constexpr SDL_Keycode first_greek = 0x370;
  const bool on_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool other_script = key.sym >= first_greek && (key.sym & SDLK_SCANCODE_MASK) == 0;
  return on_a_letter && other_script ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

/// Modifiers, locks, and the keys for volume, brightness, media and the like.
bool belongs_to_system(SDL_Keycode symbol) {
  return symbol == SDLK_UNKNOWN || symbol == SDLK_CAPSLOCK || symbol == SDLK_NUMLOCKCLEAR ||
         symbol == SDLK_SCROLLLOCK || symbol == SDLK_PRINTSCREEN || symbol == SDLK_POWER ||
         (symbol >= SDLK_MUTE && symbol <= SDLK_VOLUMEDOWN) || symbol >= SDLK_LCTRL;
}

}  // namespace

KeyMeaning meaning_of(const SDL_KeyboardEvent& event) {
  using ui::Key;
  const SDL_Keycode symbol = latin_symbol(event.keysym);
  const auto held = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };

  if (event.repeat != 0 || belongs_to_system(symbol)) return Shortcut::none;
  if (symbol == SDLK_v && held(KMOD_CTRL | KMOD_GUI)) return Shortcut::paste;
  if (held(KMOD_CTRL | KMOD_ALT | KMOD_GUI)) return Shortcut::none;
  switch (symbol) {
    case SDLK_F11:
      return Shortcut::fullscreen;
    case SDLK_SPACE:
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
      return Key::confirm;
    case SDLK_ESCAPE:
      return Key::escape;
    case SDLK_p:
    case SDLK_PAUSE:
      return Key::pause;
    case SDLK_r:
      return Key::restart;
    case SDLK_m:
      return Key::mute;
    case SDLK_UP:
      return Key::up;
    case SDLK_DOWN:
      return Key::down;
    case SDLK_LEFT:
      return Key::left;
    case SDLK_RIGHT:
      return Key::right;
    case SDLK_TAB:
      return held(KMOD_SHIFT) ? Key::previous : Key::next;
    default:
      return Key::other;
  }
}

}  // namespace wingbeat::desktop
