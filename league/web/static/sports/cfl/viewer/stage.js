// The two robots, posed to show the exchange. A bout has no map, so where they stand is only illustration.

import { headlineOf } from "./captions.js";
import { SIDES, animate, part, svg } from "./dom.js";

const ACTION_MS = 1100;
// The share of the action at which the robots touch.
const IMPACT = 0.4;
const START_X = 160;
// How far a robot is turned from its attacker, by where it is struck.
const TURNS = { corner: 50, side: 90, wheels: 90 };

function machineOf(design, colour) {
  const pieces = design.pieces.map(({ at, shapes, weapon, motion, wheel }) => {
    const paths = shapes.map(({ d, fill }) => svg("path", { d, fill: fill === "team" ? colour : fill }));
    return svg("g", { transform: at }, svg("g", { "data-weapon": weapon, "data-motion": motion, "data-wheel": wheel?.join() }, ...paths));
  });
  return svg("g", { class: "machine" }, ...pieces, svg("path", { class: "out", d: "M-20-16l40 40m0-40l-40 40" }));
}

function showState(machine, { stopped_by: stoppedBy, stalled, dead, wheels_lost: lost }) {
  machine.classList.toggle("stopped", Boolean(stoppedBy));
  for (const weapon of machine.querySelectorAll("[data-weapon]")) {
    weapon.classList.toggle("idle", [...stalled, ...dead].includes(Number(weapon.dataset.weapon)));
  }
  for (const wheel of machine.querySelectorAll("[data-wheel]")) {
    const [side, place] = wheel.dataset.wheel.split(",").map(Number);
    wheel.classList.toggle("gone", place < lost[side]);
  }
}

const placed = ({ x, y = 0, turn, scale = 1 }) => `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;

/** A part's poses through the exchange, with their offsets. `sign` is −1 on the left, and 1 on the right. */
function posesOf(id, sign, events) {
  const facing = -90 * sign;
  const ready = { x: sign * START_X, turn: facing };
  const initiative = events.find(({ type }) => type === "initiative");
  if (!initiative) return [ready];
  if (!initiative.actor) return [ready, { x: sign * 75, y: sign * 35, turn: facing + 40 }];

  const suffered = (type) => events.find((each) => each.type === type && each.target === id && each.cause !== "stance");
  const isFlanked = initiative.cause === "outflanked" && initiative.target === id;
  const struck = suffered("hit");
  const turn = facing + (isFlanked ? (TURNS[struck?.after.zone] ?? TURNS.side) * (initiative.tick % 2 ? 1 : -1) : 0);
  const contact = { x: sign * (isFlanked ? 32 : 48), turn, offset: IMPACT };
  if (suffered("flip")) {
    const aloft = { x: sign * 85, turn: turn + 180, scale: 1.6, offset: 0.7 };
    return [ready, contact, aloft, { x: sign * 115, turn: turn + 340 }];
  }
  const control = suffered("control");
  if (control?.cause === "lift" && control.after.succeeded) return [ready, contact, { x: contact.x, turn, scale: 1.18 }];
  const thrownBack = control && control.after.succeeded !== false ? 45 : 0;
  const tier = struck?.after.tier ?? 0;
  return [ready, contact, { x: contact.x + sign * (thrownBack + 4 * tier), turn: turn + 5 * tier }];
}

function useWeapon(machine, poses, blow, duration) {
  const weapon = machine.querySelector(`[data-weapon="${blow?.after.weapon ?? 1}"]`);
  if (!blow || !weapon) return;
  if (weapon.dataset.motion === "whirl") poses[0].turn -= 720;
  if (weapon.dataset.motion === "strike") {
    animate(weapon, { scale: ["1", "1 0.6", "1 1.2", "1"], offset: [0, IMPACT - 0.1, IMPACT, 0.7] }, duration);
  }
}

export function stage(root, player) {
  const sparks = part(root, "sparks");
  const banner = part(root, "banner");
  const machines = SIDES.map((side) =>
    player.scene.robots[`${side}1`].portrait.parts.map((design) => machineOf(design, player.replay.teams[side].kit)));
  part(root, "robots").append(...machines.flat());

  return ({ stepped }) => {
    const { events } = player;
    const duration = ACTION_MS / Math.max(1, player.speed);
    for (const each of part(root, "stage").getAnimations({ subtree: true })) if (!each.animationName) each.cancel();
    SIDES.forEach((side, index) => {
      const [id, sign] = [`${side}1`, 2 * index - 1];
      const robot = player.robots[id];
      let waiting = 0;
      machines[index].forEach((machine, place) => {
        showState(machine, robot.parts[place]);
        if (place + 1 !== robot.part) {
          // A multibot's other parts wait along the walls.
          const spot = { x: sign * (195 - 50 * Math.floor(waiting / 2)), y: waiting % 2 ? 86 : -86 };
          machine.style.transform = placed({ ...spot, turn: -90 * sign, scale: 0.45 });
          waiting += 1;
          return;
        }
        const poses = posesOf(id, sign, events);
        machine.style.transform = placed(poses.at(-1));
        if (!stepped) return;
        const blow = events.find(({ type, actor, cause }) => actor === id && (["hit", "flip"].includes(type) || cause === "lift"));
        useWeapon(machine, poses, blow, duration);
        animate(machine, poses.map((pose) => ({ transform: placed(pose), offset: pose.offset, easing: "ease-in-out" })), duration);
      });
    });

    const tiers = events.filter(({ type }) => type === "hit").map(({ after }) => after.tier);
    sparks.style.scale = tiers.length ? 0.3 + 0.1 * Math.max(...tiers) : 0;
    if (stepped) animate(sparks, { opacity: [0, 0, 1, 1], offset: [0, IMPACT, IMPACT, 1] }, duration);
    banner.replaceChildren(headlineOf(events, player.scene));
    banner.classList.toggle("final", player.tick === player.last);
  };
}
