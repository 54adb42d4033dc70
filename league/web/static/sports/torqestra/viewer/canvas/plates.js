// The plate that goes about with each robot: its number, name, core, battery and heat.

import { readingsOf } from "../gauges.js";
import { clamp } from "../numbers.js";
import { AMBER, CHALK, CYAN, GREEN, NIGHT, RED, TURN, chip, setFont, using } from "./brush.js";

const LOW_CORE = 0.3;
const NAMED_FROM_PX = 12;
const LONGEST_NAME = 14;

/** Upwards, but pushed away by the robots nearby, so that plates part smoothly in a brawl. */
function openDirection(id, centres, radius) {
  const own = centres[id];
  let [x, y] = [0, -0.12];
  for (const other of Object.values(centres)) {
    const distance = Math.hypot(own.x - other.x, own.y - other.y);
    const push = distance && Math.min(1, (2 * radius) / distance) ** 3 / distance;
    x += (own.x - other.x) * push;
    y += (own.y - other.y) * push;
  }
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

/** Round for side A and square for side B, as everywhere in the viewer. */
function paintNumber(pen, { x, y }, size, { side, slot }, team) {
  using(pen, { fillStyle: team.colour }, () => {
    if (side === "A") pen.arc(x, y, size * 0.64, 0, TURN);
    else pen.rect(x - size * 0.58, y - size * 0.58, size * 1.16, size * 1.16);
    pen.fill();
    pen.fillStyle = NIGHT;
    pen.fillText(slot, x, y + size * 0.06);
  });
}

function paintBars(pen, x, y, width, unit, { core, battery, heat }, overheated) {
  const half = width / 2 - 1;
  const bars = [
    [x, y, width, unit * 1.5, core.share, core.share < LOW_CORE ? RED : GREEN],
    [x, y + unit * 1.5 + 1, half, unit, battery.share, CYAN],
    [x + half + 2, y + unit * 1.5 + 1, half, unit, heat.share, overheated ? RED : AMBER],
  ];
  for (const [left, top, full, height, share, colour] of bars) {
    pen.fillStyle = "#3a4666";
    pen.fillRect(left, top, full, height);
    pen.fillStyle = colour;
    pen.fillRect(left, top, full * share, height);
  }
}

function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

function alarmOf(replay, { drive, immobilised_ticks_left, overheated }) {
  if (drive === 0) return `NO DRIVE ${replay.seconds(immobilised_ticks_left)}`;
  return overheated ? "OVERHEATED" : "";
}

function paintPlate({ pen, view, replay, round, picture, centres, radius, size, targets }, id) {
  const robot = replay.scene.robots[id];
  const state = picture.robots[id];
  const centre = centres[id];
  const name = radius >= NAMED_FROM_PX ? shortened(robot.name) : "";
  const barWidth = Math.max(size * (name ? 3.2 : 1.8), pen.measureText(name).width);
  const [width, height] = [barWidth + size * 1.9, size * (name ? 2.15 : 1.45)];
  const open = openDirection(id, centres, radius);
  const reach = radius * 1.25 + Math.min(width / 2 / Math.abs(open.x), height / 2 / Math.abs(open.y));
  const x = clamp(centre.x + open.x * reach, width / 2, view.width - width / 2);
  const y = clamp(centre.y + open.y * reach, height / 2, view.height - height / 2);
  const [left, top] = [x - width / 2, y - height / 2];

  using(pen, { fillStyle: NIGHT, globalAlpha: 0.82 }, () => {
    pen.roundRect(left, top, width, height, 4);
    pen.fill();
  });
  paintNumber(pen, { x: left + size * 0.8, y }, size, robot, replay.teamOf(id));
  pen.fillStyle = CHALK;
  pen.fillText(name, left + size * 1.6 + barWidth / 2, top + size * 0.7);
  const readings = readingsOf(replay.scene, state, round.fresh(id));
  const barsTop = top + height - size * (name ? 0.85 : 1.05);
  paintBars(pen, left + size * 1.6, barsTop, barWidth, size * 0.22, readings, state.overheated);

  const alarm = alarmOf(replay, state);
  if (alarm) {
    const away = (open.y > 0 ? 1 : -1) * (height / 2 + size * 0.7);
    const fits = y + away > size && y + away < view.height - size;
    chip(pen, { x, y: fits ? y + away : y - away }, alarm, { size: size - 1, fill: RED });
  }
  targets.push({ x, y, reach: width / 2, robot: id });
}

export function paintPlates(sheet, ids) {
  const { pen, view, picture, centres, radius, size } = sheet;
  setFont(pen, size);
  for (const id of ids) {
    const { x, y } = centres[id];
    const inView = x > -radius && y > -radius && x < view.width + radius && y < view.height + radius;
    if (inView && !picture.robots[id].disabled) paintPlate(sheet, id);
  }
}
