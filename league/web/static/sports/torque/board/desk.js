// A player's orders. A button that cannot be used stays in reach, and says why.

import { capitalised, element, isolated, part, write } from "../dom.js";
import { other } from "../scores.js";
import { readingsOf } from "../twists.js";

const FEW_TWISTS = 20;

const buttonFor = (root, type) => root.querySelector(`[data-order="${type}"]`);

/** `otherwise` is the note while the order is allowed. */
function offer(table, button, order, otherwise) {
  const objection = table.objection(order);
  button.ariaDisabled = Boolean(objection);
  button.classList.toggle("primary", !objection);
  write(part(button.parentNode, "why"), objection ?? otherwise);
}

function choice(onChosen, ...content) {
  const button = element("button", "", ...content);
  button.addEventListener("click", onChosen);
  return button;
}

function seats(root, table) {
  const own = table.state.seats;
  const isOneTeam = own.every((seat) => seat[0] === own[0][0]);
  const buttons = own.map((seat) => {
    const { name, role } = table.view.seats[seat];
    return choice(() => table.take(seat), isolated(isOneTeam ? name : table.state.names[seat[0]]), element("small", "", capitalised(role)));
  });
  part(root, "switch").append(...buttons);
  part(root, "switch").hidden = own.length === 1;
  return () => {
    buttons.forEach((button, n) => { button.ariaPressed = own[n] === table.seat; });
    part(root, "desk").dataset.role = table.role;
    for (const each of root.querySelectorAll("[data-for]")) each.hidden = each.dataset.for !== table.role;
  };
}

function knight(root, table) {
  const sets = part(root, "hyper-sets");
  for (const type of ["arrive", "teleport", "strike"]) buttonFor(root, type).addEventListener("click", () => table.order({ type }));
  sets.append(...table.view.hyper_sets.map(({ set, label, bonus, talent }) =>
    choice(() => table.order({ type: "hyper", set }), element("b", "", label), element("span", "", `${bonus} ${talent}`))));
  return () => {
    const [own, enemy] = [table.teams[table.side], table.teams[other(table.side)]];
    sets.hidden = !table.view.seats[table.seat].may.hyper?.allowed;
    if (table.role !== "knight") return;
    const figures = { position: own.position, target: enemy.position, attack: own.attack, guard: enemy.defence };
    for (const [name, value] of Object.entries(figures)) write(part(root, name), value);
    const travel = own.hyper === "offender" ? "teleport" : "arrive";
    for (const type of ["arrive", "teleport"]) buttonFor(root, type).hidden = type !== travel;
    offer(table, buttonFor(root, travel), { type: travel }, "It holds for the rest of the turn.");
    offer(table, buttonFor(root, "strike"), { type: "strike" }, "It locks your cube for this turn.");
    write(buttonFor(root, travel), own.arrived ? "✓ Arrived" : capitalised(travel));
    const wounds = own.arrived && own.attack > enemy.defence;
    write(buttonFor(root, "strike"), own.struck ? "✓ Struck" : wounds ? `Strike for ${own.attack - enemy.defence}` : "Strike");
  };
}

