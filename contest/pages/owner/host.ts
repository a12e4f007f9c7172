// The panel of a server that a double click started: letting the room in, and stopping.
import { make, makeButton, setText } from "../dom";
import { keepDoing, part, pixelText, tr } from "../page/shared";
import type { Doors, Host } from "../wire";
import { attempt, closeDialog, openDialog } from "./feedback";
import { call } from "./remote";

function stateOf({ open, addresses, devices }: Doors): string {
  if (!open) return tr("Only this computer can join so far.");
  if (!addresses.length) return tr("This computer is in no network. Connect it to the players' Wi-Fi.");
  if (!devices) return tr("No other device has got through yet.");
  return tr.plural(
    "{count} other device has got through.",
    "{count} other devices have got through.",
    devices,
  );
}

async function stop(): Promise<void> {
  closeDialog();
  await call("host", { wish: "stop" });
  document.body.classList.add("stopped");
  part("stopped").hidden = false;
}

function askToStop(file: string): void {
  openDialog(
    pixelText(tr("Stop the server?")),
    make(
      "p",
      "",
      tr("Nobody can play here until you start it again. All results are kept in {file}", { file }),
    ),
    makeButton("copper", () => void attempt(stop), tr("Stop the server")),
  );
}

function show({ doors, store, wsl }: Host): void {
  part("wsl").hidden = !wsl;
  part("doors").hidden = !doors;
  if (!doors) return;
  const [address, ...others] = doors.addresses;
  setText(part("doors-address"), address ?? "");
  setText(part("doors-state"), stateOf(doors));
  part("doors-state").classList.toggle("good", doors.devices > 0);
  setText(
    part("doors-others"),
    tr("Try this computer's other addresses: {addresses}", { addresses: others.join(" ") }),
  );
  part("stop").onclick = () => askToStop(store);
  const visible = {
    "let-in": !doors.open,
    // The firewall asks just after the press, so its note stays until somebody is in.
    firewall: !doors.devices,
    "doors-address": address,
    "doors-help": address && !doors.devices,
    "doors-others": others.length,
  };
  for (const [id, isVisible] of Object.entries(visible)) part(id).hidden = !isVisible;
}

export function startHost(): void {
  const ask = async (wish: "look" | "open") => show(await call("host", { wish }));
  part("let-in").onclick = () => attempt(() => ask("open"));
  // The rest of the page says when the server cannot be reached.
  keepDoing(
    () => ask("look"),
    1500,
    () => undefined,
  );
}
