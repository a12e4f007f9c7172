// The courses that players have handed in, as pictures.
import { make, makeButton, setText } from "../dom";
import { keepDoing, part, server, sharedAddresses, tr } from "../page/shared";
import type { HandIn } from "../wire";
import { change } from "./feedback";
import { call } from "./remote";
import { showSteadily } from "./steady";

/** contest/projector/picture.cpp describes these. */
interface Module {
  memory: WebAssembly.Memory;
  _initialize(): void;
  code_buffer(size: number): number;
  paint(width: number, height: number): number;
}

const [width, height] = [320, 72];

let painter: Module | undefined;
let cards = new Map<string, HTMLElement>();

async function loadPainter(): Promise<Module> {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("picture.wasm"));
  const module = instance.exports as unknown as Module;
  module._initialize();
  return module;
}

function pictureOf(course: string, module: Module): HTMLCanvasElement {
  const code = new TextEncoder().encode(course);
  const codeAt = module.code_buffer(code.length);
  new Uint8Array(module.memory.buffer).set(code, codeAt);
  const pixelsAt = module.paint(width, height);
  const pixels = new Uint8ClampedArray(module.memory.buffer, pixelsAt, 4 * width * height);
  const canvas = Object.assign(make("canvas", ""), { width, height, ariaHidden: "true" });
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
  return canvas;
}

/** Puts the course into the form for a new contest, where the owner chooses the rest. */
function choose(course: string): void {
  const form = part("new", HTMLFormElement);
  part("kind", HTMLSelectElement).value = "pasted";
  part("pasted", HTMLTextAreaElement).value = course;
  form.dispatchEvent(new Event("input"));
  form.scrollIntoView({ block: "center" });
  part("start").focus({ preventScroll: true });
}

function cardOf({ id, maker, title, course }: HandIn, module: Module): HTMLElement {
  const setRemoved = (removed: boolean) => () => call("removeHandIn", { id, removed });
  const deed = { command: `${tr("Remove")}: ${title}`, done: tr("The course is off the list.") };
  const buttons = [
    makeButton("gold", () => choose(course), tr("Choose")),
    makeButton("iron", () => void change(deed, setRemoved(true), setRemoved(false)), tr("Remove")),
  ];
  for (const button of buttons) button.ariaLabel = `${button.textContent}: ${title}, ${maker}`;
  return make(
    "li",
    "",
    pictureOf(course, module),
    make("span", "who", title, make("small", "", maker)),
    ...buttons,
  );
}

async function refresh(): Promise<void> {
  const { courses } = await call("handIns", {});
  const shown = new Map<string, HTMLElement>();
  for (const handIn of courses) {
    painter ??= await loadPainter();
    const key = `${handIn.id} ${handIn.maker}`;
    const known = cards.get(key);
    shown.set(key, known && !known.inert ? known : cardOf(handIn, painter));
  }
  cards = shown;
  showSteadily(part("handed"), cards);
  const [address = server.address] = await sharedAddresses();
  setText(
    part("how-to-hand-in"),
    tr("The whole game is at {address} – whoever makes a course there can try it and press Hand in.", {
      address: `${address}play/`,
    }),
  );
}

export function startHandIns(): void {
  // The rest of the page says when the server cannot be reached.
  const ignore = () => undefined;
  addEventListener("refresh", () => void refresh().catch(ignore));
  keepDoing(refresh, 2000, ignore);
}
