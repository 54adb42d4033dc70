// One picture, layer by layer.

import { clamp } from "../numbers.js";
import { paintCover, paintFloor, paintZones } from "./arena.js";
import { CHALK, line, ring } from "./brush.js";
import { paintAttack, paintSectors } from "./diagram.js";
import { LONGEST_EFFECT_S, paintEffects, paintProjectiles, thrustOf } from "./effects.js";
import { paintPlates } from "./plates.js";
import { paintRobot } from "./robot.js";

/** Returns what can be chosen in it: points, each with a reach and either a robot or an event. */
export function paint(pen, view, player, picture, still) {
  const { replay, round, hit } = player;
  const radius = replay.scene.arena.robot_radius_mm * view.scale;
  const ids = Object.keys(picture.robots);
  const centres = Object.fromEntries(ids.map((id) => [id, view.at(picture.robots[id])]));
  const sheet = {
    pen, view, replay, round, picture, still, radius, centres,
    size: clamp(Math.round(view.width / 64), 11, 16),
    recent: round.recent(picture.tick, LONGEST_EFFECT_S * replay.scene.ticks_per_second),
    targets: ids.map((id) => ({ ...centres[id], reach: radius, robot: id })),
  };
  const involved = hit ? [hit.actor, hit.target] : [];

  paintFloor(sheet);
  paintZones(sheet);
  paintCover(sheet);
  if (player.robot && !hit) paintChoice(sheet, player.robot);
  paintRobots(sheet, ids.filter((id) => !involved.includes(id)));
  paintProjectiles(sheet);
  if (hit) {
    paintSectors(sheet, hit);
    paintRobots(sheet, involved, hit);
    paintPlates(sheet, [hit.actor]);
    paintAttack(sheet, hit);
  } else {
    paintPlates(sheet, ids);
    paintEffects(sheet);
  }
  return sheet.targets;
}

function paintRobots(sheet, ids, hit) {
  const { pen, replay, round, picture, centres, radius } = sheet;
  const wrecksFirst = ids.toSorted((one, other) => picture.robots[other].disabled - picture.robots[one].disabled);
  for (const id of wrecksFirst) {
    paintRobot(pen, replay, id, {
      state: picture.robots[id],
      fresh: round.fresh(id),
      centre: centres[id],
      radius,
      thrust: hit ? 0 : thrustOf(sheet, id),
      litSector: id === hit?.target && hit.after.sector,
    });
  }
}

/** A ring round the chosen robot, and a line to its target. */
function paintChoice({ pen, picture, centres, radius }, id) {
  const { target } = picture.robots[id];
  const dotted = { strokeStyle: CHALK, globalAlpha: 0.45, lineWidth: 1.5, dash: [2, 6] };
  if (target) line(pen, centres[id], centres[target], dotted);
  ring(pen, centres[id], radius * 1.27 + 1, { strokeStyle: CHALK, lineWidth: 2 });
}
