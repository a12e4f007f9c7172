// The owner's routes. contest/server/owner_actions.cpp answers them.
import { server, tr } from "../common/page";
import type { Choices, HandIns, Host, Overview, Preview, Refusal, Row } from "../wire";

export type Status = "listed" | "removed" | "keptOut";

/** With neither, the contest is open-ended. */
interface End {
  minutes?: number | undefined;
  ends?: number | null;
}

export type NewContest = End & { kind: string; mode: string; course: string; heats?: number; speed?: number };

/** Each action's body and reply. */
interface Actions {
  choices: [object, Choices];
  overview: [{ contest: number | undefined }, Overview];
  start: [NewContest, object];
  hold: [{ held: boolean }, object];
  end: [End & { contest: number; daily: boolean }, object];
  preview: [{ course: string }, Preview];
  settle: [{ contest: number }, object];
  approval: [{ approves: boolean }, object];
  wish: [{ player: number; wish: string; granted: boolean }, object];
  close: [{ contest: number; closed: boolean }, object];
  status: [{ ids: number[]; status: Status }, object];
  rename: [{ id: number; name: string | null }, { before: string | null }];
  run: [{ id: number }, Row];
  handIns: [object, HandIns];
  removeHandIn: [{ id: number; removed: boolean }, object];
  host: [{ action: "look" | "open" | "stop" }, Host];
  csv: [{ contest: number }, { text: string }];
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.error);
  }
}

/** The key leaves the address bar, which may be on a projector. The history entry keeps it for a reload. */
function takeKey(): string {
  const given = /[0-9a-f]{32}/i.exec(location.hash)?.[0].toLowerCase();
  if (given) history.replaceState({ key: given }, "", location.pathname);
  return (history.state as { key?: string } | null)?.key ?? "";
}

let key = takeKey();
addEventListener("hashchange", () => (key = takeKey()));

export const ownerLinkAt = (address: string) => `${address}owner#${key}`;

/** Throws `Refused` if the server says no. */
export async function call<Action extends keyof Actions>(
  action: Action,
  body: Actions[Action][0],
): Promise<Actions[Action][1]> {
  const headers = { Authorization: `Bearer ${key}` };
  const answer = await server.ask<Actions[Action][1] | Refusal>(
    `internal/owner/${action}`,
    [],
    { language: tr.tag, ...body },
    headers,
  );
  if ("reason" in answer) throw new Refused(answer);
  return answer;
}
