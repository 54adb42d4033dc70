// A chosen hit, drawn over the arena: the line of attack, and the sectors of the robot that it struck.

import { clamp, exact, radians } from "../numbers.js";
import { AMBER, CHALK, NIGHT, RED, TURN, along, angleOf, chip, disc, line, ring, setFont, using } from "./brush.js";
import { endsOf } from "./effects.js";

const REACH = 2.5;
const LABELLED_FROM_PX = 18;

const sectorsOf = ({ replay, picture }, hit) => Object.entries(replay.scene.sectors).map(([name, edges]) => {
  const [start, end] = edges.map((edge) => radians(picture.robots[hit.target].heading + edge) - TURN / 4);
  return { name, start, end, struck: name === hit.after.sector };
});

/** Dims all that is drawn so far, and lays the sectors on the floor. */
export function paintSectors(sheet, hit) {
  const { pen, view, centres, radius, size } = sheet;
  const centre = centres[hit.target];
  using(pen, { fillStyle: NIGHT, globalAlpha: 0.6 }, () => pen.fillRect(0, 0, view.width, view.height));
  for (const { name, start, end, struck } of sectorsOf(sheet, hit)) {
    const colour = struck ? AMBER : CHALK;
    using(pen, { fillStyle: colour, strokeStyle: colour, globalAlpha: struck ? 0.3 : 0.05 }, () => {
      pen.moveTo(centre.x, centre.y);
      pen.arc(centre.x, centre.y, radius * REACH, start, end);
      pen.closePath();
      pen.fill();
      Object.assign(pen, { globalAlpha: struck ? 1 : 0.3, lineWidth: struck ? 2 : 1 });
      pen.stroke();
      if (struck || radius < LABELLED_FROM_PX) return;
      const { x, y } = along(centre, (start + end) / 2, radius * (REACH - 0.6));
      pen.globalAlpha = 0.7;
      setFont(pen, size - 1);
      pen.fillText(name.toUpperCase(), x, y);
    });
  }
}

export function paintAttack(sheet, hit) {
  const { pen, view, radius } = sheet;
  const [from, to] = endsOf(view, hit);
  const angle = angleOf(from, to);
  const head = Math.max(7, radius * 0.38);
  for (const [strokeStyle, lineWidth] of [[NIGHT, 7], [AMBER, 3]]) {
    line(pen, from, to, { strokeStyle, lineWidth });
    for (const turn of [-0.5, 0.5]) line(pen, along(to, angle + turn, -head), to, { strokeStyle, lineWidth });
  }
  disc(pen, from, 4, AMBER);
  ring(pen, from, 4, { strokeStyle: NIGHT, lineWidth: 2 });

  paintNotes(sheet, hit, from.y >= to.y ? -1 : 1);
}

/** Above the robot that was struck or, with a `way` of 1, below it: whichever the attack did not come from. */
function paintNotes({ pen, view, replay, centres, radius, size }, { target, before, after }, way) {
  const absorbed = exact(before.armour - after.armour);
  const wound = exact(before.integrity - after.integrity);
  const notes = [
    [replay.nameOf(target), replay.teamOf(target).colour],
    [(before.armour ? `${after.sector} armour −${absorbed}` : `no ${after.sector} armour`).toUpperCase(), AMBER],
    wound && [`${after.component} −${wound}`.toUpperCase(), RED],
  ].filter(Boolean);
  const step = size * 1.65;
  const half = (notes.length * step) / 2;
  const x = clamp(centres[target].x, size * 5.5, view.width - size * 5.5);
  const middle = clamp(centres[target].y + way * (radius * REACH + half + 2), half, view.height - half);
  notes.forEach(([text, fill], index) => {
    chip(pen, { x, y: middle - half + (index + 0.5) * step }, text, { size: size + 1, fill });
  });
}
