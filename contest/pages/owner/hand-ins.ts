// The courses that players have handed in, as pictures.
import { make, makeButton } from "../dom";
import { Engine } from "../common/engine";
import { part, tr } from "../common/page";
import type { HandIn } from "../wire";
import { change } from "./feedback";
import { chooseHandIn } from "./new-contest";
import { call } from "./remote";
import { showSteadily } from "./steady";

let engine: Engine | undefined;

function cardOf(handIn: HandIn, painter: Engine): HTMLElement {
  const { id, maker, title, course } = handIn;
  const setRemoved = (removed: boolean) => () => call("removeHandIn", { id, removed });
  const deed = { command: `${tr("Remove")}: ${title}`, done: tr("The course is off the list.") };
  const buttons = [
    makeButton("gold", () => chooseHandIn(handIn), tr("Choose")),
    makeButton("iron", () => void change(deed, setRemoved(true), setRemoved(false)), tr("Remove")),
  ];
  for (const button of buttons) button.ariaLabel = `${button.textContent}: ${title}, ${maker}`;
  const picture = painter.coursePicture(course, 320, 72);
  return make("li", "", picture, make("span", "who", title, make("small", "", maker)), ...buttons);
}

export async function showHandIns(courses: HandIn[]): Promise<void> {
  const cards = new Map<string, HTMLElement>();
  for (const handIn of courses)
    cards.set(String(handIn.id), cardOf(handIn, (engine ??= await Engine.load())));
  showSteadily(part("handed"), cards);
}
