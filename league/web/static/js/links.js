// Copies a private link, and waits for a kick-off. Both can be done by hand without it.

import { copyFrom } from "./dom.js";

const LOOK_EVERY_MS = 5000;

for (const button of document.querySelectorAll("[data-copy]")) {
  const field = button.parentElement.querySelector("input");
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copyFrom(field);
    button.textContent = copied ? "Copied" : "Selected";
  });
}

async function reloadAtKickOff() {
  const reply = await fetch(location.href).catch(() => null);
  if (reply?.ok && !(await reply.text()).includes("data-await-play")) location.reload();
  else setTimeout(reloadAtKickOff, LOOK_EVERY_MS);
}

if (document.querySelector("[data-await-play]")) setTimeout(reloadAtKickOff, LOOK_EVERY_MS);
