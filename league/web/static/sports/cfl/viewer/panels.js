// The names and clock, the dice, the commentary and the exchange in words. Each gives back its way to draw.

import { captionOf } from "./captions.js";
import { SIDES, animate, asClock, die, html, part, withNames } from "./dom.js";

// Any faster, and a screen reader would fall ever further behind.
const FASTEST_SPOKEN = 1;

export function billing(root, player) {
  const { scene, replay } = player;
  for (const side of SIDES) {
    part(root, `robot-${side}`).textContent = scene.robots[`${side}1`].name;
    part(root, `team-${side}`).textContent = replay.teams[side].name;
  }
  return () => {
    part(root, "clock").textContent = asClock(player.tick * scene.exchange_s);
    part(root, "exchange").textContent = player.tick ? `Exchange ${player.tick} of ${scene.exchanges}` : "The entrance";
  };
}

export function diceTray(root, player) {
  const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;
  return ({ stepped }) => {
    const initiative = player.events.find(({ type }) => type === "initiative");
    for (const side of SIDES) {
      const tray = part(root, `throw-${side}`);
      if (!initiative) {
        tray.replaceChildren(html("small", {}, player.scene.robots[`${side}1`].portrait.description));
        continue;
      }
      const { dice, bonus, penalty, total } = initiative.after[side];
      const thrown = dice.map((face) => die(player.scene.dice.initiative, face));
      tray.replaceChildren(
        html("span", { class: "unseen" }, `Initiative of ${player.scene.robots[`${side}1`].name}:`),
        ...thrown,
        html("small", {}, `${signed(bonus)}${penalty ? ` −${penalty} grip` : ""} =`),
        html("b", { class: initiative.actor?.[0] === side && "won" }, total),
      );
      if (stepped) for (const each of thrown) animate(each, { rotate: ["-270deg", "0deg"], scale: [0.3, 1] }, 350);
    }
  };
}

export function commentary(root, player) {
  return () => {
    const calls = player.replay.commentary.filter(({ tick }) => tick === player.tick);
    part(root, "commentary").hidden = calls.length === 0;
    part(root, "call").replaceChildren(...calls.flatMap(withNames));
  };
}

export function feed(root, player) {
  const list = part(root, "feed");
  function lineOf(event) {
    const caption = captionOf(event, player.scene);
    const { type, actor, position, after } = event;
    const rolled = "roll" in after ? [die(player.scene.dice[type] ?? after.running, after.roll)] : [];
    const marks = { "data-side": actor?.[0], "data-event-type": type, "aria-current": position === player.position && "true" };
    return caption ? [html("li", marks, caption, ...rolled)] : [];
  }
  return () => {
    list.ariaLive = player.playing && player.speed > FASTEST_SPOKEN ? "off" : "polite";
    list.replaceChildren(...player.events.flatMap(lineOf));
    list.scrollTop = list.querySelector("[aria-current]")?.offsetTop ?? 0;
  };
}
