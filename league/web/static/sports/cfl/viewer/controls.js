// Buttons, keys and swipes, and the address that follows them.

import { html, part } from "./dom.js";

const SWIPE_PX = 40;
// Browsers limit how often the address may change, and scrubbing would pass that limit.
const SETTLE_MS = 200;

/** Keys are heard anywhere within `keyboard`. */
export function controls(root, player, keyboard) {
  const [back, play, forward, scrubber] = ["back", "play", "forward", "scrubber"].map((name) => part(root, name));
  const step = (by) => player.seek(player.tick + by);
  back.addEventListener("click", () => step(-1));
  forward.addEventListener("click", () => step(1));
  play.addEventListener("click", () => player.toggle());
  scrubber.max = player.last;
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  part(root, "speed")?.addEventListener("change", ({ target }) => { player.speed = Number(target.value); });
  listenForKeys(keyboard, player, step);
  listenForSwipes(part(root, "stage"), step);

  const initiatives = player.round.events.filter(({ type }) => type === "initiative");
  const marks = initiatives.map(({ actor }) => html("i", { "data-side": actor?.[0] }));
  part(root, "marks").append(...marks);

  function show() {
    root.dataset.playing = player.playing;
    play.ariaLabel = player.playing ? "Pause" : "Play";
    // Not `disabled`, which would drop the focus of someone who has stepped to the end.
    back.ariaDisabled = player.tick === 0;
    forward.ariaDisabled = player.tick === player.last;
    scrubber.value = player.tick;
    scrubber.ariaValueText = part(root, "exchange").textContent;
    marks.forEach((mark, index) => mark.classList.toggle("ahead", index >= player.tick));
  }
  show();
  player.addEventListener("change", show);
}

function listenForKeys(keyboard, player, step) {
  const actions = {
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    home: () => player.seek(0),
    end: () => player.seek(player.last),
    k: () => player.toggle(),
    " ": () => player.toggle(),
  };
  keyboard.addEventListener("keydown", (press) => {
    const action = actions[press.key.toLowerCase()];
    const ownUse = `select, textarea, input:not([type="range"])${press.key === " " ? ", button, a" : ""}`;
    if (!action || press.altKey || press.ctrlKey || press.metaKey || press.target.closest?.(ownUse)) return;
    press.preventDefault();
    action();
  });
}

function listenForSwipes(stage, step) {
  let from;
  stage.addEventListener("pointerdown", ({ clientX }) => { from = clientX; });
  stage.addEventListener("pointerup", ({ clientX }) => {
    if (Math.abs(from - clientX) >= SWIPE_PX) step(Math.sign(from - clientX));
    from = undefined;
  });
}

export function keepAddress(player) {
  let settling;
  player.addEventListener("moment", () => {
    const link = new URL(location.pathname, location.origin);
    link.search = new URLSearchParams({ round: player.round.number, tick: player.tick });
    if (player.position) link.searchParams.set("event", player.position);
    clearTimeout(settling);
    settling = setTimeout(() => history.replaceState(history.state, "", link), SETTLE_MS);
  });
}
