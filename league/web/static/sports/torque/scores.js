// What the board and the viewer have in common: each team's meters, and the caption of each cube.

import { capitalised, element, part, symbol, write } from "./dom.js";
import { readingsOf } from "./twists.js";

export const SIDES = ["A", "B"];
export const SEATS = ["A1", "A2", "B1", "B2"];
export const other = (side) => (side === "A" ? "B" : "A");

export function showTeams(root, teams) {
  for (const side of SIDES) {
    root.style.setProperty(`--kit-${side}`, teams[side].kit);
    write(part(root, `name-${side}`), teams[side].name);
  }
}

/** `active` is the side that has the turn, if either does. */
export function showMeters(root, teams, limits, active) {
  for (const side of SIDES) {
    const [panel, team] = [part(root, `team-${side}`), teams[side]];
    panel.classList.toggle("active", side === active);
    for (const meter of ["health", "rage", "mana"]) {
      const gauge = part(panel, meter);
      gauge.style.setProperty("--level", Math.min(1, team[meter] / limits[meter]));
      write(gauge.querySelector("b"), meter === "mana" && team.extra_mana ? `${team.mana}+${team.extra_mana}` : team[meter]);
    }
    write(part(panel, "hyper"), team.hyper === "choosing" ? "Hyper" : capitalised(team.hyper ?? " ").trim());
  }
}

const figure = (reading, value, name) => element("span", "figure", symbol(reading), element("span", "what", ` ${name} `), element("b", "", value));

/** A knight's figures are its team's, which include every bonus. */
export function showReadings(card, { role, faces }, cube, team) {
  const aims = readingsOf(cube, faces);
  const figures = role === "knight"
    ? [["move", team.position, "Position"], ["attack", team.attack, "Attack"], ["defence", team.defence, "Defence"]]
    : [["moon", aims.moon, "Moon aim"], ["star", aims.star, "Star aim"]];
  const readings = part(card, "readings");
  if (readings.dataset.shown === String(figures)) return;
  readings.dataset.shown = figures;
  readings.replaceChildren(...figures.map((each) => figure(...each)));
}
