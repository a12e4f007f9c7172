/** Milliseconds after a gamepad's last press at which the screen saver may come on again. */
const idleTime = 60_000;

/** Keeps the screen on while a gamepad is in use, since systems count only keys, mice and fingers as activity. */
export class WakeLock {
  #lock: Promise<WakeLockSentinel | undefined> | undefined;
  #lastPress = 0;

  notePress({ navigator }: Window): void {
    this.#lastPress = performance.now();
    // It is missing on an insecure page and may be refused. Then the game plays without it.
    this.#lock ??= (navigator as Partial<Navigator>).wakeLock?.request("screen").catch(() => undefined);
  }

  releaseIfIdle(): void {
    if (performance.now() - this.#lastPress > idleTime) this.release();
  }

  release(): void {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
