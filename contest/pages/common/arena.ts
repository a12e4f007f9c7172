// Shows a race: the world, each bird in its own colours, and their names.
import { make, setText } from "../dom";
import { ticksPerSecond } from "../server";
import style from "./arena.css";
import { colourOf } from "./colours";
import { type Engine, fractionOf, type Sighting } from "./engine";
import { type Flyer, Flyers, type Shown, ticksToFade } from "./flyers";

/** The page's own bird, which the engine flies as number 0. */
export interface Own {
  key: number;
  age: number;
  at: Sighting;
}

/** With more birds in the air, names beside them would hide the race. */
const mostTags = 10;
const mostCrashTags = 5;
const mostGatheredTags = 48;
const largestPicture = { width: 2048, height: 1024 };

/** A bird's name on its colour. arena.css has a style for each `kind`. */
export function chipOf({
  key,
  name,
  kind = "",
}: Pick<Flyer, "key" | "name"> & { kind?: string }): HTMLElement {
  const chip = make("bdi", "chip", name);
  chip.dataset.kind = kind;
  chip.style.setProperty("--colour", colourOf(key));
  return chip;
}

export class Arena {
  flyers: Flyers;
  /** What `open` was last given, by which a page can tell whether it must open something else. */
  subject: unknown;
  /** The system's settings, unless the page sets the player's own. */
  look = {
    high_contrast: matchMedia("(prefers-contrast: more)").matches,
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };

  readonly #engine: Engine;
  readonly #root: HTMLElement;
  readonly #canvas = make("canvas", "");
  readonly #pen = this.#canvas.getContext("2d", { alpha: false });
  readonly #most: number;
  readonly #tags = new Map<number, { element: HTMLElement; y: number; isUsed: boolean }>();
  /** CSS pixels to one of the picture's. */
  #scale = 1;
  #fittedTo = "";
  /** -Infinity until it has found its bird. */
  #camera = -Infinity;
  /** The bird around which the world is painted, and its age. */
  #lead = { bird: 0, age: 0 };
  #drift = 0;
  #lastFrame = 0;

