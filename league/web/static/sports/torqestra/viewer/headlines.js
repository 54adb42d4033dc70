// An event as a broadcast would caption it: a tag, a few words, and the side that it is good for.

import { isolated, phrase } from "./dom.js";

const rival = (id) => (id[0] === "A" ? "B" : "A");

export const isFriendlyFire = ({ actor, target }) => actor[0] === target[0];

export const spaced = (word) => word.replaceAll("_", " ");

const HEADLINES = {
  fire: ({ actor, target }, name) => ["Attack", phrase`${name(actor)} attacks ${name(target)}`, actor[0]],
  hit: (hit, name) => [
    isFriendlyFire(hit) ? "Friendly fire" : "Hit",
    phrase`${name(hit.actor)} hits ${name(hit.target)} for ${hit.after.damage} (${hit.after.sector})`,
    hit.actor[0],
  ],
  armour_depleted: ({ target, cause }, name) =>
    ["Armour gone", phrase`${name(target)} loses the last of its ${cause} armour`, rival(target)],
  component_destroyed: ({ target, cause }, name) =>
    [`${cause} lost`, phrase`${name(target)} has its ${cause} destroyed`, rival(target)],
  overheat_started: ({ actor }, name) => ["Heat", phrase`${name(actor)} overheats`, rival(actor)],
  overheat_ended: ({ actor }, name) => ["Heat", phrase`${name(actor)} has cooled down`, actor[0]],
  disable: ({ actor, target, before, after }, name) => [
    `Knockout +${after.score - before.score}`,
    actor ? phrase`${name(actor)} knocks out ${name(target)}` : phrase`${name(target)} is out`,
    after.side,
  ],
  zone_changed: ({ actor, target, cause }, name) =>
    ["Zone", actor ? phrase`The ${target} zone goes to ${name(actor)}` : phrase`The ${target} zone is ${cause}`, actor],
  zone_contested: ({ target }) => ["Zone", phrase`The ${target} zone is contested`, null],
  zone_point: ({ actor, target, before, after }, name) =>
    [`Zone +${after.score - before.score}`, phrase`The ${target} zone scores for ${name(actor)}`, actor],
  tactics_changed: ({ actor }, name) => ["Tactics", phrase`${name(actor)} has new orders`, actor[0]],
  round_end: ({ cause, after: { score } }, name) => [
    cause === "time" ? "Time" : "Elimination",
    phrase`The round ends: ${name("A")} ${score.A}, ${name("B")} ${score.B}`,
    null,
  ],
  match_end: ({ after: { score, winner } }, name, { decision }) => [
    "Full time",
    phrase`${name("A")} ${score.A}, ${name("B")} ${score.B}${decision && phrase`. ${isolated(decision)}`}`,
    winner,
  ],
};

const unknown = ({ type }) => ["Event", phrase`${spaced(type)}`, null];

export function headlineOf(event, replay) {
  const name = (id) => isolated(replay.nameOf(id));
  const [tag, words, side] = (HEADLINES[event.type] ?? unknown)(event, name, replay);
  return { tag, words, side: side ?? "" };
}
