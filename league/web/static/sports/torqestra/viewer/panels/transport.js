// The buttons that play, step and jump.

import { part, whenChanged, write } from "../dom.js";

const ACTIONS = {
  toggle: (player) => player.toggle(),
  "tick-back": (player) => player.step(-1),
  "tick-on": (player) => player.step(1),
  "moment-back": (player) => player.jump("keyMoments", -1),
  "moment-on": (player) => player.jump("keyMoments", 1),
  "hit-back": (player) => player.jump("hits", -1),
  "hit-on": (player) => player.jump("hits", 1),
};

export function transport(root, player) {
  for (const button of root.querySelectorAll("[data-action]")) {
    button.addEventListener("click", () => ACTIONS[button.dataset.action](player));
  }
  const play = part(root, "play");
  return whenChanged(() => [player.playing], () => write(play, player.playing ? "Pause" : "Play"));
}
