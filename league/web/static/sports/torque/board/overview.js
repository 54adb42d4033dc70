// What players and spectators both see. Each panel is set up once, and returns what to do on any change.

import { asClock, capitalised, element, isolated, part, phrase, write } from "../dom.js";
import { SEATS, showMeters, showReadings, showTeams } from "../scores.js";
import { notation } from "../twists.js";
import { promptFor } from "./prompt.js";

const CLOCK_MS = 200;
const HURRY_S = 20;
const RECAPPED = ["clash", "hyper", "cast", "strike", "game_end"];

function scores(root, table) {
  const clock = part(root, "clock");
  showTeams(root, table.state.teams);
  function showTime() {
    const { status, phase, remaining_ms: frozen } = table.state;
    const seconds = Math.ceil(Math.max(0, status === "playing" ? table.connection.deadline - Date.now() : frozen) / 1000);
    write(clock, status === "over" ? "Final" : asClock(seconds));
    clock.className = phase.kind === "running" && seconds <= HURRY_S ? "hurry" : phase.kind;
  }
  setInterval(showTime, CLOCK_MS);
  return () => {
    const { view, state: { phase } } = table;
    const game = view.replay ? `Replay ${view.replay} · ` : view.games > 1 ? `Game ${view.game} · ` : "";
    showMeters(root, table.teams, view.limits, phase.side);
    write(part(root, "occasion"), game + (phase.kind === "waiting" ? `until turn ${view.turn + 1}` : `turn ${view.turn} of ${view.limits.turns}`));
    showTime();
  };
}

function voice(root, table) {
  const [line, title] = [part(root, "notice"), document.title];
  const offline = "No connection. Trying again, and your orders are kept. The clock is still running.";
  return () => {
    const { notice, connection: { online }, state } = table;
    write(part(root, "prompt"), promptFor(table));
    write(line, online ? notice?.text ?? "" : offline);
    line.classList.toggle("refusal", !online || Boolean(notice?.isRefusal));
    document.title = state.phase.side === table.side ? `Your turn · ${title}` : title;
  };
}

function cubes(root, table) {
  return () => {
    const { view, state } = table;
    const latest = table.events.findLast(({ actor }) => SEATS.includes(actor)).actor;
    for (const seat of SEATS) {
      const [card, { name, role, person }, drawn] = [part(root, seat), view.seats[seat], table.drawings[seat].element];
      const holder = seat === table.seat ? part(root, "own") : part(card, "holder");
      if (drawn.parentNode !== holder) holder.replaceChildren(drawn);
      card.hidden = seat === table.seat;
      card.classList.toggle("acting", !table.seat && seat === latest);
      card.classList.toggle("enemy", Boolean(table.seat) && seat[0] !== table.side);
      write(part(card, "name"), name);
      write(part(card, "role"), `${capitalised(role)}${state.seats.includes(seat) ? ", you" : person ? "" : ", computer"}`);
      showReadings(card, view.seats[seat], table.cubes[seat], table.teams[seat[0]]);
    }
  };
}

/** One line for each event, but one for each run of a player's twists. */
function linesOf(events, names) {
  const runs = [];
  for (const event of events.filter(({ type }) => type !== "scramble")) {
    const last = runs.at(-1)?.[0];
    if (event.type === "twist" && last?.type === "twist" && last.actor === event.actor) runs.at(-1).push(event);
    else runs.push([event]);
  }
  return runs.map((run) => {
    const [{ type, actor, sentence }] = run;
    const told = type === "twist" ? phrase`${isolated(names[actor])} twists ${run.map(({ cause }) => notation(cause)).join(" ")}.` : sentence;
    const line = element("li", type, told);
    line.dataset.side = actor?.[0] ?? "";
    return line;
  });
}

function log(root, table) {
  const [list, recap] = [part(root, "log"), part(root, "recap")];
  let told;
  return () => {
    const { events, state: { names, phase }, side } = table;
    recap.hidden = phase.kind !== "waiting" || phase.side !== side;
    if (told === `${events.length} ${side}`) return;
    told = `${events.length} ${side}`;
    const since = events.slice(events.findLastIndex(({ type, actor }) => type === "turn_end" && actor === side) + 1);
    // A computer knight strikes after its wizard has passed, so that blow is news too.
    const ownLast = events.slice(0, events.length - since.length).slice(-3).filter(({ type, actor }) => type === "strike" && !table.state.seats.includes(actor));
    const news = [...ownLast, ...since.filter(({ type }) => RECAPPED.includes(type))];
    const quiet = since.some(({ type }) => type === "turn_end") && !since.some(({ type }) => type === "strike");
    recap.replaceChildren(...linesOf(news, names), ...(quiet ? [element("li", "", "The enemy did not strike.")] : []));
    list.replaceChildren(...linesOf(events, names).reverse());
  };
}

function outcome(root, table) {
  const panel = part(root, "outcome");
  return () => {
    const { result, links, names, seats } = table.state;
    const isNew = panel.hidden && links.result;
    panel.hidden = !links.result;
    if (!isNew) return;
    const isOurs = result?.winner && seats.length && seats.every((seat) => seat[0] === result.winner);
    const verdict = result?.winner ? phrase`${isOurs ? "You win! " : ""}${isolated(names[result.winner])} won` : "A draw";
    part(root, "verdict").replaceChildren(result ? verdict : "Play is stopped");
    const ending = table.events.findLast(({ type }) => type === (table.view.results.length > 1 ? "match_end" : "game_end"));
    write(part(root, "ending"), result ? ending.sentence : "The fixture’s page has the ruling.");
    write(part(root, "result"), result ? "Result and replay" : "The fixture’s page");
    for (const name of ["result", "again"]) Object.assign(part(root, name), { href: links[name] ?? "", hidden: !links[name] });
    panel.focus({ preventScroll: true });
    root.scrollIntoView();
  };
}

export const OVERVIEW = [scores, voice, cubes, log, outcome];
