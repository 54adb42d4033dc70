// The published commentary. The line on show follows from the time alone, so it survives any seek.

import { part, whenChanged, withNames, write } from "../dom.js";

// Any faster, and a screen reader would fall ever further behind.
const FASTEST_SPOKEN = 2;
// A line stays beside one that follows within this time, or nobody could read it.
const TOGETHER_S = 1;

export function commentary(root, player) {
  const strip = part(root, "commentary");
  const words = part(strip, "call");
  strip.hidden = player.replay.commentary.length === 0;
  const latest = () => player.replay.callsIn(player.round).findLast(({ tick }) => tick <= player.tick)?.tick;
  return whenChanged(() => [player.round, latest(), player.speed > FASTEST_SPOKEN], () => {
    const tick = latest();
    const since = tick - TOGETHER_S * player.replay.scene.ticks_per_second;
    const calls = player.replay.callsIn(player.round).filter((call) => since < call.tick && call.tick <= tick);
    words.ariaLive = player.speed > FASTEST_SPOKEN ? "off" : "polite";
    write(part(strip, "call-time"), tick === undefined ? "" : player.replay.clock(tick));
    words.replaceChildren(...calls.flatMap(withNames));
  });
}
