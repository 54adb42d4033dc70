// Follows a hit's damage from the weapon to where it ended. Every figure is the stored event's.

import { element, isolated, part, phrase, write } from "../dom.js";
import { headlineOf, isFriendlyFire, spaced } from "../headlines.js";
import { exact } from "../numbers.js";

function lineOfAttack({ replay, round }, hit) {
  const name = (id) => isolated(replay.nameOf(id));
  const [fromX, fromY, toX, toY] = hit.after.line_mm;
  const metres = (Math.hypot(toX - fromX, toY - fromY) / 1000).toFixed(1);
  const { target } = round.shotBehind(hit);
  const victim = phrase`${isFriendlyFire(hit) ? "team-mate " : ""}${name(hit.target)}`;
  const stray = target === hit.target ? "" : phrase` It was meant for ${name(target)}, but ${victim} was in the way.`;
  return phrase`From ${name(hit.actor)}, with its ${spaced(hit.cause)}, over ${metres}\u00a0m.${stray}`;
}

function armourAccount({ before, after }, absorbed) {
  if (!before.armour) return "That sector had none left, so nothing was absorbed.";
  return `It absorbed ${absorbed} of the ${after.damage}. It had ${before.armour} and has ${after.armour} left.`;
}

function restAccount({ before, after }, wound, routes) {
  const stopped = !wound && !after.overflow;
  return [
    stopped && "Nothing got through.",
    wound && `${wound} went to the ${after.component}, which had ${before.integrity} and has ${after.integrity} left.`,
    after.overflow && `A surplus of ${after.overflow} was lost.`,
    // Aiming at the weapon weakens a hit, so it is worth telling even then.
    (!stopped || after.component === "weapon") && routes[after.component],
  ].filter(Boolean).join(" ");
}

export function explainHit(panel, player, hit) {
  const { replay, round } = player;
  const { before, after } = hit;
  const { sectors, routes } = replay.scene.reasons;
  const absorbed = exact(before.armour - after.armour);
  const wound = exact(before.integrity - after.integrity);

  const shares = [["armour", "armour", absorbed], ["wound", after.component, wound], ["lost", "lost", after.overflow]];
  part(panel, "shares").replaceChildren(...shares.filter(([, , amount]) => amount).map(([kind, label, amount]) => {
    const share = element("span", kind, `${amount} ${label}`);
    share.style.flexGrow = amount;
    return share;
  }));
  part(panel, "line").replaceChildren(lineOfAttack(player, hit));
  part(panel, "sector").replaceChildren(element("b", "", after.sector), `. ${sectors[after.sector]}`);
  write(part(panel, "armour"), armourAccount(hit, absorbed));
  write(part(panel, "rest"), restAccount(hit, wound, routes[after.sector]));
  const results = round.resultsOf(hit).map((event) => phrase`${headlineOf(event, replay).words}. `);
  part(panel, "results").replaceChildren(...results);
  part(panel, "results").parentElement.hidden = results.length === 0;
}
