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

/// Keys that type or steer. The others are the system's: there is no end to the list of those, and a
/// microphone's mute key, for one, arrives as F20.
bool is_for_programs(SDL_Keycode symbol) {
  const bool types = symbol != SDLK_UNKNOWN && (symbol & SDLK_SCANCODE_MASK) == 0;
  const bool steers = symbol >= SDLK_PAUSE && symbol <= SDLK_UP;
  const bool on_keypad = symbol >= SDLK_KP_DIVIDE && symbol <= SDLK_KP_PERIOD;
  return types || steers || on_keypad || symbol == SDLK_F11;
}

}  // namespace

KeyMeaning command_for(const SDL_KeyboardEvent& event) {
  using ui::Key;
  const SDL_Keycode symbol = latin_symbol(event.keysym);
  const auto held = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };

  if (!is_for_programs(symbol)) return Shortcut::none;
  // Windows sends AltGr as Ctrl and Alt.
  const bool command = held(KMOD_CTRL | KMOD_GUI) && !held(KMOD_ALT);
  if (command && symbol == SDLK_z) return held(KMOD_SHIFT) ? Key::redo : Key::undo;
  if (command && symbol == SDLK_y) return Key::redo;
  const bool arrow = symbol >= SDLK_RIGHT && symbol <= SDLK_UP;
  if (event.repeat != 0 && !arrow) return Shortcut::none;
  if (symbol == SDLK_v && held(KMOD_CTRL | KMOD_GUI)) return Shortcut::paste;
  if (held(KMOD_CTRL | KMOD_ALT | KMOD_GUI)) return Shortcut::none;
  switch (symbol) {
    case SDLK_F11:
      return Shortcut::fullscreen;
    case SDLK_SPACE:
      return Key::space;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
      return Key::confirm;
    case SDLK_ESCAPE:
      return Key::escape;
    case SDLK_DELETE:
    case SDLK_BACKSPACE:
      return Key::erase;
    case SDLK_p:
    case SDLK_PAUSE:
      return Key::pause;
    case SDLK_r:
      return Key::restart;
    case SDLK_m:
      return Key::mute;
    case SDLK_a:
      return Key::letter_a;
    case SDLK_l:
      return Key::letter_l;
    case SDLK_b:
      return Key::letter_b;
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
