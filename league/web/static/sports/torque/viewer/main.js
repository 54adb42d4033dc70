// Starts each viewer on the page. A compact one waits until it is nearly in sight.

import { fetchReplay, nearlyInSight, showTrouble } from "../../../js/replay-data.js";
import { PANELS } from "./panels.js";
import { Player } from "./player.js";

/** Goes to the moment that the viewer's element names. */
function cue(root, player) {
  const { round = 1, tick = 0, event } = root.dataset;
  player.playing = false;
  return player.open(Number(round), Number(tick), Number(event));
}

async function start(root) {
  if (root.dataset.viewer === "compact") await nearlyInSight(root);
  const player = new Player(await fetchReplay(root.dataset.source), (error) => showTrouble(root, error));
  let latest = cue(root, player);
  root.addEventListener("viewer:cue", () => { latest = cue(root, player); });
  // The page may name another moment while the first is loading.
  for (let awaited; awaited !== latest;) await (awaited = latest);
  if (player.game) for (const panel of PANELS[root.dataset.viewer]) player.watch(panel(root, player));
}

for (const root of document.querySelectorAll(".torque-viewer")) start(root).catch((error) => showTrouble(root, error));
