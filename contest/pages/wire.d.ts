// Made by contest/wire.mjs from contest/server/wire.hpp.

/** Its times are seconds since 1970. */
export interface Contest {
  id: number;
  mode: string;
  /** Of an endless course. */
  seed: number | null;
  /** The code of a made course. */
  course: string | null;
  /** Of a daily course, counted from 1970-01-01. */
  day: number | null;
  started: number;
  ends: number | null;
  /** The results are final. */
  settled: boolean;
  /** To new players. */
  closed: boolean;
  ranks_by_arrival: boolean;
  entries: number;
  /** How many, in a game of heats. */
  heats: number | null;
  /** Of a made course. Only the owner's page gets it. */
  title: string | null;
}

export interface Row {
  id: number;
  rank: number;
  name: string;
  score: number;
  ticks: number;
  flaps: number;
  speed: number;
  /** Left out where it would be too much to send with every change. */
  replay: string | null;
}

export interface State {
  /** Changes with any change to the store. */
  revision: string;
  contest: Contest;
  /** A new contest follows at midnight UTC. */
  daily: boolean;
  rows: Row[];
}

export interface Refusal {
  error: string;
  reason: string;
}

export interface Player {
  /** As everyone sees it. */
  name: string;
  /** The server chose the name. */
  dealt: boolean;
  /** The owner chose it. */
  renamed: boolean;
  /** The owner has removed or declined the last name that they typed. */
  turned_down: boolean;
  /** A name that waits for the owner. */
  wish: string | null;
  /** In the present contest. */
  score: number | null;
}

/** How one player stands in the present contest. */
export interface Standing {
  contest: number;
  /** Null if the server does not know them yet. */
  player: Player | null;
  row: Row | null;
  /** A row with the same score ranks above theirs. */
  tied: boolean;
  /** They have no row because the owner removed it. */
  removed: boolean;
  /** What their next run would meet. */
  refusal: Refusal | null;
  /** Those who share the device, as they were asked for. */
  others: (Player | null)[];
}

/** A typed name that waits for the owner. */
export interface Wish {
  player: number;
  name: string;
  wish: string;
}

export interface Overview {
  shown: Contest;
  /** The present one comes first. */
  contests: Contest[];
  daily: boolean;
  approves_names: boolean;
  wishes: Wish[];
  listed: Row[];
  removed: Row[];
  /** Of all contests. */
  kept_out: Row[];
}

export interface Choice {
  name: string;
  /** A mode, or a course's code. */
  value: string;
}

export interface Choices {
  modes: Choice[];
  journey: Choice[];
}

/** A pasted course, with a flight that proves it passable. */
export interface Preview {
  course: string;
  title: string;
  mode: string;
  replay: string;
  ticks: number;
}

export interface HandIn {
  id: number;
  maker: string;
  title: string;
  course: string;
}

export interface HandIns {
  /** The latest comes first. */
  courses: HandIn[];
}

/** How the local network reaches a server that a double click started. */
export interface Lan {
  open: boolean;
  addresses: string[];
  devices: number;
}

export interface Host {
  /** Null for `serve`. */
  lan: Lan | null;
  store: string;
  wsl: boolean;
}

/** A player in a game of heats. */
export interface Bird {
  player: number;
  /** 0, with an empty name, if the owner has removed them. */
  row: number;
  name: string;
  /** In the heat, once that is decided. */
  place: number;
  points: number;
}

export interface Room {
  contest: number;
  /** 0 if the contest is a list. */
  heats: number;
  flown: number;
  speed: number;
  /** From a heat's countdown to its decision. */
  racing: boolean;
  over: boolean;
  /** The next heat waits for the owner. */
  held: boolean;
  /** The next heat was begun once, and broken off. */
  broken: boolean;
  /** Empty while `racing`. */
  present: Bird[];
  /** Tells the heat that flies, or last flew, from all others. */
  start: number | null;
  /** A replay on that heat's course. */
  course: string | null;
  racers: Bird[];
}

/** One server-sent event. */
export interface Update {
  /** If it has changed. */
  room: Room | null;
  /** Milliseconds since the heat's start; negative in its countdown. */
  clock: number;
  /** Milliseconds to the next countdown. */
  next_in: number | null;
  /** Each is a racer's index, tick, 1 if it flies on, and new flaps. */
  moves: number[][];
}

/** The answer to a pupil's report. */
export interface Receipt {
  /** Null until they have joined. */
  player: number | null;
  /** Of the room's heat, if they are in it. */
  start: number | null;
  /** How far the server has flown their bird. */
  tick: number;
  /** Once they are down. It may still improve. */
  place: number | null;
  /** "behind" or "ahead", if that is why they are out. */
  foul: string | null;
}
