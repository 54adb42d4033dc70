// A robot's readings: how full each is, and its text.

import { setGauge } from "./dom.js";
import { exact, shareOf } from "./numbers.js";

export function readingsOf(scene, state, fresh) {
  const worn = (left, whole) => ({ share: shareOf(left, whole), text: exact(left), whole });
  const charge = shareOf(state.energy_j, fresh.energy_j);
  const readings = {
    core: worn(state.core, fresh.core),
    drive: worn(state.drive, fresh.drive),
    weapon: worn(state.weapon, fresh.weapon),
    // Rounded so that neither reads as having reached its limit before it has.
    battery: { share: charge, text: `${Math.ceil(charge * 100)}%` },
    heat: { share: Math.min(1, state.heat / scene.overheat_at_hu), text: Math.floor(state.heat) },
  };
  for (const [sector, left] of Object.entries(state.armour)) readings[sector] = worn(left, fresh.armour[sector]);
  return readings;
}

export function showGauges(container, { replay, round, frame }, id, { withWholes = false } = {}) {
  const readings = readingsOf(replay.scene, frame.robots[id], round.fresh(id));
  for (const gauge of container.querySelectorAll("[data-gauge]")) {
    const { share, text, whole } = readings[gauge.dataset.gauge];
    setGauge(gauge, share, withWholes && whole !== undefined ? `${text}/${whole}` : text);
  }
}
