// The shared helpers, and those that only this sport needs.

export * from "../../js/dom.js";

const SYMBOLS = new URL("symbols.svg", import.meta.url);

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const emblem = (reading, attributes = {}) => shape("use", { href: `${SYMBOLS}#${reading}`, ...attributes });

export const symbol = (reading) => shape("svg", { class: `symbol ${reading}`, "aria-hidden": true }, emblem(reading));

/** Whether a key press is for the page to use, and not for the browser or a field. */
export function isForThePage(press) {
  return !(press.ctrlKey || press.metaKey || press.altKey || press.target.matches("input:read-write, textarea, select"));
}
