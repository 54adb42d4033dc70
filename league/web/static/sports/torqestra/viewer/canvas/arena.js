// The floor, the zones and the cover.

import { AMBER, CHALK, NIGHT, TURN, along, disc, line, ring, setFont, using } from "./brush.js";

const FLOOR = "#1b2744";
const MARKINGS = "#6f83b3";
const GRID_MM = 1000;
const END_SHARE = 0.15;

function boxOf(view, west_mm, south_mm, east_mm, north_mm) {
  const { x, y } = view.at({ x_mm: west_mm, y_mm: north_mm });
  return [x, y, (east_mm - west_mm) * view.scale, (north_mm - south_mm) * view.scale];
}

export function paintFloor({ pen, view, replay, round }) {
  const { width_mm, height_mm } = replay.scene.arena;
  const floor = boxOf(view, 0, 0, width_mm, height_mm);
  const [left, top, width, height] = floor;
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, view.width, view.height);
  pen.fillStyle = FLOOR;
  pen.fillRect(...floor);
  using(pen, { fillStyle: MARKINGS, globalAlpha: 0.11 }, () => {
    for (let mm = GRID_MM; mm < width_mm; mm += GRID_MM) pen.fillRect(left + mm * view.scale - 0.5, top, 1, height);
    for (let mm = GRID_MM; mm < height_mm; mm += GRID_MM) pen.fillRect(left, top + mm * view.scale - 0.5, width, 1);
  });
  for (const [side, team] of Object.entries(replay.teams)) paintEnd(pen, floor, team, side === round.west);
  for (const start of Object.values(round.frames[0].robots)) {
    const radius = replay.scene.arena.robot_radius_mm * view.scale * 1.35;
    ring(pen, view.at(start), radius, { strokeStyle: MARKINGS, globalAlpha: 0.5, dash: [4, 4] });
  }
  const wall = 160 * view.scale;
  using(pen, { strokeStyle: "#4a5d8f", lineWidth: wall }, () => {
    pen.strokeRect(left - wall / 2, top - wall / 2, width + wall, height + wall);
  });
}

/** The end from which a team starts, in its colour and with its name along the wall. */
function paintEnd(pen, [left, top, width, height], team, isWest) {
  const depth = width * END_SHARE;
  using(pen, { fillStyle: team.colour, globalAlpha: 0.13 }, () => {
    pen.translate(isWest ? left : left + width, top + height / 2);
    pen.rotate(isWest ? -TURN / 4 : TURN / 4);
    pen.fillRect(-height / 2, 0, height, depth);
    pen.globalAlpha = 0.6;
    pen.fillRect(-height / 2, depth, height, 1.5);
    // One size, scaled: a font for every step of a zoom would be slow and would shimmer.
    setFont(pen, 40);
    const zoom = depth / 140;
    pen.scale(zoom, zoom);
    pen.fillText(team.name.toUpperCase(), 0, 36, (height * 0.9) / zoom);
  });
}

export function paintZones({ pen, view, replay, picture, size }) {
  const { arena, zone_interval_ticks } = replay.scene;
  const radius = arena.zone_radius_mm * view.scale;
  for (const [name, place] of Object.entries(arena.zones)) {
    const centre = view.at(place);
    const zone = picture.zones[name];
    const team = zone?.holder && replay.teams[zone.holder];
    const colour = team ? team.colour : zone?.contested ? CHALK : MARKINGS;
    const lineWidth = Math.max(1.5, radius * 0.025);
    const dash = zone?.contested || !zone ? [radius * 0.16, radius * 0.12] : [];
    if (zone) disc(pen, centre, radius, colour, team ? 0.27 : 0.09);
    ring(pen, centre, radius, { strokeStyle: colour, lineWidth, dash, globalAlpha: zone ? 1 : 0.35 });
    if (team) {
      const share = (zone.timer_ticks + picture.time - picture.tick) / zone_interval_ticks;
      ring(pen, centre, radius - lineWidth * 2.2, { strokeStyle: colour, lineWidth: lineWidth * 3.4, share });
    }
    const state = team ? team.code : zone ? (zone.contested ? "CONTESTED" : "") : "CLOSED";
    using(pen, { fillStyle: zone?.contested ? AMBER : CHALK, globalAlpha: state && zone ? 0.9 : 0.5 }, () => {
      setFont(pen, size);
      pen.textAlign = "left";
      // Off the line between the two ends, along which most fights are joined.
      const { x, y } = along(centre, (place.y_mm > arena.height_mm / 2 ? TURN : -TURN) / 9, radius + size * 1.5);
      pen.fillText(state, x, y);
      Object.assign(pen, { fillStyle: CHALK, globalAlpha: 0.5 });
      pen.fillText(name.toUpperCase(), x, y - (state ? size * 1.1 : 0));
    });
  }
}

export function paintCover({ pen, view, replay }) {
  for (const { west_mm, south_mm, east_mm, north_mm } of replay.scene.arena.covers) {
    const [x, y, width, height] = boxOf(view, west_mm, south_mm, east_mm, north_mm);
    const rim = Math.min(width, height) * 0.12;
    pen.fillStyle = `${NIGHT}70`;
    pen.fillRect(x + rim * 0.7, y + rim * 0.7, width, height);
    pen.fillStyle = "#566891";
    pen.fillRect(x, y, width, height);
    pen.fillStyle = "#36446a";
    pen.fillRect(x + rim, y + rim, width - 2 * rim, height - 2 * rim);
    const brace = { strokeStyle: "#566891", lineWidth: rim * 0.5 };
    line(pen, { x: x + rim, y: y + rim }, { x: x + width - rim, y: y + height - rim }, brace);
    line(pen, { x: x + width - rim, y: y + rim }, { x: x + rim, y: y + height - rim }, brace);
  }
}
