// A player's cube from two opposite corners, with each face's name and count. It plays its twists in order.

import { Corner } from "./corner.js";
import { shape, write } from "./dom.js";
import { orbsByFace, quartersOf, twisted } from "./twists.js";

const TWIST_MS = 300;
// Where each face's letter and count go, and then its name. A face on top has them in one line.
const LABELS = {
  U: [[-3.6, -5.2], [-6.6, -5.2]],
  R: [[-1.9, 4.8], [-2.6, 6]],
  F: [[-8.5, 4.8], [-7.8, 6]],
  D: [[6.8, -5.2], [3.8, -5.2]],
  L: [[1.9, 4.8], [2.6, 6]],
  B: [[8.5, 4.8], [7.8, 6]],
};
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const nextFrame = () => new Promise(requestAnimationFrame);

function label({ face, reading, label: name }) {
  const [[x, y], [nameX, nameY]] = LABELS[face];
  const count = shape("text", { x, y }, shape("tspan", { class: "letter" }, `${face} `), shape("tspan", { class: "count" }));
  return shape("g", { class: `label ${reading}`, "data-face": face }, count, shape("text", { class: "name", x: nameX, y: nameY }, name));
}

export class Cube {
  #faces;
  #labels;
  #shown;
  #queue = [];
  #previewed = null;
  /** The time that a twist takes while none is waiting behind it. */
  twistMs = TWIST_MS;

  constructor(faces, cube) {
    this.#faces = faces;
    this.#labels = faces.map(label);
    this.corners = new Map([1, -1].map((way) => [way, new Corner(faces, way)]));
    const drawn = [...this.corners.values()].map((corner) => corner.element);
    this.element = shape("svg", { class: "cube", viewBox: "-10.4 -6.5 20.8 12.9", role: "img" }, ...drawn, ...this.#labels);
    this.show(cube);
  }

  /** It animates `twists` if they lead to `cube`, and otherwise goes straight there. */
  show(cube, twists = []) {
    if (cube === this.cube) return;
    const follows = this.cube && twisted(this.cube, twists) === cube;
    this.cube = this.element.dataset.cube = cube;
    const counts = orbsByFace(cube).map((orbs, n) => `${this.#faces[n].face}, ${this.#faces[n].label.toLowerCase()}, ${orbs}`);
    this.element.setAttribute("aria-label", `Orbs by face: ${counts.join("; ")}.`);
    if (follows && !calm.matches && !document.hidden) {
      if (this.#queue.push(...twists) === twists.length) this.#play(this.#queue);
    } else {
      this.#queue = [];
      this.#settle(cube);
    }
  }

  /** Lights the layer that a twist would move, and gives the counts that it would leave. Null ends that. */
  preview(twist) {
    this.#previewed = twist;
    this.#annotate();
  }

  async #play(queue) {
    while (queue.length) {
      const [twist] = queue;
      const quarters = quartersOf(twist);
      for (let done = 0, last = performance.now(); done < 1;) {
        const eased = done * done * (3 - 2 * done);
        this.corners.forEach((corner) => corner.pose(twist, quarters * eased));
        const now = await nextFrame();
        if (queue !== this.#queue) return;
        done += (Math.max(0, now - last) * Math.sqrt(queue.length / Math.abs(quarters))) / this.twistMs;
        last = now;
      }
      this.#settle(twisted(this.#shown, [queue.shift()]));
    }
  }

  #settle(cube) {
    this.#shown = cube;
    for (const corner of this.corners.values()) {
      corner.paint(cube);
      corner.pose("U", 0);
    }
    this.#annotate();
  }

  #annotate() {
    const twist = this.#queue.length ? null : this.#previewed;
    const next = orbsByFace(twisted(this.#shown, twist ? [twist] : []));
    this.corners.forEach((corner) => corner.mark(twist));
    orbsByFace(this.#shown).forEach((orbs, n) => {
      this.#labels[n].classList.toggle("changing", orbs !== next[n]);
      write(this.#labels[n].querySelector(".count"), orbs === next[n] ? orbs : `${orbs}→${next[n]}`);
    });
  }
}
