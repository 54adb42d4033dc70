// The scrubber, over a strip that shows who held each zone when, and where the knockouts fell.

import { CHALK } from "../canvas/brush.js";
import { element, part, whenChanged } from "../dom.js";

/** A pixel for each tick of each zone. The page stretches it. */
function paintHolders(canvas, { replay, round }) {
  const zones = Object.keys(replay.scene.arena.zones).filter((name) => name in round.frames[0].zones);
  Object.assign(canvas, { width: round.ticks, height: zones.length });
  const pen = canvas.getContext("2d");
  for (const frame of round.frames) {
    zones.forEach((name, lane) => {
      const { holder, contested } = frame.zones[name];
      if (!holder && !contested) return;
      pen.fillStyle = holder ? replay.teams[holder].colour : `${CHALK}28`;
      pen.fillRect(frame.tick, lane, 1, 1);
    });
  }
}

function markOf(disable, round) {
  const mark = element("i");
  mark.dataset.side = disable.after.side;
  mark.style.setProperty("--at", disable.tick / round.ticks);
  return mark;
}

export function timeline(root, player) {
  const scrubber = part(root, "scrubber");
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  scrubber.addEventListener("pointerdown", () => {
    if (!player.playing) return;
    player.pause();
    const gesture = new AbortController();
    const carryOn = () => {
      gesture.abort();
      if (!player.atEnd) player.play();
    };
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, carryOn, { signal: gesture.signal });
  });

  const showRound = whenChanged(() => [player.round], () => {
    const { round } = player;
    scrubber.max = round.ticks;
    paintHolders(part(root, "holders"), player);
    const disables = round.keyMoments.filter((event) => event.type === "disable");
    part(root, "marks").replaceChildren(...disables.map((event) => markOf(event, round)));
  });
  return whenChanged(() => [player.frame], () => {
    showRound();
    const { replay, round, tick } = player;
    scrubber.value = tick;
    scrubber.setAttribute("aria-valuetext", `${replay.clock(tick)} of ${replay.clock(round.ticks)}, tick ${tick}`);
  });
}
