// Names reach the page only as text, so none can be markup.

const SYMBOLS = new URL("symbols.svg", import.meta.url);

export const part = (root, name) => root.querySelector(`[data-part="${name}"]`);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const emblem = (reading, attributes = {}) => shape("use", { href: `${SYMBOLS}#${reading}`, ...attributes });

export const symbol = (reading) => shape("svg", { class: `symbol ${reading}`, "aria-hidden": true }, emblem(reading));

export const isolated = (name) => element("bdi", "", name);

/** A tag for template literals whose values may be nodes. */
export function phrase(words, ...values) {
  return element("span", "", ...words.flatMap((word, index) => [word, values[index] ?? ""]));
}

/** Leaves text that is already right alone, which spares a layout and a screen reader's patience. */
export function write(target, text) {
  if (target.textContent !== String(text)) target.textContent = text;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** Whether a key press is for the page to use, and not for the browser or a field. */
export function isForThePage(press) {
  return !(press.ctrlKey || press.metaKey || press.altKey || press.target.matches("input:read-write, textarea, select"));
}
