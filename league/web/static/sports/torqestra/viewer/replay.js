// A match's replay as the API gives it. Each round is fetched once, when it is first wanted.

import { readFrames } from "./frames.js";
import { Round } from "./round.js";

async function fetchJson(url) {
  const reply = await fetch(url, { headers: { Accept: "application/json" } });
  if (!reply.ok) throw new Error(`${url} replied ${reply.status}.`);
  return reply.json();
}

export const fetchReplay = async (url) => new Replay(await fetchJson(url));

class Replay {
  #loaded = new Map();

  constructor({ teams, score, winner, decision, rounds, scene, commentary = [] }) {
    this.teams = { A: { ...teams.A, colour: teams.A.kit }, B: { ...teams.B, colour: teams.B.kit } };
    Object.assign(this, { score, winner, decision, rounds, scene, commentary });
  }

  async round(number) {
    if (!this.#loaded.has(number)) {
      const listed = this.rounds[number - 1];
      const { frames, events } = await fetchJson(listed.url);
      this.#loaded.set(number, new Round(listed, await readFrames(frames), events));
    }
    return this.#loaded.get(number);
  }

  callsIn(round) {
    return this.commentary.filter((call) => call.round === round.number);
  }

  /** The team of a side or of a robot. */
  teamOf(id) {
    return this.teams[id[0]];
  }

  nameOf(id) {
    return (this.teams[id] ?? this.scene.robots[id]).name;
  }

  roundName({ number, overtime }) {
    return overtime ? `Overtime ${number - this.rounds.findIndex((each) => each.overtime)}` : `Round ${number}`;
  }

  clock(tick) {
    const seconds = Math.floor(tick / this.scene.ticks_per_second);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  seconds(ticks) {
    return (ticks / this.scene.ticks_per_second).toFixed(1);
  }
}
