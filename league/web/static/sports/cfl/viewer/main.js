// Starts each viewer on the page. A compact one waits until it is nearly in sight.

import { fetchReplay, nearlyInSight, showTrouble } from "../../../js/replay-data.js";
import { controls, keepAddress } from "./controls.js";
import { billing, commentary, diceTray, feed } from "./panels.js";
import { pits } from "./pits.js";
import { Player } from "./player.js";
import { stage } from "./stage.js";

async function start(root) {
  const isFull = root.dataset.viewer === "full";
  if (!isFull) await nearlyInSight(root);
  const replay = await fetchReplay(root.dataset.source);
  const player = new Player(replay, await replay.round(1));
  player.cue(root.dataset);
  root.style.setProperty("--kit-a", replay.teams.A.kit);
  root.style.setProperty("--kit-b", replay.teams.B.kit);
  root.dataset.state = "ready";

  for (const panel of [billing, stage, diceTray, commentary, feed, ...(isFull ? [pits] : [])]) {
    const draw = panel(root, player);
    draw({ stepped: false });
    player.addEventListener("moment", ({ detail }) => draw(detail));
  }
  controls(root, player, isFull ? document : root);
  if (isFull) keepAddress(player);
  root.addEventListener("viewer:cue", () => player.cue(root.dataset));
}

for (const root of document.querySelectorAll(".ringside")) start(root).catch((error) => showTrouble(root, error));
