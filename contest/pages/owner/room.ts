// The panel that says where players join. After a double click, it also lets the room in and stops the server.
import { make, makeButton, setText } from "../dom";
import { part, pixelText, qrCodeOf, server, showParts, tr } from "../shared/page";
import type { Doors, Host } from "../wire";
import { attempt, closeDialog, openDialog } from "./feedback";
import { call, ownerLinkAt } from "./remote";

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

async function offerToPhone(address: string): Promise<void> {
  const warning = tr(
    "Scan this with your own phone. Whoever scans it can run the contest, so keep it off the projector.",
  );
  openDialog(pixelText(tr("On my phone")), make("p", "", warning), await qrCodeOf(ownerLinkAt(address)));
}

/** A server that was started by `serve` has no `doors`. */
export async function showRoom({ doors, store, wsl }: Host): Promise<void> {
  const [address = "", ...others] = await server.reachableAddresses();
  const state = doors
    ? stateOf(doors)
    : tr(
        "Only this computer can join. For others, connect it to their network and start again with --host 0.0.0.0",
      );
  setText(part("doors-address"), address);
  setText(part("doors-state"), state);
  part("doors-state").classList.toggle("good", !!doors?.devices);
  setText(
    part("doors-others"),
    tr("Try this computer's other addresses: {addresses}", { addresses: others.join(" ") }),
  );
  part("stop").onclick = () => askToStop(store);
  part("phone").onclick = () => attempt(() => offerToPhone(address));
  showParts({
    wsl,
    doors: true,
    stop: doors,
    phone: address,
    "let-in": doors && !doors.open,
    // The firewall asks just after the press, so its note stays until somebody is in.
    firewall: doors && !doors.devices,
    "doors-address": address,
    "doors-state": doors ?? !address,
    "doors-help": address && !doors?.devices,
    "doors-others": others.length,
  });
}

part("let-in").onclick = () => attempt(() => call("host", { wish: "open" }));
