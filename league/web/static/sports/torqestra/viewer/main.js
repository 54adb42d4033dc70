// Starts each viewer on the page. A compact one waits until it is nearly in sight.

import { fetchReplay } from "./replay.js";
import { showTrouble, startViewer } from "./viewer.js";

function nearlyInSight(element) {
  return new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) {
        watcher.disconnect();
        resolve();
      }
    }, { rootMargin: "200px" });
    watcher.observe(element);
  });
}

for (const root of document.querySelectorAll("[data-viewer]")) {
  const wanted = root.dataset.viewer === "compact" ? nearlyInSight(root) : Promise.resolve();
  wanted
    .then(() => fetchReplay(root.dataset.source))
    .then((replay) => startViewer(root, replay))
    .catch((error) => showTrouble(root, error));
}
