/** Milliseconds by which a true time stamp can be ahead of the present (a frame's) or behind it. */
const plausible = { ahead: 20, behind: 1000 };

/**
 * The game's time in milliseconds, which never runs backwards. It leaves out `timeOrigin`, which can jump when
 * a device wakes, and goes on where the element moves to a window whose clock is behind.
 */
export class Clock {
  #offset = 0;
  #last = 0;

  /** The time of an event or frame; the present, if it has no time stamp that can be believed. */
  timeOf({ performance }: Window, timeStamp = NaN): number {
    const now = performance.now();
    this.#offset += Math.max(0, this.#last - now);
    this.#last = now;
    const believed = timeStamp < now + plausible.ahead && timeStamp > now - plausible.behind;
    return this.#offset + (believed ? timeStamp : now);
  }
}
