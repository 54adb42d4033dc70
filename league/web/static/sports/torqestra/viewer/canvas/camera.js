// Chooses what part of the arena is in view. A shot depends only on the moment, so a link gives the same picture.

import { clamp, mix } from "../numbers.js";

const APRON_MM = 500;
const ROOM_MM = { action: 2300, follow: 5000, hit: 3200 };
const CLOSEST_ACTION_MM = 11_000;

function boxAround(points, room) {
  const xs = points.map((point) => point.x_mm);
  const ys = points.map((point) => point.y_mm);
  return [Math.min(...xs) - room, Math.min(...ys) - room, Math.max(...xs) + room, Math.max(...ys) + room];
}

/** Every robot still in play within a second and a half of that second. */
function actionAround(round, second, ticksPerSecond) {
  const frames = [-1.5, -0.5, 0.5, 1.5].map(
    (offset) => round.frames[clamp(Math.round((second + offset) * ticksPerSecond), 0, round.ticks)],
  );
  const ids = Object.keys(frames[0].robots);
  // A new wreck stays in view for a while.
  const earlier = round.frames[Math.max(0, frames[0].tick - ticksPerSecond)];
  const live = ids.filter((id) => !earlier.robots[id].disabled);
  return boxAround(frames.flatMap((frame) => live.map((id) => frame.robots[id])), ROOM_MM.action);
}

/** A quadratic B-spline through each second's box. All three boxes hold this moment, so their blend does. */
function actionBox({ round, replay }, time) {
  const ticksPerSecond = replay.scene.ticks_per_second;
  const second = Math.round(time / ticksPerSecond);
  const past = time / ticksPerSecond - second;
  const weights = [(0.5 - past) ** 2 / 2, 0.75 - past ** 2, (0.5 + past) ** 2 / 2];
  const boxes = [-1, 0, 1].map((offset) => actionAround(round, second + offset, ticksPerSecond));
  return boxes[0].map((_, edge) => boxes.reduce((sum, box, index) => sum + box[edge] * weights[index], 0));
}

function subjectOf(player, picture, whole) {
  if (player.hit) {
    const [x_mm, y_mm] = player.hit.after.line_mm;
    return { box: boxAround([{ x_mm, y_mm }, picture.robots[player.hit.target]], ROOM_MM.hit) };
  }
  if (player.camera === "arena") return { box: whole };
  if (player.followed) return { box: boxAround([picture.robots[player.followed]], ROOM_MM.follow) };
  return { box: actionBox(player, picture.time), least: CLOSEST_ACTION_MM };
}

/** The middle of the view in millimetres, and its pixels to a millimetre. */
export function shotFor(player, picture, width, height) {
  const { width_mm, height_mm } = player.replay.scene.arena;
  const whole = [-APRON_MM, -APRON_MM, width_mm + APRON_MM, height_mm + APRON_MM];
  const fit = ([west, south, east, north], least = 0) =>
    Math.min(width / Math.max(least, east - west), height / Math.max(least, north - south));
  const { box, least } = subjectOf(player, picture, whole);
  const scale = Math.max(fit(box, least), fit(whole));
  const middle = (axis, pixels) => {
    const half = Math.min(pixels / scale, whole[axis + 2] - whole[axis]) / 2;
    return clamp((box[axis] + box[axis + 2]) / 2, whole[axis] + half, whole[axis + 2] - half);
  };
  return { x_mm: middle(0, width), y_mm: middle(1, height), scale };
}

export function shotBetween(from, to, progress) {
  const eased = progress * progress * (3 - 2 * progress);
  return Object.fromEntries(Object.keys(to).map((key) => [key, mix(from[key], to[key], eased)]));
}

/** `at` places a point of the arena on the canvas, where y runs the other way. */
export function viewOf(shot, width, height) {
  const at = ({ x_mm, y_mm }) => ({
    x: width / 2 + (x_mm - shot.x_mm) * shot.scale,
    y: height / 2 - (y_mm - shot.y_mm) * shot.scale,
  });
  return { at, width, height, scale: shot.scale };
}
