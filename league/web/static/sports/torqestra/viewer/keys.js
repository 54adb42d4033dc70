import { SPEEDS } from "./player.js";

const SKIP_S = 5;
// A focused control keeps the keys that it has a use for.
const OWN_KEYS = { "select, input[type=text]": /./, "button, a, summary": /^ $/, "input[type=range]": /^(Home|End)$/ };

function changeSpeed(player, steps) {
  player.setSpeed(SPEEDS[SPEEDS.indexOf(player.speed) + steps] ?? player.speed);
}

function changeRound(player, steps) {
  const count = player.replay.rounds.length;
  player.openRound(((player.round.number - 1 + steps + count) % count) + 1);
}

/** `way` is -1 with Shift held. */
const ACTIONS = {
  " ": (player) => player.toggle(),
  k: (player) => player.toggle(),
  arrowleft: (player, way) => (way < 0 ? player.skip(-SKIP_S) : player.step(-1)),
  arrowright: (player, way) => (way < 0 ? player.skip(SKIP_S) : player.step(1)),
  home: (player) => player.seek(0),
  end: (player) => player.seek(player.round.ticks),
  "-": (player) => changeSpeed(player, -1),
  "+": (player) => changeSpeed(player, 1),
  "=": (player) => changeSpeed(player, 1),
  m: (player, way) => player.jump("keyMoments", way),
  h: (player, way) => player.jump("hits", way),
  r: changeRound,
  c: (player) => player.setCamera(player.camera === "arena" ? "action" : "arena"),
  0: (player) => player.follow(null),
  escape: (player) => player.clearChoice(),
};

function actionFor(key, player) {
  const robot = /^[1-9]$/.test(key) && Object.keys(player.replay.scene.robots)[key - 1];
  return robot ? () => player.follow(robot) : ACTIONS[key.toLowerCase()];
}

/** On a page of its own, the viewer also takes the keys that are pressed while nothing has the focus. */
export function listenForKeys(root, player, { wholePage }) {
  document.addEventListener("keydown", (press) => {
    const { target, key } = press;
    if (!root.contains(target) && !(wholePage && target === document.body)) return;
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    if (Object.entries(OWN_KEYS).some(([control, keys]) => target.matches(control) && keys.test(key))) return;
    const action = actionFor(key, player);
    if (!action) return;
    press.preventDefault();
    action(player, press.shiftKey ? -1 : 1);
  });
}
