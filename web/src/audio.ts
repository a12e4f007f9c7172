import type { Core } from "./core";

/** The cues are quiet enough that this many cannot clip. */
const maxVoices = 4;

/** Plays the core's cues. Where the browser has no audio or refuses it, the game is silent. */
export class Speaker {
  readonly #core: Core;
  readonly #buffers: AudioBuffer[] = [];
  #context: AudioContext | undefined;
  #voices = new Set<AudioBufferSourceNode>();

  constructor(core: Core) {
    this.#core = core;
  }

  /** Starts or resumes the audio, if a gesture has allowed that. Returns whether it opened the device. */
  resume(): boolean {
    const { userActivation } = navigator as Partial<Navigator>;
    if (userActivation?.hasBeenActive === false || !this.#core.status().volume) return false;
    const opening = !this.#context;
    void this.#ignoringErrors(() => {
      this.#context ??= new AudioContext();
      // Safari also has the state "interrupted".
      return this.#context.state !== "running" && this.#context.resume();
    });
    return opening && !!this.#context;
  }

  play(cue: number): void {
    const context = this.#context;
    const volume = this.#core.status().volume;
    const voices = this.#voices;
    if (!context || !volume) return;
    void this.#ignoringErrors(() => {
      // Cues would pile up while the context is suspended, and burst out together.
      if (context.state !== "running") {
        for (const voice of voices) voice.disconnect();
        voices.clear();
      }
      if (voices.size >= maxVoices) return;
      const voice = new AudioBufferSourceNode(context, {
        buffer: (this.#buffers[cue] ??= this.#render(cue)),
      });
      voice.connect(new GainNode(context, { gain: volume / 100 })).connect(context.destination);
      voice.onended = () => voices.delete(voice);
      voice.start();
      voices.add(voice);
    });
  }

  /** Releases the audio device until the next gesture. */
  suspend(): void {
    void this.#ignoringErrors(() => this.#context?.suspend());
  }

  close(): void {
    void this.#ignoringErrors(() => this.#context?.close());
    this.#context = undefined;
    this.#voices = new Set();
  }

  #render(cue: number): AudioBuffer {
    const { samples, sample_rate: sampleRate } = this.#core.synthesise(cue);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    return buffer;
  }

  async #ignoringErrors(step: () => unknown): Promise<void> {
    try {
      await step();
    } catch {
      // The next gesture tries again.
    }
  }
}
