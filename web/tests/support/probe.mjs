/**
 * Runs in a page before its scripts. It gives the page a clock that only the test moves, so that a busy
 * machine changes no result, and it keeps count of what the game holds and does.
 */
export function installProbe() {
  let now = 1000;
  let lastRequest = 0;
  const requests = new Map();
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => requests.set(++lastRequest, callback) && lastRequest;
  window.cancelAnimationFrame = (request) => requests.delete(request);

  const observers = new Set();
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...args) {
      observers.add(this);
      observe.apply(this, args);
    };
    prototype.disconnect = function () {
      observers.delete(this);
      disconnect.call(this);
    };
  }

  const audio = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.push(this);
    }
  };
  const sounds = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    sounds.push(Math.max(...this.buffer.getChannelData(0).slice(0, 20_000)));
    start.call(this);
  };

  const events = [];
  for (const name of ["start", "score", "over", "abandon", "error"]) {
    addEventListener(`wingbeat-${name}`, ({ detail }) => events.push({ name, detail }));
  }

  // A page may declare a `game` of its own only if this one is configurable.
  Object.defineProperty(window, "game", {
    configurable: true,
    get: () => document.querySelector("wingbeat-game"),
  });
  window.probe = {
    events,
    /** Every audio context ever made. */
    audio,
    /** The peak of every sound started. */
    sounds,
    observers,
    /** The frames that have been asked for and not yet given. */
    requests,
    /** Lets time pass, in frames of at most `frame` milliseconds. Longer ones than these would be a stall. */
    run(milliseconds, frame = 190) {
      const end = now + milliseconds;
      do {
        now = Math.min(end, now + frame);
        for (const [request, callback] of [...requests]) if (requests.delete(request)) callback(now);
      } while (now < end);
    },
    /** Lets time pass without a frame. */
    wait: (milliseconds) => (now += milliseconds),
  };
}
