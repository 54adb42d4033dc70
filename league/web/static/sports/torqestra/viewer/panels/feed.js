// The round's hits and key moments as a list that keeps up with the replay. It is one stop for the Tab key.

import { copyOf, part, whenChanged, write } from "../dom.js";
import { headlineOf } from "../headlines.js";

const FILTERS = {
  all: ({ hits, keyMoments }) => [...hits, ...keyMoments].sort((a, b) => a.position - b.position),
  key: ({ keyMoments }) => keyMoments,
  hits: ({ hits }) => hits,
};
const ARROWS = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" };

function entry(root, player, event) {
  const item = copyOf(root, "feed-entry");
  const button = item.firstElementChild;
  const { tag, words, side } = headlineOf(event, player.replay);
  Object.assign(button.dataset, { eventType: event.type, position: event.position, side });
  write(part(button, "time"), player.replay.clock(event.tick));
  write(part(button, "tag"), tag);
  button.append(words);
  button.addEventListener("click", () => {
    player.chooseEvent(event);
    // On a narrow screen the arena and its explanation are far above this list.
    if (part(root, "arena").getBoundingClientRect().bottom < 0) part(root, "arena").scrollIntoView();
  });
  return item;
}

export function feed(root, player) {
  const list = part(root, "feed");
  const filters = [...root.querySelectorAll("[data-filter]")];
  let filter = "all";
  let events = [];

  const fill = whenChanged(() => [player.round, filter], () => {
    events = FILTERS[filter](player.round);
    list.replaceChildren(...events.map((event) => entry(root, player, event)));
    part(root, "feed-empty").hidden = events.length > 0;
    for (const button of filters) button.setAttribute("aria-pressed", button.dataset.filter === filter);
  });

  const latest = () => events.findLastIndex(({ position, tick }) =>
    (player.event ? position <= player.event.position : tick <= player.tick));
  const keepUp = whenChanged(() => [events, latest()], () => {
    const now = latest();
    [...list.children].forEach(({ firstElementChild: button }, index) => {
      if (index === now) button.setAttribute("aria-current", "true");
      else button.removeAttribute("aria-current");
      button.tabIndex = index === Math.max(0, now) ? 0 : -1;
    });
    // It must not move under a pointer that is about to choose from it.
    const pointedAt = matchMedia("(hover: hover)").matches && list.matches(":hover");
    if (!pointedAt) list.scrollTop = (list.children[now]?.offsetTop ?? 0) - list.clientHeight / 2;
  });

  function show() {
    fill();
    keepUp();
  }

  for (const button of filters) {
    button.addEventListener("click", () => {
      filter = button.dataset.filter;
      show();
    });
  }
  list.addEventListener("keydown", (press) => {
    if (!(press.key in ARROWS)) return;
    press.preventDefault();
    press.target.closest("li")?.[ARROWS[press.key]]?.firstElementChild.focus();
  });
  return show;
}
