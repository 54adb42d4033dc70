import { isForThePage, part } from "../dom.js";
import { FACES } from "../twists.js";

const ACTIONS = {
  A: (table) => table.order({ type: "arrive" }),
  T: (table) => table.order({ type: "teleport" }),
  // Not S, which a finger meant for D could hit, and a strike cannot be taken back.
  X: (table) => table.order({ type: "strike" }),
  Z: (table) => table.twistBack(),
  P: (table) => table.orderAll("pass"),
  W: (table) => table.take(table.ownSeats.find((seat) => seat !== table.seat) ?? table.seat),
  ENTER: (table) => table.orderAll("ready"),
};

export function keys(root, table) {
  let half = false;
  document.addEventListener("keydown", (press) => {
    const key = press.key.toUpperCase();
    if (!isForThePage(press) || press.repeat || key === "SHIFT" || part(root, "resigning").open) return;
    // A focused control keeps Enter, unless it is one that can do nothing.
    if (key === "ENTER" && press.target.matches('a, summary, button:not([aria-disabled="true"])')) return;
    const amount = half ? "2" : press.shiftKey ? "'" : "";
    if (half) table.say(null);
    half = key === "H" && !half;
    if (half) table.say("A half turn: now press the face’s letter.");
    else if (FACES.includes(key)) table.twist(key + amount);
    else if (ACTIONS[key]) ACTIONS[key](table);
    else return;
    press.preventDefault();
  });
  return () => {};
}
