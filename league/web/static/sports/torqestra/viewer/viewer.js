// Puts a viewer together. Each panel is a function that is called whenever the player changes.

import { showTrouble } from "../../../js/replay-data.js";
import { keepAddress } from "./address.js";
import { stage } from "./canvas/stage.js";
import { part } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { caption } from "./panels/caption.js";
import { commentary } from "./panels/commentary.js";
import { feed } from "./panels/feed.js";
import { scoreboard } from "./panels/scoreboard.js";
import { settings } from "./panels/settings.js";
import { squads } from "./panels/squads.js";
import { timeline } from "./panels/timeline.js";
import { transport } from "./panels/transport.js";
import { why } from "./panels/why.js";
import { Player } from "./player.js";

const COMPACT_PANELS = [stage, scoreboard, caption, commentary, timeline, transport];
const ALL_PANELS = [...COMPACT_PANELS, settings, squads, feed, why, keepAddress];

/** Goes to the moment that the viewer's element names. */
async function cue(root, player) {
  const number = Number(root.dataset.round ?? 1);
  await player.openRound(number);
  // Read only now, since the page may have named another moment meanwhile.
  const { viewer, round = 1, tick, event } = root.dataset;
  if (Number(round) !== number) return cue(root, player);
  if (player.round?.number !== number) return;
  // On a page about something else, the opening picture should have a fight in it.
  player.seek(Number(tick ?? (viewer === "compact" ? player.round.hits[0]?.tick : 0) ?? 0));
  if (event) player.chooseEvent(player.round.eventAt(Number(event)));
}

export async function startViewer(root, replay) {
  const compact = root.dataset.viewer === "compact";
  const player = new Player(replay, (error) => showTrouble(root, error));
  if (root.dataset.follow) player.follow(root.dataset.follow);
  await cue(root, player);
  if (!player.round) return;

  // A page moves the viewer by setting its data-round, data-tick and data-event, and dispatching this.
  root.addEventListener("viewer:cue", () => {
    player.pause();
    cue(root, player);
  });
  for (const [side, { colour }] of Object.entries(replay.teams)) root.style.setProperty(`--kit-${side}`, colour);
  part(root, "screen").inert = false;
  for (const panel of compact ? COMPACT_PANELS : ALL_PANELS) player.watch(panel(root, player));
  player.watch(() => { root.dataset.state = player.state; });
  listenForKeys(root, player, { wholePage: !compact });
}
