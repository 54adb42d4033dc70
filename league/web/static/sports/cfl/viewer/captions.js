// A short caption for each event, and a headline for each exchange.

import { counted, isolated, phrase } from "./dom.js";

const STANCES = { wait: "wait", steady: "fight steadily", press: "press forward" };
const LANDINGS = {
  upright: "lands the right way up",
  invertible: "drives on upside down",
  self_righted: "rights itself",
  stranded: "is stranded on its back",
};
// The most telling first.
const HEADLINES = ["bout_end", "ko", "wheel_lost", "opening", "weapon_dead", "flip", "hit", "control", "jab", "initiative"];

const spoken = (key) => key.replace("y_drive", "Y-drive").replaceAll("_", " ");
const higherFirst = ({ A, B }) => `${Math.max(A, B)}–${Math.min(A, B)}`;

/** Nothing for an event that only repeats another. */
export function captionOf(event, scene) {
  const { type, cause, before, after } = event;
  const [actor, target] = [event.actor, event.target].map((id) => id && isolated(scene.robots[id].name));
  const needing = `(needs ${after.needs} or less)`;
  switch (type) {
    case "entrance":
      return phrase`${actor} will ${STANCES[after.stance]} and aim at the ${after.aim}`;
    case "part_chosen":
      return phrase`${actor} sends in part ${after.part}`;
    case "spin_up":
      return phrase`${actor} is ${after.ready ? "back up to speed" : "still spinning up"} ${needing}`;
    case "initiative":
      if (!actor) return phrase`The robots circle without contact`;
      return cause === "outflanked" ? phrase`${actor} gets round ${target}` : phrase`${actor} meets ${target} head on`;
    case "hit": {
      const harm = after.tier ? `${scene.tiers[after.tier]} damage, +${after.damage - before.damage}` : "no damage";
      const blow = `${spoken(cause)} ${after.counter ? "strikes back at" : "hits"} the ${after.zone}`;
      return phrase`${actor}’s ${blow}, power ${after.power} against armour ${after.armour}: ${harm}`;
    }
    case "control":
      return controlCaption(event, actor, target, needing);
    case "jab":
      return phrase`${actor}’s spike ${after.slipped ? "slips off" : "bites"} (slips on ${after.slips_on} or less)`;
    case "flip":
      return phrase`${actor} throws ${target} ${Number((after.height_in / 12).toFixed(2))} ft into the air`;
    case "overturn":
      return phrase`${target} ${LANDINGS[after.result]} (overturns on ${after.needs} or less)`;
    case "stall":
      return phrase`${actor} stalls ${target}’s spinner`;
    case "wheel_lost":
      return phrase`${target} loses a wheel on the ${after.side}`;
    case "ko_roll":
      return phrase`${target} ${after.stopped ? "fails" : "survives"} the knockout roll (stopped on ${after.needs} or less)`;
    case "opening":
      return phrase`${target}’s ${after.zone} is torn open`;
    case "weapon_dead":
      return phrase`${actor}’s ${spoken(cause)} breaks${after.drive_dead ? ", and its drive too" : ""}`;
    case "ko":
      if (!after.running) return phrase`${target} is knocked out ${scene.stops[cause]}`;
      return phrase`Part ${after.target_part} of ${target} is stopped, leaving ${counted(after.running, "part")}`;
    case "scorecard": {
      const leader = isolated(scene.robots[after.score.A > after.score.B ? "A1" : "B1"].name);
      return phrase`Judge ${after.judge} has it ${higherFirst(after.score)} to ${leader}`;
    }
    case "bout_end":
      return phrase`${actor} wins ${cause === "knockout" ? "by knockout" : `the decision, ${higherFirst(after.score)}`}`;
    default:
      return null;
  }
}

function controlCaption({ cause, before, after }, actor, target, needing) {
  const gain = `+${after.control - before.control} control`;
  switch (cause) {
    case "shove":
      return after.succeeded ? phrase`${actor} shoves ${target} back: ${gain}` : phrase`${actor} cannot move ${target}`;
    case "lift":
      return after.succeeded ? phrase`${actor} lifts ${target} ${needing}: ${gain}` : phrase`${actor} misses the lift ${needing}`;
    case "stance":
      return phrase`${actor} punishes the bolder stance: ${gain}`;
    default:
      return phrase`${actor}’s ${spoken(cause)} earns ${gain}`;
  }
}

export function headlineOf(events, scene) {
  const telling = events.filter(({ cause }) => cause !== "stance").sort((a, b) => (b.after.tier ?? 0) - (a.after.tier ?? 0));
  const event = HEADLINES.map((type) => telling.find((each) => each.type === type)).find(Boolean);
  if (!event) return scene.robots.A1.portrait.class_label;
  const { type, cause, after } = event;
  switch (type) {
    case "bout_end":
      return captionOf(event, scene);
    case "hit":
      return after.tier ? `${scene.tiers[after.tier]} damage to the ${after.zone}` : "The armour holds";
    case "control":
      if (cause === "ramming_bar") return "Punted away";
      return after.succeeded ? { shove: "Shoved back", lift: "Lifted" }[cause] : { shove: "No ground given", lift: "The lift misses" }[cause];
    case "opening":
      return `The ${after.zone} is open`;
    default:
      return { ko: "A part is out", wheel_lost: "Wheel off", weapon_dead: "Weapon broken", flip: "Flipped", jab: "The spike slips", initiative: "No contact" }[type];
  }
}
