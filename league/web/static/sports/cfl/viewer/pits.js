// Each robot's running tallies, and the damage to each of its parts.

import { SIDES, capitalised, counted, html, part } from "./dom.js";

export function pits(root, player) {
  const blank = part(root, "harm").content.firstElementChild;
  return () => {
    for (const side of SIDES) {
      const pit = part(root, `pit-${side}`);
      const robot = player.robots[`${side}1`];
      const { name, portrait } = player.scene.robots[`${side}1`];
      pit.querySelector("h2 bdi").textContent = name;
      for (const tally of pit.querySelectorAll("[data-tally]")) tally.textContent = robot[tally.dataset.tally];
      part(pit, "harms").replaceChildren(...robot.parts.map((state, index) => {
        const harm = blank.cloneNode(true);
        const status = state.stopped_by ? `Stopped ${player.scene.stops[state.stopped_by]}` : "Running";
        mark(harm.querySelector("svg"), state, portrait.parts[index]);
        harm.querySelector("p").textContent = robot.parts.length > 1 ? `Part ${index + 1}: ${status}` : status;
        harm.querySelector("ul").append(
          ...findings(state, player.scene).map(([what, how]) => html("li", {}, html("b", {}, what), ` ${how}`)));
        return harm;
      }));
    }
  };
}

function mark(diagram, state, design) {
  diagram.dataset.wheels = design.wheels ? "yes" : "no";
  for (const drawn of diagram.querySelectorAll("[data-zone]")) {
    const { hits, worst_tier: tier, open } = state.zones[drawn.dataset.zone];
    Object.assign(drawn.dataset, { tier: hits ? tier : "", open: open ? "yes" : "no" });
    drawn.querySelector("text").textContent = tier;
  }
  diagram.querySelectorAll("[data-lost]").forEach((cross, side) => { cross.dataset.lost = state.wheels_lost[side]; });
}

function findings({ zones, wheels_lost: lost, stalled, dead }, scene) {
  const struck = scene.zones.filter((name) => zones[name].hits).map((name) => {
    const { hits, worst_tier: tier, open } = zones[name];
    const isLanding = name === "underside";
    const worst = `${hits > 1 ? "up to " : ""}${scene.tiers[tier]}${isLanding ? "" : " damage"}`;
    return [capitalised(name), `${counted(hits, isLanding ? "landing" : "hit")}, ${tier ? worst : "no harm"}${open ? ", opened" : ""}`];
  });
  return [
    ...struck,
    ...["Left side", "Right side"].flatMap((side, index) => (lost[index] ? [[side, `${counted(lost[index], "wheel")} lost`]] : [])),
    ...stalled.map((number) => [`Weapon ${number}`, "stalled"]),
    ...dead.map((number) => [`Weapon ${number}`, "broken"]),
  ];
}
