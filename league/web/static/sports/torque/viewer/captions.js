// An event in a few words. The cubes and meters beside it show the rest.

import { capitalised, isolated, phrase } from "../dom.js";
import { notation } from "../twists.js";

const ENDINGS = { knockout: "A knockout", turn_limit: "The last turn is over", resigned: "A resignation", abandoned: "The game is abandoned" };
const SPELL_METERS = { heal: "health", attack_up: "attack_bonus", defence_up: "defence_bonus", fury: "rage" };

const titled = (key) => key.split("_").map(capitalised).join(" ");

function changes({ before, after }, faces) {
  const gains = new Map();
  faces.forEach(({ label }, n) => gains.set(label, (gains.get(label) ?? 0) + after.orbs[n] - before.orbs[n]));
  const told = [...gains].filter(([, gain]) => gain).map(([label, gain]) => `${label.toLowerCase()} ${gain > 0 ? "+" : "−"}${Math.abs(gain)}`);
  return told.join(", ") || "every total stays the same";
}

/** With its team, if an opponent has the same name. */
function playerName(seat, seats, teams) {
  const { name } = seats[seat];
  const hasNamesake = Object.entries(seats).some(([key, each]) => key[0] !== seat[0] && each.name === name);
  return hasNamesake ? `${name} (${teams[seat[0]].name})` : name;
}

export function caption(event, { teams, scene, decision }) {
  const { type, cause, before, after } = event;
  const name = (id) => isolated(teams[id]?.name ?? (id ? playerName(id, scene.seats, teams) : ""));
  const [actor, target] = [name(event.actor), name(event.target)];
  const gain = (meter) => after[meter] - before[meter];
  const verdict = (noun) => (after.winner ? phrase`the ${noun} goes to ${name(after.winner)}` : `the ${noun} is drawn`);
  switch (type) {
    case "scramble":
      return phrase`The cube of ${actor} is scrambled.`;
    case "clash":
      return phrase`In the opening clash, ${target} takes ${-gain("health") || "no"} damage and moves first.`;
    case "turn_start":
      return phrase`Turn ${after.turn}: ${actor}${after.hyper === "choosing" ? ", in hyper mode" : ""}.`;
    case "twist":
      return phrase`${actor} twists ${notation(cause)}: ${changes(event, scene.seats[event.actor].faces)}.`;
    case "hyper":
      return cause === "ended" ? phrase`${actor} leaves hyper mode.` : phrase`${actor} goes hyper as ${titled(cause)}.`;
    case "arrive":
    case "teleport":
      return phrase`${actor} ${type}s at position ${after.position}.`;
    case "cast": {
      const meter = SPELL_METERS[cause];
      const effect = meter ? `${meter.split("_")[0]} +${gain(meter)}` : "the knight arrives";
      return phrase`${actor} casts ${titled(cause)} by the ${after.channel} for ${after.cost} mana: ${effect}.`;
    }
    case "strike": {
      const regained = gain("own_health") ? `, and regains ${gain("own_health")}` : "";
      return phrase`${actor} strikes for ${-gain("health")}, attack ${after.attack} against defence ${after.defence}${regained}.`;
    }
    case "rage":
      return phrase`${actor} gains ${gain("rage")} rage.`;
    case "turn_end":
      return phrase`${cause === "time" ? "Time is up. " : ""}The turn ends at position ${after.position}, with defence ${after.defence}.`;
    case "game_end":
      return phrase`${ENDINGS[cause]}, and ${verdict("game")}.`;
    default:
      return decision ? phrase`${decision}.` : phrase`In all, ${verdict("fixture")}.`;
  }
}