function spells(root, table) {
  const book = () => table.view.teams[table.side].spells;
  // A knight may leave the choice to the wizard, which is null here.
  const chosen = { knight: null, wizard: book()[0].spell };
  let wantedLevel = 1;
  const spell = () => book().find((each) => each.spell === chosen[table.role]);
  const level = () => spell().levels[Math.min(wantedLevel, spell().levels.length) - 1];
  const asking = () => ({ type: "ask", ...(chosen.knight && { spell: chosen.knight }) });
  const casting = (channel) => ({ type: "cast", channel, spell: chosen.wizard, level: level().level });
  const names = [{ spell: null, label: "Any spell" }, ...book()].map(({ spell: key, label }) => ({ key, button: choice(() => {
    chosen[table.role] = key;
    show();
  }, label) }));
  const levels = Array.from({ length: Math.max(...book().map((each) => each.levels.length)) }, (_, n) => choice(() => {
    wantedLevel = n + 1;
    show();
  }, `Level ${n + 1}`));
  const casts = root.querySelectorAll('[data-order="cast"]');
  part(root, "spell-names").append(...names.map(({ button }) => button));
  part(root, "levels").append(...levels);
  buttonFor(root, "ask").addEventListener("click", () => table.order(asking()));
  for (const button of casts) button.addEventListener("click", () => table.order(casting(button.dataset.channel)));

  function showChannels() {
    const readings = readingsOf(table.cubes[table.seat], table.view.seats[table.seat].faces);
    const { effect, raw_cost: raw } = level();
    levels.forEach((button, n) => Object.assign(button, { hidden: n >= spell().levels.length, ariaPressed: n + 1 === level().level }));
    write(part(root, "effect"), `${effect}.`);
    for (const button of casts) {
      const { channel } = button.dataset;
      const surcharge = readings[`${channel}_cost`];
      write(part(button.parentNode, "aim"), readings[channel]);
      write(part(button.parentNode, "target"), table.teams[table.side].position);
      write(button, `Cast for ${raw + surcharge} mana`);
      offer(table, button, casting(channel), `${raw} for the spell, and ${surcharge} for the cost face.`);
    }
  }

  function show() {
    const isKnight = table.role === "knight";
    part(root, "spells").hidden = isKnight && table.view.seats[`${table.side}2`].person;
    for (const { key, button } of names) Object.assign(button, { hidden: !key && !isKnight, ariaPressed: key === chosen[table.role] });
    if (!isKnight) return showChannels();
    const best = spell()?.levels.at(-1);
    const note = best ? `${best.effect}${spell().levels.length > 1 ? ", at best" : ""}.` : "The wizard picks, by its style.";
    offer(table, buttonFor(root, "ask"), asking(), note);
    buttonFor(root, "ask").classList.remove("primary");
  }
  return show;
}

function turn(root, table) {
  const [ready, pass, undo, resigning] = [buttonFor(root, "ready"), buttonFor(root, "pass"), part(root, "undo"), part(root, "resigning")];
  let resigner, kind = table.state.phase.kind;
  ready.addEventListener("click", () => {
    // The button is about to go, and the focus must not go with it.
    root.focus({ preventScroll: true });
    table.orderAll("ready");
  });
  pass.addEventListener("click", () => table.orderAll("pass"));
  undo.addEventListener("click", () => table.twistBack());
  part(root, "resign").addEventListener("click", () => {
    resigner = table.seat;
    write(part(root, "resigner"), table.state.names[table.side]);
    resigning.returnValue = "";
    resigning.showModal();
  });
  resigning.addEventListener("close", () => resigning.returnValue && table.connection.give(resigner, { type: "resign" }));
  return () => {
    const { phase, status } = table.state;
    const { budgeted, twists_left: left } = table.view.seats[table.seat];
    const own = table.teams[table.side];
    ready.hidden = !table.able("ready").length;
    pass.ariaDisabled = !table.able("pass").length;
    pass.classList.toggle("primary", own.struck && table.able("pass").length > 0);
    undo.ariaDisabled = !table.lastTwist || Boolean(table.objection({ type: "twist" }));
    part(root, "resign").hidden = status !== "playing";
    const blow = own.arrived ? `Attack ${own.attack} against ${table.teams[other(table.side)].defence}.` : "Knight not arrived.";
    const stance = table.role === "knight" || own.struck ? `Defence ${own.defence}.` : blow;
    write(part(root, "stance"), budgeted || left < FEW_TWISTS ? `${stance} Twists left: ${left}.` : stance);
    // A turn opens with the cube and all its buttons in sight.
    if (kind !== phase.kind && phase.side === table.side) root.scrollIntoView();
    kind = phase.kind;
  };
}

export const DESK = [seats, knight, spells, turn];
