// A match's replay as the API gives it. Each round is fetched once, when it is first wanted.

import { fetchJson } from "../../../js/replay-data.js";
import { asClock } from "./dom.js";
import { readFrames } from "./frames.js";
import { Round } from "./round.js";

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
    return asClock(Math.floor(tick / this.scene.ticks_per_second));
  }

  seconds(ticks) {
    return (ticks / this.scene.ticks_per_second).toFixed(1);
  }
}
