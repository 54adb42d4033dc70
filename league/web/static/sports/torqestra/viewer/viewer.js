// Puts a viewer together. Each panel is a function that is called whenever the player changes.

import { keepAddress } from "./address.js";
import { stage } from "./canvas/stage.js";
import { part } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { caption } from "./panels/caption.js";
import { feed } from "./panels/feed.js";
import { scoreboard } from "./panels/scoreboard.js";
import { settings } from "./panels/settings.js";
import { squads } from "./panels/squads.js";
import { timeline } from "./panels/timeline.js";
import { transport } from "./panels/transport.js";
import { why } from "./panels/why.js";
import { Player } from "./player.js";

const COMPACT_PANELS = [stage, scoreboard, caption, timeline, transport];
const ALL_PANELS = [...COMPACT_PANELS, settings, squads, feed, why, keepAddress];

export async function startViewer(root, replay) {
  const { viewer, round, tick, event, follow } = root.dataset;
  const compact = viewer === "compact";
  const player = new Player(replay, (error) => showTrouble(root, error));
  await player.openRound(Number(round ?? 1));
  if (!player.round) return;

  // On a page about something else, the opening picture should have a fight in it.
  player.seek(compact ? (player.round.hits[0]?.tick ?? 0) : Number(tick ?? 0));
  if (follow) player.follow(follow);
  if (event) player.chooseEvent(player.round.eventAt(Number(event)));
  for (const [side, { colour }] of Object.entries(replay.teams)) root.style.setProperty(`--kit-${side}`, colour);
  part(root, "screen").inert = false;
  for (const panel of compact ? COMPACT_PANELS : ALL_PANELS) player.watch(panel(root, player));
  player.watch(() => { root.dataset.state = player.state; });
  listenForKeys(root, player, { wholePage: !compact });
}

export function showTrouble(root, error) {
  root.dataset.state = "failed";
  console.warn(error);
}
