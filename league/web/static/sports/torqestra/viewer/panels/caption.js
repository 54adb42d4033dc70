// The strip across the foot of the arena: the latest key moment, or how the round or the match ended.
// It leaves to the commentary any moment that has a line there.

import { part, whenChanged, write } from "../dom.js";
import { headlineOf } from "../headlines.js";

const SHOWN_S = 2.5;

function newsOf({ replay, round, tick, atEnd, event }) {
  if (atEnd && (!event || event.type.endsWith("_end"))) return round.events.at(-1);
  // The explanation of a chosen event has the arena to itself.
  if (event) return undefined;
  const since = tick - SHOWN_S * replay.scene.ticks_per_second;
  const fresh = round.keyMoments.filter((each) => since < each.tick && each.tick <= tick);
  return fresh.findLast((each) => each.type === "disable") ?? fresh.at(-1);
}

function uncalledNewsOf(player) {
  const news = newsOf(player);
  return player.replay.callsIn(player.round).some(({ tick }) => tick === news?.tick) ? undefined : news;
}

export function caption(root, player) {
  const strip = part(root, "caption");
  return whenChanged(() => [uncalledNewsOf(player)], () => {
    const news = uncalledNewsOf(player);
    strip.hidden = !news;
    if (!news) return;
    const { tag, words, side } = headlineOf(news, player.replay);
    strip.dataset.side = side;
    write(strip.firstElementChild, tag);
    strip.lastElementChild.replaceChildren(words);
  });
}
