// The panel that says where players join. After a double click, it also lets the room in and stops the server.
import { make, makeButton, setText } from "../dom";
import { part, pixelText, qrCodeOf, server, showParts, tr } from "../common/page";
import type { Lan, Host } from "../wire";
import { attempt, closeDialog, openDialog } from "./feedback";
import { call, ownerLinkAt } from "./remote";

function stateOf({ open, addresses, devices }: Lan): string {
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
  await call("host", { action: "stop" });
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

/** A server that was started by `serve` has no `lan`. */
export async function showRoom({ lan, store, wsl }: Host): Promise<void> {
  const [address = "", ...others] = await server.reachableAddresses();
  const state = lan
    ? stateOf(lan)
    : tr(
        "Only this computer can join. For others, connect it to their network and start again with --host 0.0.0.0",
      );
  setText(part("lan-address"), address);
  setText(part("lan-state"), state);
  part("lan-state").classList.toggle("good", !!lan?.devices);
  setText(
    part("lan-others"),
    tr("Try this computer's other addresses: {addresses}", { addresses: others.join(" ") }),
  );
  part("stop").onclick = () => askToStop(store);
  part("phone").onclick = () => attempt(() => offerToPhone(address));
  showParts({
    wsl,
    lan: true,
    stop: lan,
    phone: address,
    "let-in": lan && !lan.open,
    // The firewall asks just after the press, so its note stays until somebody is in.
    firewall: lan && !lan.devices,
    "lan-address": address,
    "lan-state": lan ?? !address,
    "lan-help": address && !lan?.devices,
    "lan-others": others.length,
  });
}

part("let-in").onclick = () => attempt(() => call("host", { action: "open" }));
