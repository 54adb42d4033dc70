// An article's claims. Choosing one keeps it where it is on the screen, and cues the replay beside it.

const viewer = document.querySelector("[data-viewer]");
let chosen;

function cue(moment) {
  for (const name of ["round", "tick", "event"]) {
    if (moment[name]) viewer.dataset[name] = moment[name];
    else delete viewer.dataset[name];
  }
  viewer.dispatchEvent(new Event("viewer:cue"));
}

function isInSight(element) {
  const { top, height } = element.getBoundingClientRect();
  return 0 < top + height / 2 && top + height / 2 < innerHeight;
}

// The fragment is for readers with no script. With one, htmx would scroll to it.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const [path, id] = detail.path.split("#");
  detail.path = path;
  chosen = { id, top: document.getElementById(id).getClientRects()[0].top };
});

document.addEventListener("htmx:afterSettle", () => {
  const claim = document.getElementById(chosen.id);
  const evidence = document.getElementById("evidence");
  // Evidence that has closed above it would otherwise pull it up the screen.
  scrollBy(0, claim.getClientRects()[0].top - chosen.top);
  claim.focus({ preventScroll: true });
  (evidence?.querySelector(".finding") ?? claim).scrollIntoView({ block: "nearest" });
  if (viewer && evidence?.dataset.round) cue(evidence.dataset);
});

// With the viewer out of sight, or a key held for a new tab, the link opens the replay's own page.
document.addEventListener("click", (click) => {
  const link = click.target.closest("a[data-cue]");
  if (!link || !viewer || !isInSight(viewer) || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  cue(Object.fromEntries(new URL(link.href).searchParams));
});
