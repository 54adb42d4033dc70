// Starts each viewer on the page. A compact one waits until it is nearly in sight.

import { nearlyInSight, showTrouble } from "../../../js/replay-data.js";
import { fetchReplay } from "./replay.js";
import { startViewer } from "./viewer.js";

for (const root of document.querySelectorAll("[data-viewer]")) {
  const wanted = root.dataset.viewer === "compact" ? nearlyInSight(root) : Promise.resolve();
  wanted
    .then(() => fetchReplay(root.dataset.source))
    .then((replay) => startViewer(root, replay))
    .catch((error) => showTrouble(root, error));
}
