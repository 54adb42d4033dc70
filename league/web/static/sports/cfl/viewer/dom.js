// Names reach the page only as text, each in a <bdi>, so none can be markup or reorder a sentence.

export const SIDES = ["A", "B"];

export const part = (root, name) => root.querySelector(`[data-part="${name}"]`);

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const isolated = (name) => html("bdi", {}, name);

/** A tag for template literals whose values may be nodes. */
export const phrase = (words, ...values) =>
  html("span", {}, ...words.flatMap((word, index) => [word, values[index] ?? ""]));

export const die = (sides, face) =>
  html("span", { class: "die", role: "img", "aria-label": `d${sides}: ${face}`, "data-sides": sides, "data-face": face });

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

/** Plays keyframes, unless the reader has asked for less motion. */
export function animate(target, keyframes, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) target.animate(keyframes, timing);
}
