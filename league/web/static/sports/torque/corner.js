// A cube seen from one corner, as SVG. With its opposite, it shows all six faces.

import { emblem, shape } from "./dom.js";
import { AXES, FACELETS, ORB, axisOf, blend, cross, dot, isMovedBy, rotated } from "./twists.js";

const TILT = Math.PI / 6;
const TOWARDS = [Math.SQRT1_2 * Math.cos(TILT), Math.sin(TILT), Math.SQRT1_2 * Math.cos(TILT)];
const RIGHT = [Math.SQRT1_2, 0, -Math.SQRT1_2];
const UP = cross(TOWARDS, RIGHT);
const APART = 5.2;
const still = (vector) => vector;

function sticker(place, { reading }, way) {
  const square = { x: -0.9, y: -0.9, width: 1.8, height: 1.8, rx: 0.24 };
  const parts = place % 9 === 4
    ? [shape("rect", { class: "centre", ...square }), emblem(reading, { x: -0.72, y: -0.72, width: 1.44, height: 1.44, transform: `scale(${way})` })]
    : [shape("rect", { class: "tile", ...square }), shape("circle", { class: "orb", r: 0.62 })];
  return shape("g", { class: `sticker ${reading}`, "data-place": place }, ...parts);
}

export class Corner {
  #way;
  #stickers;
  // The layer that is twisting, and the rest. Each is a convex box, so nothing in it can hide another part of it.
  #boxes = [0, 1].map(() => shape("g", {}, shape("path", { class: "body" })));

  /** `way` is 1 from above the front, and -1 with the cube turned over: seen from below, it would look hollow. */
  constructor(faces, way) {
    this.#way = way;
    this.#stickers = FACELETS.map((_, place) => sticker(place, faces[Math.floor(place / 9)], way));
    this.element = shape("g", { transform: `translate(${-way * APART} 0)`, "data-way": way });
  }

  project(vector) {
    return [dot(vector, RIGHT), -this.#way * dot(vector, UP)];
  }

  paint(cube) {
    this.#stickers.forEach((each, place) => each.querySelector(".orb")?.setAttribute("visibility", cube[place] === ORB ? "inherit" : "hidden"));
  }

  mark(twist) {
    this.#stickers.forEach((each, place) => each.classList.toggle("marked", Boolean(twist) && isMovedBy(twist, FACELETS[place])));
  }

  /** Draws the layer of `twist` that many quarter turns round. */
  pose(twist, quarters) {
    const [layer, rest] = this.#boxes;
    const axis = axisOf(twist);
    const turned = (vector) => rotated(vector, axis, quarters);
    const order = this.#facing(axis) > 0 ? [rest, layer] : [layer, rest];
    if (this.element.firstChild !== order[0]) this.element.append(...order);
    layer.firstChild.setAttribute("d", this.#body(axis, 2, 1, turned));
    rest.firstChild.setAttribute("d", this.#body(axis, -1, 2, still));
    FACELETS.forEach((facelet, place) => {
      const [box, move] = isMovedBy(twist, facelet) ? [layer, turned] : [rest, still];
      if (this.#stickers[place].parentNode !== box) box.append(this.#stickers[place]);
      this.#place(this.#stickers[place], facelet, move);
    });
  }

  #facing(vector) {
    return this.#way * dot(vector, TOWARDS);
  }

  #place(drawn, { face, point }, move) {
    const [out, right, down] = AXES[face].map(move);
    drawn.style.display = this.#facing(out) > 0.01 ? "" : "none";
    if (drawn.style.display) return;
    const [x, y] = this.project(out);
    drawn.style.setProperty("--light", (0.66 - 0.34 * y - 0.16 * x).toFixed(2));
    drawn.setAttribute("transform", `matrix(${[right, down, move(point)].flatMap((each) => this.project(each)).map((n) => n.toFixed(3))})`);
  }

  /** The near sides of a box whose middle and half thickness are measured along `axis`. */
  #body(axis, middle, half, move) {
    const reach = (way) => (dot(way, axis) ? half : 3);
    return Object.values(AXES).filter(([out]) => this.#facing(move(out)) > 0).map(([out, right, down]) => {
      const corners = [[1, 1], [1, -1], [-1, -1], [-1, 1]].map(([across, along]) =>
        blend([axis, middle], [out, reach(out)], [right, across * reach(right)], [down, along * reach(down)]));
      return `M${corners.map((corner) => this.project(move(corner)).map((n) => n.toFixed(3))).join("L")}z`;
    }).join("");
  }
}
