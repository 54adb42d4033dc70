// The link to the moment on show: kept in the address bar, and copied on request.

import { copyFrom, part, whenChanged, write } from "./dom.js";

// Browsers limit how often the address may change, and scrubbing would pass that limit.
const SETTLE_MS = 200;

function linkTo(player) {
  const link = new URL(location.pathname, location.origin);
  link.search = new URLSearchParams({ round: player.round.number, tick: player.tick });
  if (player.event) link.searchParams.set("event", player.event.position);
  if (player.followed) link.searchParams.set("follow", player.followed);
  return link.href;
}

export function keepAddress(root, player) {
  const shared = part(root, "shared");
  const field = shared.querySelector("input");
  part(root, "share").addEventListener("click", async () => {
    field.value = linkTo(player);
    shared.hidden = false;
    const copied = await copyFrom(field);
    write(part(shared, "share-note"), copied ? "Link copied" : "Copy this link");
  });

  const opening = linkTo(player);
  let moved = false;
  let settling;
  return whenChanged(() => [player.round, player.playing || player.tick, player.event, player.followed], () => {
    moved ||= linkTo(player) !== opening;
    shared.hidden = true;
    clearTimeout(settling);
    if (moved) settling = setTimeout(() => history.replaceState(history.state, "", linkTo(player)), SETTLE_MS);
  });
}
