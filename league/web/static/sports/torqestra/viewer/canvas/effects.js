// Projectiles, and the marks that recent events leave. Each is a function of its age, so scrubbing shows it too.

import { radians } from "../numbers.js";
import { AMBER, CHALK, CYAN, NIGHT, RED, TURN, along, angleOf, chip, disc, line, ring } from "./brush.js";

export const LONGEST_EFFECT_S = 2;
const LIFE_S = { swing: 0.3, spark: 0.35, damage: 0.95, point: 0.7, blast: 0.9, award: LONGEST_EFFECT_S };
const SPARKS = 7;

/** From 0 when the event happens to 1 when its mark has gone. */
const ageOf = ({ picture, replay }, event, life) => (picture.time - event.tick) / replay.scene.ticks_per_second / life;

const fading = (age) => Math.min(1, (1 - age) * 4);

export function endsOf(view, hit) {
  const [fromX, fromY, toX, toY] = hit.after.line_mm;
  return [view.at({ x_mm: fromX, y_mm: fromY }), view.at({ x_mm: toX, y_mm: toY })];
}

/** A launcher recoils, and the rest lunge. */
export function thrustOf(sheet, id) {
  const shot = sheet.recent.findLast((event) => event.type === "fire" && event.actor === id);
  const left = shot && !sheet.still ? Math.max(0, 1 - ageOf(sheet, shot, LIFE_S.swing)) : 0;
  return left * (sheet.replay.scene.robots[id].ranged ? -0.22 : 0.3);
}

export function paintProjectiles({ pen, view, replay, picture, radius }) {
  for (const shot of picture.projectiles) {
    const head = view.at(shot);
    const tail = along(head, radians(shot.heading) + TURN / 4, radius * 1.5);
    const { colour } = replay.teamOf(shot.shooter);
    line(pen, tail, head, { strokeStyle: colour, lineWidth: radius * 0.36, globalAlpha: 0.7 });
    line(pen, tail, head, { strokeStyle: CYAN, lineWidth: radius * 0.12 });
    disc(pen, head, radius * 0.38, CYAN, 0.35);
    disc(pen, head, radius * 0.18, CHALK);
  }
}

function paintHit(sheet, hit) {
  const { pen, view, radius, size, still, targets } = sheet;
  const [from, to] = endsOf(view, hit);
  const angle = angleOf(from, to);
  const wounded = hit.after.integrity < hit.before.integrity;
  const look = wounded ? { fill: RED } : { fill: NIGHT, ink: CHALK, edge: CHALK };
  const flash = ageOf(sheet, hit, LIFE_S.spark);
  if (flash < 1 && !still) {
    line(pen, along(from, angle, radius), to, { strokeStyle: CHALK, lineWidth: 1.5, globalAlpha: 0.5 * (1 - flash) });
    disc(pen, to, radius * 0.42 * (1 - flash), AMBER, 0.85);
    disc(pen, to, radius * 0.22 * (1 - flash), CHALK);
    for (let spark = 0; spark < SPARKS; spark++) {
      const way = hit.position + (spark * TURN) / SPARKS;
      const ends = [0.3 + flash * 0.8, 0.65 + flash * 0.6].map((reach) => along(to, way, radius * reach));
      line(pen, ...ends, { strokeStyle: AMBER, lineWidth: Math.max(1, radius * 0.08), globalAlpha: 1 - flash });
    }
  }
  const age = ageOf(sheet, hit, LIFE_S.damage);
  if (age >= 1) return;
  // Always to the attacker's left, so that two robots trading blows have a side each.
  const place = along(to, angle - TURN / 4, radius * (1.15 + (still ? 0 : age * 0.6)) + size * 0.6);
  chip(pen, place, `−${hit.after.damage}`, { size: size + 1, ...look, globalAlpha: still ? 1 : fading(age) });
  targets.push({ ...place, reach: size * 1.4, event: hit }, { ...to, reach: radius * 0.4, event: hit });
}

function paintAward(sheet, event, place, side, life, size) {
  const age = ageOf(sheet, event, life);
  if (age >= 1) return;
  const { colour } = sheet.replay.teams[side];
  const raised = { x: place.x, y: place.y - (sheet.still ? 0 : age * size) };
  const globalAlpha = sheet.still ? 1 : fading(age);
  chip(sheet.pen, raised, `+${event.after.score - event.before.score}`, { size, fill: colour, globalAlpha });
}

function paintDisable(sheet, event) {
  const { pen, centres, radius, size, still } = sheet;
  const centre = centres[event.target];
  const age = ageOf(sheet, event, LIFE_S.blast);
  if (age < 1 && !still) {
    const reach = radius * (1 + 2.4 * Math.sqrt(age));
    disc(pen, centre, reach, AMBER, 0.35 * (1 - age) ** 2);
    ring(pen, centre, reach, { strokeStyle: AMBER, lineWidth: radius * 0.2 * (1 - age), globalAlpha: 1 - age });
  }
  paintAward(sheet, event, centre, event.after.side, LIFE_S.award, size + 4);
}

function paintPoint(sheet, event) {
  const { zones, zone_radius_mm } = sheet.replay.scene.arena;
  const centre = sheet.view.at(zones[event.target]);
  const beside = along(centre, TURN * 0.6, zone_radius_mm * sheet.view.scale + sheet.size * 1.3);
  paintAward(sheet, event, beside, event.actor, LIFE_S.point, sheet.size);
}

const PAINTERS = { hit: paintHit, disable: paintDisable, zone_point: paintPoint };

export function paintEffects(sheet) {
  for (const event of sheet.recent) PAINTERS[event.type]?.(sheet, event);
}
