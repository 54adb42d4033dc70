// What every sport's viewer builds its page with.
// Names reach the page only as text, each in a <bdi>, so none can be markup or reorder a sentence.

export const part = (root, name) => root.querySelector(`[data-part="${name}"]`);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export const isolated = (name) => element("bdi", "", name);

/** A tag for template literals whose values may be nodes. */
export function phrase(words, ...values) {
  return element("span", "", ...words.flatMap((word, index) => [word, values[index] ?? ""]));
}

/** A line of commentary. A mention counts code points, where a string's own indexes count halves of some. */
export function withNames({ text, mentions }) {
  const letters = [...text];
  const between = (start, end) => letters.slice(start, end).join("");
  const pieces = mentions.flatMap(({ start, end }, index) =>
    [between(mentions[index - 1]?.end ?? 0, start), isolated(between(start, end))]);
  return [...pieces, between(mentions.at(-1)?.end ?? 0), " "];
}

/** Leaves text that is already right alone, which spares a layout and a screen reader's patience. */
export function write(target, text) {
  if (target.textContent !== String(text)) target.textContent = text;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
export const asClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Selects a field's text, and says whether it was copied: plain HTTP has no clipboard, and a reader may refuse it. */
export async function copyFrom(field) {
  field.select();
  return navigator.clipboard?.writeText(field.value).then(() => true, () => false);
}
