// A walk through a turn. It opens by itself until it has been closed once on this device.

import { part, write } from "../dom.js";
import { stored } from "./connection.js";

const SEEN = "torque:guide";

export function guide(root, table) {
  const panel = part(root, "guide");
  const all = [...panel.querySelectorAll("[data-step]")];
  let [steps, place, kind] = [[], 0, table.state.phase.kind];

  function show() {
    const { role, step } = steps[place].dataset;
    if (role) table.take(table.ownSeats.find((seat) => table.view.seats[seat].role === role) ?? table.seat);
    for (const each of all) each.hidden = each !== steps[place];
    write(part(panel, "progress"), `${place + 1} of ${steps.length}`);
    write(part(panel, "next"), place + 1 < steps.length ? "Next" : "Done");
    part(panel, "back").ariaDisabled = place === 0;
    root.querySelector(".pointed-at")?.classList.remove("pointed-at");
    part(root, step).classList.add("pointed-at");
  }

  function bringIntoSight() {
    root.scrollIntoView();
    const covered = root.querySelector(".pointed-at").getBoundingClientRect().bottom - panel.getBoundingClientRect().top;
    if (covered > -8) scrollBy(0, covered + 8);
  }

  function open() {
    const roles = table.ownSeats.map((seat) => table.view.seats[seat].role);
    const canAsk = !table.view.seats[`${table.side}2`].person;
    steps = all.filter(({ dataset: { role, needs } }) => (!role || roles.includes(role)) && (!needs || canAsk));
    [place, panel.hidden] = [0, false];
    show();
    part(panel, "next").focus({ preventScroll: true });
  }

  function close() {
    panel.hidden = true;
    root.querySelector(".pointed-at")?.classList.remove("pointed-at");
    stored("localStorage", SEEN, true);
    table.take(table.ownSeats[0]);
    root.focus({ preventScroll: true });
    root.scrollIntoView();
  }

  function go(way) {
    place = Math.max(0, place + way);
    if (place === steps.length) return close();
    show();
    bringIntoSight();
  }

  part(root, "open-guide").addEventListener("click", () => {
    open();
    bringIntoSight();
  });
  part(panel, "close").addEventListener("click", close);
  part(panel, "back").addEventListener("click", () => go(-1));
  part(panel, "next").addEventListener("click", () => go(1));
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  const isOnTheClock = () => table.state.phase.kind === "running" && table.state.phase.side === table.side;
  // It does not scroll yet, or a host would miss the invitations above the board.
  if (!stored("localStorage", SEEN) && table.state.status === "playing" && !isOnTheClock()) open();
  return () => {
    const hasBegun = kind !== table.state.phase.kind && isOnTheClock();
    kind = table.state.phase.kind;
    // It covers buttons that the player now needs.
    if (hasBegun && !panel.hidden) close();
  };
}
