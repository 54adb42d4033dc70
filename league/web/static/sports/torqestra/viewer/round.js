// One round's frames and events, and the ways of looking things up in them.

import { mix } from "./numbers.js";

const KEY_TYPES = new Set(["disable", "component_destroyed", "overheat_started", "tactics_changed", "round_end"]);
const RESULTS_OF_HITS = new Set(["armour_depleted", "component_destroyed", "disable"]);

export class Round {
  constructor(listed, frames, events) {
    Object.assign(this, listed, { frames, events });
    this.hits = events.filter((event) => event.type === "hit");
    this.keyMoments = keyMomentsIn(events);
  }

  /** A robot as it began the round, which is what its gauges are measured against. */
  fresh(id) {
    return this.frames[0].robots[id];
  }

  eventAt(position) {
    return this.events.find((event) => event.position === position);
  }

  /** The events of the `span` ticks that end with `tick`. */
  recent(tick, span) {
    return this.events.filter((event) => event.tick <= tick && event.tick > tick - span);
  }

  lastHitOn(id, tick) {
    return this.hits.findLast((hit) => hit.target === id && hit.tick <= tick);
  }

  disableOf(id) {
    return this.events.find((event) => event.type === "disable" && event.target === id);
  }

  shotBehind(hit) {
    return this.events.findLast(({ type, actor, tick }) => type === "fire" && actor === hit.actor && tick <= hit.tick);
  }

  resultsOf(hit) {
    return this.events.filter((event) => RESULTS_OF_HITS.has(event.type) && this.hitBehind(event) === hit);
  }

  /** The event itself if it is a hit, or the hit that brought it about, if one did. */
  hitBehind(event) {
    if (event.type === "hit") return event;
    if (!RESULTS_OF_HITS.has(event.type) || (event.type === "disable" && event.cause !== "core")) return undefined;
    return this.hits.findLast((hit) => hit.position < event.position && hit.tick === event.tick
      && hit.target === event.target
      && (event.type !== "disable" || (hit.after.component === "core" && hit.before.integrity > 0)));
  }

  /** The frame at the whole tick, with whatever moves carried part of the way to the next. */
  picture(time) {
    const frame = this.frames[Math.floor(time)];
    const next = this.frames[frame.tick + 1] ?? frame;
    const share = time - frame.tick;
    const robots = Object.entries(frame.robots).map(([id, state]) => [id, between(state, next.robots[id], share)]);
    const projectiles = frame.projectiles.map((shot) => {
      const later = next.projectiles.find((each) => each.shooter === shot.shooter);
      return between(shot, later ?? shot, share);
    });
    return { ...frame, time, robots: Object.fromEntries(robots), projectiles };
  }
}

function between(from, to, share) {
  const shortestTurn = ((to.heading - from.heading + 540) % 360) - 180;
  return {
    ...from,
    x_mm: mix(from.x_mm, to.x_mm, share),
    y_mm: mix(from.y_mm, to.y_mm, share),
    heading: from.heading + shortestTurn * share,
  };
}

/** A zone counts when it starts to score for a different team, and not whenever someone crosses it. */
function keyMomentsIn(events) {
  const scorers = {};
  return events.filter((event) => {
    if (event.type === "zone_point" && scorers[event.target] !== event.actor) {
      scorers[event.target] = event.actor;
      return true;
    }
    // A destroyed core is told by its disable.
    return KEY_TYPES.has(event.type) && !(event.type === "component_destroyed" && event.cause === "core");
  });
}
