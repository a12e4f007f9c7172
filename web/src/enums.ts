// The numbers of the C++ enums that cross the border. src/wasm/game_exports.cpp guards their order.

export const states = ["intro", "ready", "playing", "paused", "over", "menu", "watching"] as const;

export const enum Device {
  keyboard,
  mouse,
  touch,
  gamepad,
}

export const enum Key {
  other,
  confirm,
  cancel,
  escape,
  pause,
  restart,
  mute,
  up,
  down,
  left,
  right,
}

export const enum EventKind {
  sound,
  start,
  score,
  over,
  announce,
  save,
  share,
  fullscreen,
}

export const enum Notice {
  copied,
  shared,
  copyByHand,
}

/** What a widget is to assistive technology. */
export const enum Part {
  decoration,
  text,
  heading,
  button,
  switchOff,
  switchOn,
}
