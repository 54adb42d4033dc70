// The shared helpers, and those that only this sport needs.

import { part, write } from "../../../js/dom.js";

export * from "../../../js/dom.js";

export const copyOf = (root, name) => part(root, name).content.firstElementChild.cloneNode(true);

export function setGauge(gauge, share, text) {
  gauge.style.setProperty("--level", Math.min(1, share).toFixed(3));
  write(gauge.lastElementChild, text);
}

/** Makes `action` run only when one of the values that `read` lists has changed. */
export function whenChanged(read, action) {
  let last;
  return () => {
    const values = read();
    if (last?.every((value, index) => value === values[index])) return;
    last = values;
    action();
  };
}
