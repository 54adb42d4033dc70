// One robot, from the same layers as its portrait, with the wear that its state shows.

import { radians, shareOf } from "../numbers.js";
import { AMBER, NIGHT, RED, STEEL, TURN, disc, ring, using } from "./brush.js";

const ORIGIN = { x: 0, y: 0 };
const WRECKED = { team: "#3b4152", other: "#262b38", edge: "#69738a" };
// Side B wears these across its hull, so that colour is not the only way to tell the teams apart.
const STRIPES = new Path2D(
  [-38, -18, 2, 22].map((y) => `M-50 ${y + 22}L0 ${y}L50 ${y + 22}v8L0 ${y + 8}L-50 ${y + 30}Z`).join(""),
);
const CRACKS = new Path2D("M-24-22-8-9-13 2 2 9-2 27M-8-9 9-14 22-4M2 9 20 17");

const paths = new WeakMap();

function pathOf(layer) {
  if (!paths.has(layer)) paths.set(layer, new Path2D(layer.d));
  return paths.get(layer);
}

function paintLayers(pen, layers, { colour, striped, wrecked }) {
  for (const layer of layers) {
    const path = pathOf(layer);
    const isHull = layer.fill === "team";
    pen.globalAlpha = layer.opacity;
    if (layer.edge) {
      pen.strokeStyle = wrecked ? WRECKED.edge : layer.edge;
      pen.stroke(path);
    }
    if (wrecked) pen.fillStyle = isHull ? WRECKED.team : WRECKED.other;
    else pen.fillStyle = isHull ? colour : layer.fill;
    pen.fill(path);
    if (isHull && striped) {
      using(pen, { fillStyle: NIGHT, globalAlpha: 0.36 }, () => {
        pen.clip(path);
        pen.fill(STRIPES);
      });
    }
  }
  pen.globalAlpha = 1;
}

/** Each arc thins as it wears, inside the ghost of what it was. One that is gone leaves a red trace. */
function paintArmour(pen, panels, inner, state, fresh, litSector) {
  for (const { sector, start_deg, end_deg, thickness } of panels) {
    const stroke = (width, settings, dash = []) => using(pen, { lineWidth: width, ...settings }, () => {
      pen.setLineDash(dash);
      pen.arc(0, 0, inner + width / 2, radians(start_deg) - TURN / 4, radians(end_deg) - TURN / 4);
      pen.stroke();
    });
    const left = shareOf(state.armour[sector], fresh.armour[sector]);
    const lit = sector === litSector;
    stroke(thickness, { strokeStyle: lit ? AMBER : STEEL, globalAlpha: lit ? 0.5 : 0.14 });
    if (left > 0) stroke(Math.max(2, thickness * left), { strokeStyle: lit ? AMBER : STEEL });
    else if (!state.disabled) stroke(2.5, { strokeStyle: RED }, [6, 6]);
  }
}

/** `thrust` moves the weapon forwards, as a share of the robot's radius. */
export function paintRobot(pen, replay, id, { state, fresh, centre, radius, thrust = 0, litSector }) {
  const { artwork, robots } = replay.scene;
  const { portrait, side } = robots[id];
  const look = { colour: replay.teamOf(id).colour, striped: side === "B", wrecked: state.disabled };
  using(pen, { lineWidth: 2.6, lineJoin: "round" }, () => {
    pen.translate(centre.x, centre.y);
    pen.scale(radius / artwork.radius, radius / artwork.radius);
    if (!state.disabled) disc(pen, ORIGIN, artwork.radius * 1.27, state.overheated ? RED : look.colour, 0.42);
    disc(pen, ORIGIN, artwork.radius * 1.04, NIGHT, 0.8);
    pen.rotate(radians(state.heading));
    paintLayers(pen, portrait.body, look);
    if (state.disabled) {
      ring(pen, ORIGIN, artwork.radius - 2, { strokeStyle: look.colour, globalAlpha: 0.55, lineWidth: 4 });
      using(pen, { strokeStyle: "#e2703a", lineWidth: 3 }, () => pen.stroke(CRACKS));
    }
    if (!state.disabled || litSector) paintArmour(pen, portrait.armour, artwork.armour_radius, state, fresh, litSector);
    const broken = state.disabled || state.weapon === 0;
    if (broken) pen.rotate(0.3);
    pen.translate(0, (broken ? 0.25 : -thrust) * artwork.radius);
    paintLayers(pen, portrait.weapon, { ...look, wrecked: broken });
  });
}

/** Nose up and filling a square canvas, as the panels show it. */
export function paintLikeness(pen, size, { replay, round, frame }, id) {
  pen.clearRect(0, 0, size, size);
  paintRobot(pen, replay, id, {
    state: { ...frame.robots[id], heading: 0 },
    fresh: round.fresh(id),
    centre: { x: size / 2, y: size * 0.53 },
    radius: size * 0.365,
  });
}
