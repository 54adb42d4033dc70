// The eighteen twists as buttons. Each shows the figures that it would give.

import { element, part, symbol, write } from "../dom.js";
import { other } from "../scores.js";
import { TWISTS, inWords, notation, readingsOf, twisted } from "../twists.js";
import { stanceWith } from "./outlook.js";

const FIGURES = { knight: { position: "move", attack: "attack", defence: "defence" }, wizard: { moon: "moon", star: "star" } };

/** For each twist, its figures and whether it does what the player most likely wants next. */
function prospects({ view, seat, side, role, cubes, teams }) {
  const [own, enemy] = [teams[side], teams[other(side)]];
  const read = (cube) => (role === "knight" ? stanceWith(view, side, cube) : readingsOf(cube, view.seats[seat].faces));
  const [now, all] = [read(cubes[seat]), TWISTS.map((twist) => read(twisted(cubes[seat], [twist])))];
  const most = Math.max(...all.map(({ attack }) => attack));
  const isGood = (next) => {
    if (role === "wizard") return Object.entries(own.channels).some(([name, { carried }]) => !carried && now[name] !== own.position && next[name] === own.position);
    if (own.arrived || own.hyper === "offender") return !own.struck && next.attack === most && most > now.attack;
    return now.position !== enemy.position && next.position === enemy.position;
  };
  return all.map((figures) => ({ figures, good: isGood(figures) }));
}

export function pad(root, table) {
  const holder = part(root, "pad");
  const preview = (twist) => Object.entries(table.drawings).forEach(([seat, cube]) => cube.preview(seat === table.seat ? twist : null));
  const buttons = TWISTS.map((twist) => {
    const button = element("button", "");
    button.dataset.twist = twist;
    button.addEventListener("click", () => {
      preview(null);
      table.twist(twist);
    });
    button.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && preview(twist));
    button.addEventListener("focus", () => button.matches(":focus-visible") && preview(twist));
    for (const leaving of ["pointerleave", "blur"]) button.addEventListener(leaving, () => preview(null));
    return button;
  });
  holder.append(...buttons);

  let role;
  return () => {
    if (role !== table.role) {
      holder.dataset.role = role = table.role;
      buttons.forEach((button, n) => button.replaceChildren(
        element("b", "", notation(TWISTS[n])),
        ...Object.values(FIGURES[role]).map((reading) => element("span", reading, symbol(reading), element("span", ""))),
      ));
    }
    const isLocked = Boolean(table.objection({ type: "twist" }));
    holder.classList.toggle("arrived", table.teams[table.side].arrived);
    prospects(table).forEach(({ figures, good }, n) => {
      const [button, twist, names] = [buttons[n], TWISTS[n], Object.keys(FIGURES[role])];
      names.forEach((name, place) => write(button.children[place + 1].lastChild, figures[name]));
      const told = names.map((name) => `${name} ${figures[name]}`).join(", ");
      button.ariaLabel = `${inWords(twist)}: ${told}${good ? ", a good twist" : ""}`;
      button.ariaDisabled = isLocked;
      button.classList.toggle("good", good);
    });
  };
}
