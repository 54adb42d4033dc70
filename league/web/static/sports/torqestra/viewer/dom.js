// Names reach the page only as text, each in a <bdi>, so none can be markup or reorder a sentence.

export const part = (root, name) => root.querySelector(`[data-part="${name}"]`);

export const copyOf = (root, name) => part(root, name).content.firstElementChild.cloneNode(true);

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

/** Leaves text that is already right alone, which spares a layout and a screen reader's patience. */
export function write(target, text) {
  if (target.textContent !== String(text)) target.textContent = text;
}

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
