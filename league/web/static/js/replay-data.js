// Loading a replay as the API gives it.

export async function fetchJson(url) {
  const reply = await fetch(url, { headers: { Accept: "application/json" } });
  if (!reply.ok) throw new Error(`${url} replied ${reply.status}.`);
  return reply.json();
}

/** A round's stored frames, as a Response to read them from. */
export function inflated(base64) {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
}

/**
 * For a sport whose frames are a JSON list: the API's fields, and `round(number)`, which gives that round's entry
 * with its `frames` and `events`.
 */
export async function fetchReplay(url) {
  const replay = await fetchJson(url);
  const loaded = new Map();
  async function round(number) {
    if (!loaded.has(number)) {
      const listed = replay.rounds[number - 1];
      if (!listed) throw new Error(`This replay has no round ${number}.`);
      const { frames, events } = await fetchJson(listed.url);
      loaded.set(number, { ...listed, frames: await inflated(frames).json(), events });
    }
    return loaded.get(number);
  }
  return { commentary: [], ...replay, round };
}

/** Resolves once the element is about to scroll into view, so that a compact viewer can wait to load. */
export function nearlyInSight(element) {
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

export function showTrouble(root, error) {
  root.dataset.state = "failed";
  console.warn(error);
}
