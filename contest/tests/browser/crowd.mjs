// Simulated players for a game of heats. Each has connections of its own, and reports as a pupil's page does.
import { Agent, get, request } from "node:http";
import { createInterface } from "node:readline";
import { native } from "../../../web/tests/support/programs.mjs";

const tickLength = 1000 / 120;
const betweenReports = { inFlight: 200, waiting: 1000 };

/** The options of the native program for a run's course. */
export const courseOf = ({ course, seed, mode }) =>
  course ? ["--course", course] : ["--seed", seed, "--mode", mode];

/** The autopilot's flaps on the course of a replay. */
export function flapsFor(replay, score) {
  const options = courseOf(native(["verify", replay])[0]);
  return native(["autoplay", ...options, "--score", score])[0].flaps;
}

class Simulated {
  /** Its flaps in the present heat, and when that began by `Date.now()`. */
  flight;
  receipt;
  isSilent = false;
  #agent = new Agent({ keepAlive: true, maxSockets: 4 });
  #underWay = 0;
  #sent = { time: 0, tick: 0 };

  constructor(url, number, name) {
    Object.assign(this, { url, number, name, secret: `simulated${String(number).padStart(9, "0")}` });
  }

  post(route, body, patience = 1500) {
    return new Promise((resolve, reject) => {
      const options = { method: "POST", agent: this.#agent, signal: AbortSignal.timeout(patience) };
      request(`${this.url}internal/${route}`, options, (response) => {
        let text = "";
        response.on("data", (piece) => (text += piece)).on("error", reject);
        response.on("end", () => resolve(JSON.parse(text)));
      })
        .on("error", reject)
        .end(JSON.stringify({ player: this.secret, ...body }));
    });
  }

  report(now) {
    const { flight } = this;
    const receipt = this.receipt?.start === flight?.id ? this.receipt : undefined;
    const tick = flight ? Math.max(0, Math.floor((now - flight.start) / flight.tickLength)) : 0;
    const isFlying = tick > 0 && tick < flight.lastTick;
    const hasFlapped = isFlying && flight.flaps.some((flap) => flap >= this.#sent.tick && flap < tick);
    const isDue = hasFlapped || now - this.#sent.time >= betweenReports[isFlying ? "inFlight" : "waiting"];
    if (!isDue || this.isSilent || this.#underWay >= 4) return;
    const flaps = flight?.flaps.filter((flap) => flap >= (receipt?.tick ?? 0) && flap < tick);
    this.#sent = { time: now, tick };
    this.#underWay++;
    this.post("report", { start: flight?.id, tick, flaps })
      .then((answer) => {
        this.receipt = answer;
        // A page knows of its crash by itself.
        if (flight && answer.start === flight.id && answer.place > 1) flight.lastTick = 0;
      })
      .catch(() => undefined)
      .finally(() => this.#underWay--);
  }

  close() {
    this.#agent.destroy();
  }
}

export class Crowd {
  /** As the server last described it. */
  room;
  players = [];
  #listeners = [];
  #timer;

  /**
   * @param lastsOf For a player's number, after how many seconds of a heat they stop flapping.
   * @param score How far the autopilot flies, whose flaps they use.
   */
  constructor(url, { lastsOf, score = 30, nameOf = () => undefined }) {
    Object.assign(this, { url, lastsOf, score, nameOf });
  }

  /** Adds so many players. */
  async join(count) {
    if (!this.#timer) this.#listen((line) => this.#take(JSON.parse(line)));
    this.#timer ??= setInterval(() => this.players.forEach((player) => player.report(Date.now())), 10);
    for (let added = 0; added < count; added++) {
      const number = this.players.length;
      const player = new Simulated(this.url, number, this.nameOf(number));
      if (player.name) await player.post("name", { name: player.name }, 30_000);
      await player.post("join", {}, 30_000);
      this.players.push(player);
      // All get every event, but one reading serves them all.
      if (number > 0) this.#listen();
    }
    return this;
  }

  close() {
    clearInterval(this.#timer);
    for (const listener of this.#listeners) listener.destroy();
    for (const player of this.players) player.close();
  }

  #listen(take) {
    const listener = get(`${this.url}internal/room`, { agent: false }, (response) => {
      response.on("error", () => undefined);
      if (!take) return response.resume();
      createInterface(response)
        .on("error", () => undefined)
        .on("line", (line) => line.startsWith("data: ") && take(line.slice(6)));
    });
    this.#listeners.push(listener.on("error", () => undefined));
  }

  #take({ room, clock }) {
    if (!room) return;
    const isNewHeat = room.racing && room.start !== this.room?.start;
    this.room = room;
    if (!isNewHeat) return;
    const start = Date.now() - clock;
    const flaps = flapsFor(room.course, this.score);
    for (const player of this.players) {
      player.flight = {
        id: room.start,
        // They set off a little apart, or all would flap in the same instant.
        start: start + ((player.number * 37) % 200),
        tickLength: (tickLength * 100) / room.speed,
        flaps: flaps.filter((flap) => flap < this.lastsOf(player.number) * 120),
        lastTick: Infinity,
      };
    }
  }
}
