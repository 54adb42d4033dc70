// What a robot is doing, or why it has stopped, with all of its gauges and this round's tactics.

import { conditionsOf, inBrief } from "../conditions.js";
import { element, isolated, part, phrase, write } from "../dom.js";
import { showGauges } from "../gauges.js";

function reason(condition, tactics) {
  const orders = condition.choice ? ` By its sheet it ${tactics[condition.choice]}.` : "";
  const item = element("li", "", element("b", "", inBrief(condition)), ` ${condition.text}${orders}`);
  item.dataset.condition = condition.key;
  return item;
}

function whereabouts({ replay, round, frame }, id) {
  const name = (robot) => isolated(replay.nameOf(robot));
  const { disabled, speed, target } = frame.robots[id];
  if (disabled) {
    const { tick, actor } = round.disableOf(id);
    const credit = actor ? phrase`Credited to ${name(actor)}.` : "No robot has the credit.";
    return phrase`Out at ${replay.clock(tick)}. ${credit}`;
  }
  const pace = speed ? `Moving at ${speed.toFixed(1)} m/s.` : "Standing still.";
  return phrase`${pace} ${target && phrase`Its target is ${name(target)}.`}`;
}

export function robotExplainer(panel, player) {
  const [follow, lastHit] = [part(panel, "follow"), part(panel, "last-hit")];
  let shown;
  follow.addEventListener("click", () => player.follow(player.followed === shown ? null : shown));
  lastHit.addEventListener("click", () => {
    player.chooseEvent(player.round.lastHitOn(shown, player.tick));
    panel.closest("[data-why]").focus({ preventScroll: true });
  });

  return (id) => {
    shown = id;
    const { name, side, slot, parts, tactics_by_round } = player.replay.scene.robots[id];
    const tactics = tactics_by_round[player.round.number - 1];
    panel.dataset.side = side;
    write(part(panel, "slot"), slot);
    write(part(panel, "name"), name);
    const fitted = [parts.Chassis, parts.Drive, parts.Weapon, parts.Utility].filter((each) => each !== "None");
    write(part(panel, "build"), fitted.join(" · "));
    part(panel, "reasons").replaceChildren(...conditionsOf(player, id).map((each) => reason(each, tactics)));
    part(panel, "whereabouts").replaceChildren(whereabouts(player, id));
    showGauges(panel, player, id, { withWholes: true });
    write(part(panel, "tactics"), `This round it ${tactics.all}.`);
    follow.setAttribute("aria-pressed", player.followed === id);
    lastHit.hidden = !player.round.lastHitOn(id, player.tick);
  };
}
