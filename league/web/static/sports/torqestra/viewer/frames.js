// Reads a round's stored frames into the shape that the match document gives them.

import { inflated } from "../../../js/replay-data.js";

const FORMAT = 1;
const NEWLINE = 10;
const SCORE_CHANNELS = 2;

export async function readFrames(base64) {
  const bytes = new Uint8Array(await inflated(base64).arrayBuffer());
  const bodyStart = bytes.indexOf(NEWLINE) + 1;
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, bodyStart)));
  if (header.format !== FORMAT) throw new Error(`Frames of format ${header.format} are unknown.`);
  const frames = Array.from(rows(header, bytes.subarray(bodyStart)), (row, tick) => frame(header, tick, row));
  if (frames.length !== header.ticks + 1) throw new Error("The frames are cut short.");
  return frames;
}

function* rows(header, bytes) {
  const size = SCORE_CHANNELS + header.robots.length * header.robot_channels.length
    + header.zones.length * header.zone_channels.length;
  const values = new Float64Array(size);
  const rates = new Float64Array(size);
  let at = 0;
  // By multiplying, because these numbers outgrow the 32 bits of a shift.
  const next = () => {
    for (let number = 0, scale = 1; ; scale *= 128) {
      const byte = bytes[at++] ?? 0;
      number += (byte & 127) * scale;
      if (byte < 128) return number;
    }
  };
  while (at < bytes.length) {
    for (let channel = -1, gap = next(); gap > 0; gap = next()) {
      const change = next();
      channel += gap;
      rates[channel] += change % 2 ? -(change + 1) / 2 : change / 2;
    }
    for (let channel = 0; channel < size; channel++) values[channel] += rates[channel];
    yield values;
  }
}

function frame(header, tick, row) {
  let at = SCORE_CHANNELS;
  const take = (channels) => {
    const taken = {};
    for (const [name, stepsPerUnit] of channels) taken[name] = row[at++] / stepsPerUnit;
    return taken;
  };
  const robots = {};
  const projectiles = [];
  const zones = {};
  for (const id of header.robots) {
    const raw = take(header.robot_channels);
    robots[id] = robotState(header, raw);
    if (raw.projectile) {
      const { projectile_x_mm: x_mm, projectile_y_mm: y_mm, projectile_heading: heading } = raw;
      projectiles.push({ shooter: id, x_mm, y_mm, heading });
    }
  }
  for (const name of header.zones) {
    const { state, timer_ticks } = take(header.zone_channels);
    const word = header.zone_states[state];
    zones[name] = { holder: word === "A" || word === "B" ? word : null, contested: word === "contested", timer_ticks };
  }
  return { tick, score: { A: row[0], B: row[1] }, robots, projectiles, zones };
}

function robotState(header, raw) {
  const { x_mm, y_mm, heading, speed, core, drive, weapon, energy_j, heat, front, right, rear, left } = raw;
  return {
    x_mm, y_mm, heading, speed, core, drive, weapon, energy_j, heat,
    armour: { front, right, rear, left },
    overheated: Boolean(raw.overheated),
    disabled: Boolean(raw.disabled),
    cooldown_ticks: raw.cooldown_ticks,
    immobilised_ticks_left: raw.immobilised_ticks_left,
    intent: header.intents[raw.intent],
    target: header.robots[raw.target - 1] ?? null,
  };
}