  /** `most` is how many other birds it shows at once. */
  constructor(engine: Engine, root: HTMLElement, most: number) {
    this.#engine = engine;
    this.#root = root;
    this.#most = most;
    this.flyers = new Flyers(engine, [], most);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    root.classList.add("arena");
    root.setAttribute("aria-hidden", "true");
    root.append(this.#canvas);
  }

  /** Begins a race on the course of a replay, or in the place of a mode. */
  open(subject: unknown, course: string, flyers: Flyer[]): void {
    this.subject = subject;
    this.#engine.write(course);
    this.#engine.exports.open_course();
    this.#lead = { bird: this.#engine.exports.add_bird(), age: 0 };
    this.flyers = new Flyers(this.#engine, flyers, this.#most);
    this.#camera = -Infinity;
  }

  /** Draws birds that wait side by side, each with its name. */
  gather(now: number, birds: Pick<Flyer, "key" | "name">[]): void {
    const { width, height } = this.#fitCanvas();
    this.#drift += this.#elapsed(now) * (this.look.reduced_motion ? 0 : 0.5);
    this.#camera = -width - 400;
    this.#paint(now, { bird: 0, age: 0 }, false);
    const room = Math.min(height - 70, this.#engine.measures.ground - 20);
    const columns = Math.ceil(Math.sqrt((birds.length * width) / room / 2.1)) || 1;
    const rows = Math.ceil(birds.length / columns);
    const [cell, line] = [width / columns, Math.min(room / rows, 110)];
    this.#root.style.setProperty("--letters", String(Math.min(24, cell / 11, line / 3)));
    this.#root.style.setProperty("--cell", String(cell));
    for (const [index, bird] of birds.entries()) {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, birds.length - row * columns);
      const x = width / 2 + ((index % columns) - (inRow - 1) / 2) * cell;
      const y = (room - rows * line) / 2 + (row + 0.4) * line;
      this.#drawHovering(now, bird.key, x + this.#camera, y);
      if (birds.length <= mostGatheredTags) this.#tag(bird, "below", x, y + 20, 1);
    }
    this.#dropUnusedTags();
  }

  /**
   * Draws the race. With `own`, the picture follows that bird, and the others are pale.
   * @param front The age at which to show the first of the others.
   * @param pace The game's speed, where 1 is full.
   */
  race(now: number, front: number, pace: number, own?: Own): void {
    const { width } = this.#fitCanvas();
    const elapsed = this.#elapsed(now) * pace;
    const column = Math.round(own ? Math.min(width * 0.36, 300) : width * 0.72);
    this.flyers.advance(front, own ? 40 : Math.min(width * 0.28, 260), elapsed);
    const { shown, flying } = this.flyers;
    const first = flying.reduce<Shown | undefined>(
      (best, one) => (best && best.age >= one.age ? best : one),
      undefined,
    );
    if (own) {
      this.#lead = { bird: 0, age: own.age };
      if (!own.at.isDown || own.at.hasFinished || this.#camera === -Infinity)
        this.#camera = own.at.x - column;
    } else {
      this.#lead = first ?? this.#lead;
      this.#glide((first?.at.x ?? this.#camera + column) - column, elapsed);
    }
    this.#paint(now, this.#lead, !!own);
    if (!own) this.#tagRacers(elapsed);

    const pen = this.#pen;
    for (const one of [...shown].reverse()) {
      const fading = 1 - Math.max(0, (2 * (one.sinceEnd ?? 0)) / ticksToFade - 1);
      if (pen) pen.globalAlpha = (own ? 0.5 : 1) * (one.at.hasFinished ? 1 : fading);
      const { x, y } = this.#placeOf(one);
      if (one.age <= 0) this.#drawHovering(now, one.flyer.key, x, y);
      else this.#drawBird(one.flyer.key, one.at.pose, x, y);
      if (!own && one.sinceEnd !== undefined && !one.at.hasFinished) this.#drawFeathers(one, one.sinceEnd);
    }
    if (pen) pen.globalAlpha = 1;
    if (own && own.age <= 0) this.#drawHovering(now, own.key, own.at.x, own.at.y);
    else if (own) this.#drawBird(own.key, own.at.pose, own.at.x, own.at.y);
    this.#dropUnusedTags();
  }

  /** Before its start, a bird flies in from a height of its own, so that a crowd is no clump. */
  #placeOf({ at, age, flyer, bird, sinceEnd = 0 }: Shown): { x: number; y: number } {
    // Birds that finish sit side by side.
    if (at.hasFinished) return { x: at.x - 22 * (bird % 4) * Math.min(1, sinceEnd / 200), y: at.y };
    if (age > 0) return at;
    const aside = (((flyer.key * 0.618) % 1) - 0.5) * 280;
    return { x: age, y: at.y + aside * Math.min(1, -age / 90) };
  }

  /** The camera never goes back, and rides out a change of the first bird. */
  #glide(target: number, elapsed: number): void {
    const way = target - this.#camera;
    if (way > this.#canvas.width) this.#camera = target;
    else this.#camera += Math.max(0, way) * (1 - Math.exp(-elapsed / 24));
  }

  #tagRacers(elapsed: number): void {
    const { shown, flying, left } = this.flyers;
    if (left > mostTags) return;
    const letters = Math.min(left <= 3 ? 26 : 21, this.#canvas.width / 20);
    this.#root.style.setProperty("--letters", String(letters));
    // The names stand in a column behind the last bird, and keep their order, so that none crosses another.
    const tagged = flying.map((one) => ({ one, ...this.#placeOf(one) }));
    const column = Math.min(...tagged.map(({ x }) => x)) - this.#camera - 34;
    const line = letters * 1.5;
    const middle = tagged.reduce((sum, { y }) => sum + y, 0) / tagged.length;
    const top = Math.max(
      line / 2,
      Math.min(
        middle - (line * (tagged.length - 1)) / 2,
        this.#engine.measures.ground - line * tagged.length,
      ),
    );
    for (const [index, { one, x, y }] of tagged.entries()) {
      const tagY = this.#tag(one.flyer, "behind", column, top + index * line, 1 - Math.exp(-elapsed / 30));
      this.#drawThread(one.flyer.key, [column, tagY], [x - this.#camera - 12, y]);
    }
    const fallen = shown
      .filter(({ sinceEnd }) => sinceEnd !== undefined)
      .sort((a, b) => (a.sinceEnd ?? 0) - (b.sinceEnd ?? 0));
    for (const [index, one] of fallen.slice(0, mostCrashTags).entries()) {
      const y = this.#engine.measures.ground + line / 2 - index * line;
      this.#tag(
        one.flyer,
        one.at.hasFinished ? "home" : "down",
        one.at.x - this.#camera,
        y,
        1 - Math.exp(-elapsed / 20),
      );
    }
  }

  /** Moves a bird's name a `share` of the way to a height, and returns where it then is. */
  #tag(bird: Pick<Flyer, "key" | "name">, kind: string, x: number, y: number, share: number): number {
    const tag = this.#tags.get(bird.key) ?? {
      element: this.#root.appendChild(chipOf(bird)),
      y,
      isUsed: true,
    };
    this.#tags.set(bird.key, tag);
    tag.isUsed = true;
    tag.y += (y - tag.y) * share;
    setText(tag.element, bird.name);
    if (tag.element.dataset.kind !== kind) tag.element.dataset.kind = kind;
    tag.element.style.translate = `${x * this.#scale}px ${(tag.y + this.#engine.measures.ceiling) * this.#scale}px`;
    return tag.y;
  }

  #dropUnusedTags(): void {
    for (const [key, tag] of this.#tags) {
      if (!tag.isUsed) {
        tag.element.remove();
        this.#tags.delete(key);
      }
      tag.isUsed = false;
    }
  }

  #drawThread(key: number, ...ends: [number, number][]): void {
    const pen = this.#pen;
    if (!pen) return;
    pen.strokeStyle = colourOf(key);
    pen.lineWidth = 2;
    pen.beginPath();
    for (const [x, y] of ends) pen.lineTo(x, y + this.#engine.measures.ceiling);
    pen.stroke();
  }

  /** A burst in the bird's colours marks its crash. */
  #drawFeathers({ at, flyer }: Shown, age: number): void {
    const pen = this.#pen;
    if (!pen || this.look.reduced_motion || age > 80) return;
    const reach = 60 * Math.sqrt(age / 80);
    const size = Math.ceil(7 - age / 14);
    for (let n = 0; n < 14; n++) {
      const [angle, way] = [n * 2.4 + flyer.key, reach * (0.5 + (n % 3) / 4)];
      pen.fillStyle = n % 3 ? colourOf(flyer.key) : "#fffdf5";
      const [x, y] = [at.x - this.#camera + Math.cos(angle) * way, at.y + Math.sin(angle) * way];
      pen.fillRect(Math.round(x), Math.round(y) + this.#engine.measures.ceiling, size, size);
    }
  }

  #drawHovering(now: number, key: number, x: number, y: number): void {
    const beat = this.look.reduced_motion ? 1 : now / 100 + key * 1.7;
    this.#drawBird(key, this.#engine.exports.hovering_pose(Math.floor(beat)), x, y + 3 * Math.sin(beat / 2));
  }

  #drawBird(key: number, pose: number, x: number, y: number): void {
    const { birdSize, ceiling } = this.#engine.measures;
    const [left, top] = [Math.round(x) - Math.round(this.#camera), Math.round(y) + ceiling];
    this.#pen?.drawImage(this.#engine.birdPicture(key, pose), left - birdSize / 2, top - birdSize / 2);
  }

  #paint(now: number, { bird, age }: { bird: number; age: number }, isOwn: boolean): void {
    const { exports } = this.#engine;
    const { width, height } = this.#canvas;
    if (!Number.isFinite(this.#camera)) this.#camera = -width;
    const clock = this.look.reduced_motion ? 0 : (now * ticksPerSecond) / 1000;
    const at = exports.paint(
      bird,
      fractionOf(age),
      isOwn,
      width,
      height,
      Math.round(this.#camera),
      this.#drift + 4096,
      clock,
      this.look.high_contrast,
      this.look.reduced_motion,
    );
    this.#pen?.putImageData(this.#engine.imageAt(at, width, height), 0, 0);
  }

  /** Ticks at full speed since the last frame. */
  #elapsed(now: number): number {
    const milliseconds = Math.max(0, now - this.#lastFrame);
    this.#lastFrame = now;
    return (milliseconds * ticksPerSecond) / 1000;
  }

  /** A new size blanks a canvas, so it gets one only just before it is drawn. */
  #fitCanvas(): HTMLCanvasElement {
    const { clientWidth, clientHeight } = this.#root;
    if (this.#fittedTo === `${clientWidth} ${clientHeight}`) return this.#canvas;
    this.#fittedTo = `${clientWidth} ${clientHeight}`;
    const { leastWidth, leastHeight } = this.#engine.measures;
    this.#scale = Math.min(clientWidth / leastWidth, clientHeight / (leastHeight + 16)) || 1;
    const size = (pixels: number, least: number, most: number) =>
      Math.min(Math.max(Math.ceil(pixels / this.#scale), least), most);
    const [width, height] = [
      size(clientWidth, leastWidth, largestPicture.width),
      size(clientHeight, leastHeight, largestPicture.height),
    ];
    Object.assign(this.#canvas, { width, height });
    this.#camera = -Infinity;
    this.#canvas.style.width = `${width * this.#scale}px`;
    // Hard edges would drop whole rows of a picture that is shrunk.
    this.#canvas.style.imageRendering = this.#scale * devicePixelRatio < 1.5 ? "auto" : "pixelated";
    (this.#root.parentElement ?? this.#root).style.setProperty("--dot", `${this.#scale}px`);
    return this.#canvas;
  }
}
