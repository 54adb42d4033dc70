// The viewer's parts. Each is set up once, and returns what to do whenever the player changes.

import { Cube } from "../cube.js";
import { capitalised, element, isForThePage, part, shape, withNames, write } from "../dom.js";
import { SEATS, SIDES, showMeters, showReadings, showTeams } from "../scores.js";
import { inverseOf } from "../twists.js";
import { caption } from "./captions.js";

// Browsers limit how often the address may change, and scrubbing would pass that limit.
const SETTLE_MS = 200;
const UNTOLD = ["scramble", "twist", "rage", "turn_end"];
const ACTIONS = {
  toggle: (player) => player.toggle(),
  "step-back": (player) => player.step(-1),
  "step-on": (player) => player.step(1),
  "turn-back": (player) => player.skip(-1),
  "turn-on": (player) => player.skip(1),
  start: (player) => player.seek(0),
  end: (player) => player.seek(Infinity),
};
const KEYS = { " ": "toggle", k: "toggle", ArrowLeft: "step-back", ArrowRight: "step-on", Home: "start", End: "end" };

function gameName({ rounds }, { number, overtime }) {
  return overtime ? `Replay ${number - rounds.findIndex((each) => each.overtime)}` : `Game ${number}`;
}

function onNewGame(player, action) {
  let shown;
  return () => {
    if (shown !== player.game) action((shown = player.game));
  };
}

function scores(root, player) {
  const { replay } = player;
  showTeams(root, replay.teams);
  return () => {
    const { teams, turn, side } = player.frame;
    showMeters(root, teams, replay.scene.limits, turn ? side : null);
    write(part(root, "clock"), turn ? `Turn ${turn}` : "Clash");
    write(part(root, "occasion"), `${gameName(replay, player.game)} · step\u00a0${player.tick}`);
  };
}

function cubes(root, player) {
  const { seats } = player.replay.scene;
  const drawn = SEATS.map((seat) => {
    const [card, cube] = [part(root, seat), new Cube(seats[seat].faces, player.frame.cubes[seat])];
    write(part(card, "name"), seats[seat].name);
    write(part(card, "role"), capitalised(seats[seat].role));
    part(card, "holder").append(cube.element);
    return { seat, card, cube };
  });
  let last = player.frame;
  return () => {
    const { frame } = player;
    const [twister, twist] = (frame.tick < last.tick ? last.twist : frame.twist) ?? [];
    const twists = twist ? [frame.tick < last.tick ? inverseOf(twist) : twist] : [];
    const acting = player.events.findLast(({ actor }) => SEATS.includes(actor))?.actor ?? `${frame.side}1`;
    for (const { seat, card, cube } of drawn) {
      cube.twistMs = 0.65 * player.stepMs;
      cube.show(frame.cubes[seat], seat === twister ? twists : []);
      card.classList.toggle("acting", seat === acting);
      showReadings(card, seats[seat], frame.cubes[seat], frame.teams[seat[0]]);
    }
    last = frame;
  };
}

function words(root, player) {
  const line = part(root, "caption");
  part(root, "commentary").hidden = player.replay.commentary.length === 0;
  return () => {
    const events = player.event ? [player.event] : player.events.filter(({ type }) => type !== "scramble");
    // In play, the captions come faster than they can be spoken.
    line.ariaLive = player.playing ? "off" : "polite";
    line.dataset.side = player.frame.side;
    line.replaceChildren(...events.flatMap((event) => [caption(event, player.replay), " "]));
    const calls = player.replay.commentary.filter(({ round, tick }) => round === player.game.number && tick <= player.tick);
    part(root, "call").replaceChildren(...calls.filter(({ tick }) => tick === calls.at(-1).tick).flatMap(withNames));
  };
}

function timeline(root, player) {
  const [scrubber, course] = [part(root, "scrubber"), part(root, "course")];
  const full = player.replay.scene.limits.health;
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  const draw = onNewGame(player, ({ ticks, frames, events }) => {
    const starts = events.filter(({ type }) => type === "turn_start").map(({ tick }) => `M${tick} 0V${full}`);
    const line = (side) => `M0 ${frames[0].score[side]}${frames.map(({ tick, score }) => `H${tick}V${score[side]}`).join("")}`;
    scrubber.max = ticks;
    course.setAttribute("viewBox", `0 ${-0.08 * full} ${ticks} ${1.16 * full}`);
    course.replaceChildren(shape("path", { d: starts.join("") }), ...SIDES.map((side) => shape("path", { d: line(side), "data-side": side })));
  });
  return () => {
    draw();
    scrubber.value = player.tick;
    scrubber.ariaValueText = `Turn ${player.frame.turn}, step ${player.tick}`;
  };
}

function transport(root, player) {
  root.addEventListener("click", ({ target }) => ACTIONS[target.dataset.action]?.(player));
  // On a page of its own, the viewer also takes the keys that are pressed while nothing has the focus.
  document.addEventListener("keydown", (press) => {
    const { target, key, shiftKey } = press;
    const isOurs = root.contains(target) || (root.dataset.viewer === "full" && target === document.body);
    if (!isOurs || !KEYS[key] || !isForThePage(press) || (key === " " && target.matches("button, a"))) return;
    press.preventDefault();
    ACTIONS[shiftKey ? KEYS[key].replace("step", "turn") : KEYS[key]](player);
  });
  return () => {
    root.dataset.state = player.playing ? "playing" : "paused";
    write(root.querySelector('[data-action="toggle"]'), player.playing ? "Pause" : "Play");
  };
}

function settings(root, player) {
  const buttons = player.replay.rounds.map((listed) => {
    const button = element("button", "", gameName(player.replay, listed));
    button.addEventListener("click", () => player.open(listed.number));
    return button;
  });
  part(root, "games").append(...(buttons.length > 1 ? buttons : []));
  part(root, "speed").addEventListener("change", ({ target }) => { player.speed = Number(target.value); });
  return () => buttons.forEach((button, n) => { button.ariaPressed = n + 1 === player.game.number; });
}

function story(root, player) {
  const feed = part(root, "feed");
  let rows, current;
  const list = onNewGame(player, ({ events }) => {
    rows = events.filter(({ type }) => !UNTOLD.includes(type)).map((event) => {
      const button = element("button", event.type, caption(event, player.replay));
      button.dataset.side = event.actor?.[0] ?? "";
      button.addEventListener("click", () => player.seek(event.tick, event));
      return { event, button };
    });
    feed.replaceChildren(...rows.map(({ button }) => element("li", "", button)));
  });
  return () => {
    list();
    const { button } = rows.find(({ event }) => event === player.event) ?? rows.findLast(({ event }) => event.tick <= player.tick);
    if (button === current) return;
    current?.removeAttribute("aria-current");
    (current = button).ariaCurrent = "true";
    // Rows must not slide from under a pointer that is choosing among them.
    if (!feed.matches(":hover")) requestAnimationFrame(() => feed.scrollTo(0, button.offsetTop - feed.clientHeight / 2));
  };
}

function address(root, player) {
  const query = () => `?${new URLSearchParams({ round: player.game.number, tick: player.tick, ...(player.event && { event: player.event.position }) })}`;
  let [shown, settling] = [query()];
  return () => {
    clearTimeout(settling);
    if (query() !== shown) settling = setTimeout(() => history.replaceState(history.state, "", (shown = query())), SETTLE_MS);
  };
}

const COMPACT = [scores, cubes, words, timeline, transport];
export const PANELS = { compact: COMPACT, full: [...COMPACT, settings, story, address] };
