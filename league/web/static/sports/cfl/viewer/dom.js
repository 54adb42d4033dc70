// The shared helpers, and those that only this sport needs.

export * from "../../../js/dom.js";

export const SIDES = ["A", "B"];

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const die = (sides, face) =>
  html("span", { class: "die", role: "img", "aria-label": `d${sides}: ${face}`, "data-sides": sides, "data-face": face });

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Plays keyframes, unless the reader has asked for less motion. */
export function animate(target, keyframes, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) target.animate(keyframes, timing);
}
